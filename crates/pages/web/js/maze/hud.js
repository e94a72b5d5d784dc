// Keeps the text and buttons round the maze in step with the state.

import { toScreen, zoomOf } from "../camera.js";
import { find, setAttribute, setText, show as setShown } from "../dom.js";
import { clock, number, t } from "../i18n.js";
import { arm } from "../press-guard.js";
import { loudness } from "../sound.js";
import { canReturn, isBlank } from "./play.js";
import { eachChange, state } from "./state.js";
import { questionAt, resultText } from "./announcements.js";

/** @import { Carving } from "./carving.js" */
/** @import { DailyMaze } from "./daily.js" */
/** @import { Game } from "./state.js" */

const CLOCK_MS = 250;

export function mountHud() {
  eachChange(() => {
    const { game, carving, day } = state;
    if (!game) return;
    showSurface(game);
    showFigures(game);
    showTools(game);
    showLayers(game);
    showResult(game);
    showOptions();
    showEither("unmute", "mute", loudness.muted);
    if (carving) showCarving(carving);
    if (day) showDay(day);
  });
  setInterval(() => state.game?.walk.running && showFigures(state.game), CLOCK_MS);
}

/** @param {Game} game */
function showSurface({ sheet, ink }) {
  const facts = {
    seed: sheet.options.seed,
    strokes: ink.strokes.length,
    zoom: zoomOf(state.camera, state.viewport).toFixed(2),
    tool: state.carving ? "carving" : state.placing ? "placing" : state.tool,
    ground: sheet.wallPaint.is_transparent ? "clear" : "paper",
  };
  for (const [name, value] of Object.entries(facts)) setAttribute(part("[data-maze]"), `data-${name}`, value);
  write("[data-corridor]", t("maze.keep.corridor", { width: number(Math.round(10 * sheet.corridorMm) / 10) }));
}

/** @param {Game} game */
function showFigures(game) {
  const { sheet: { measures, exercise }, walk } = game;
  write("[data-figure=time]", clock(isBlank(game) && !walk.clock ? 0 : walk.elapsed / 1000));
  write("[data-figure=steps]", `${number(walk.score.steps)} / ${number(measures.steps)}`);
  if (state.day) return;
  for (const name of /** @type {const} */ (["cells", "dead_ends", "decisions", "forks"])) {
    write(`[data-figure=${name}]`, number(measures[name]));
  }
  // An exercise's wrong ways are wrong answers, which these do not measure.
  for (const name of ["forks", "detour"]) show(`:has(> [data-figure=${name}])`, !exercise);
  write("[data-figure=detour]", `${number(Math.round(100 * measures.detour))}%`);
}

/** @param {Game} game */
function showTools(game) {
  const { ink, walk } = game;
  const { tool, colour, carving, placing } = state;
  show("[data-tools]", !carving && !placing);
  show("[data-placing]", Boolean(placing));
  for (const end of ["start", "goal"]) setAttribute(action(`place-${end}`), "aria-pressed", placing?.end === end);
  show("[data-carving]", Boolean(carving));
  for (const name of ["pen", "eraser", "walk"]) setAttribute(action(name), "aria-pressed", tool === name);
  choose("data-colour", colour);
  show(".maze-colours", tool !== "walk");
  show("[data-action=restart]", tool === "walk");
  const zoomed = zoomOf(state.camera, state.viewport) > 1.001;
  const usable = { undo: ink.canUndo || canReturn(game), redo: ink.canRedo, restart: walk.steps > 0, "zoom-out": zoomed, fit: zoomed };
  // Unlike `disabled`, this leaves the focus where it is.
  for (const [name, able] of Object.entries(usable)) setAttribute(action(name), "aria-disabled", !able);
}

/** @param {Game} game */
function showLayers({ sheet, walk }) {
  const { shown, carving, day } = state;
  const locked = day?.done === false;
  for (const name of /** @type {const} */ (["solution", "distances"])) {
    Object.assign(part(`input[name=${name}]`), { checked: Boolean(shown[name]), disabled: locked });
  }
  action("watch").toggleAttribute("disabled", locked);
  show("[data-locked]", locked);
  show("[data-legend]", Boolean(shown.distances) && !carving);
  const questions = sheet.exercise?.questions ?? [];
  // The last question that the walk has come to, or else the first.
  const asked = walk.trail.map((cell) => questionAt(sheet, cell)).filter((text) => questions.includes(text));
  show("[data-question]", questions.length > 0 && !carving);
  write("[data-question]", state.tool === "walk" ? (asked.at(-1) ?? questions[0] ?? "") : questions.join("\n"));
  if (carving) return;
  if (shown.distances) write("[data-legend] span", t("maze.legend.far", { count: number(shown.distances.farthest) }));
  const hint = state.placing ? t("maze.hint.placing") : shown.distances ? goalReason(sheet) : toolHint(sheet);
  write("[data-caption]", day && !shown.distances ? `${t("maze.daily")}, ${day.name}. ${hint}` : hint);
}

/** @param {Game["sheet"]} sheet */
function goalReason({ options, hidesPicture, exercise }) {
  if (hidesPicture) return t("maze.why.hidden");
  if (options.goal_at || exercise) return t("maze.why.placed");
  return options.doors || options.age ? t("maze.why.doors") : t(`maze.why.${options.goal ?? "farthest"}`);
}

/** @param {Game["sheet"]} sheet */
function toolHint({ isWoven, hidesPicture, exercise }) {
  if (exercise) return `${exercise.title}. ${t("maze.exercise.hint")}`;
  const kind = isWoven ? t("maze.hint.woven") : hidesPicture ? t("maze.hint.hidden") : "";
  return `${t(`maze.hint.${state.tool}`)} ${state.tool === "eraser" ? "" : kind}`.trim();
}

/** @param {Game} game */
function showResult(game) {
  const due = !state.carving && !state.placing && (state.tool === "walk" ? game.walk.finished : state.penResult);
  const card = part("[data-result]");
  if (due && card.hidden) {
    arm(card);
    // It lies over the sheet, at the end away from the goal and the finger.
    const [, y] = toScreen(state.camera, game.sheet.centre(game.sheet.goal));
    card.classList.toggle("low", y < state.viewport.height / 2);
    card.classList.toggle("late", game.sheet.hidesPicture);
  }
  show("[data-result]", due);
  if (!due) return;
  const { verdict, score } = resultText(game);
  write("[data-result] h2", verdict);
  write("[data-result] p", score);
}

function showOptions() {
  const open = state.optionsOpen;
  const page = part(".maze-page");
  setAttribute(action("options"), "aria-expanded", open);
  if (page.hasAttribute("data-options") === open) return;
  page.toggleAttribute("data-options", open);
  if (open || !(state.carving || state.placing)) action(open ? "close-options" : "options").focus();
}

/** @param {Carving} carving */
function showCarving({ made, total, kind, playing, speed, backtracks }) {
  const step = t("maze.carving.step", { made: number(made), total: number(total) });
  const legend = backtracks ? t("maze.carving.backtracking") : "";
  write("[data-caption]", `${step} ${playing || !kind ? legend : t(`maze.carving.kind.${kind}`)}`);
  Object.assign(part("[data-carving] input"), { max: total, value: made });
  showEither("pause", "play", playing);
  choose("data-speed", speed);
}

/** @param {DailyMaze} day */
function showDay(day) {
  write("[data-figure=streak]", number(day.streak));
  write("[data-day]", day.name);
  write("[data-day-result]", day.score);
  show("[data-day-result]", day.done);
  show("[data-action=share-day]", day.done);
}

/** @param {string} selector */
function part(selector) {
  return find(selector, HTMLElement);
}

/** @param {string} name */
function action(name) {
  return part(`[data-action=${name}]`);
}

/** @param {string} selector
 * @param {string} text */
function write(selector, text) {
  setText(part(selector), text);
}

/** @param {string} selector
 * @param {boolean} shown */
function show(selector, shown) {
  const element = part(selector);
  if (!shown && element.contains(document.activeElement)) part("[data-maze]").focus();
  setShown(element, shown);
}

/** Shows one of two buttons that take each other's place, and its focus.
 * @param {string} first
 * @param {string} second
 * @param {boolean} isFirst */
function showEither(first, second, isFirst) {
  const [shown, other] = (isFirst ? [first, second] : [second, first]).map(action);
  setShown(shown, true);
  if (document.activeElement === other) shown.focus();
  setShown(other, false);
}

/** Presses the one button of a group whose attribute has this value.
 * @param {string} attribute
 * @param {string} value */
function choose(attribute, value) {
  for (const button of document.querySelectorAll(`button[${attribute}]`)) {
    setAttribute(button, "aria-pressed", button.getAttribute(attribute) === value);
  }
}
