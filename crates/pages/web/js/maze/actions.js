// All that a button or a key can ask for, by name.

import { request } from "../api.js";
import { ask } from "../confirm.js";
import { copy, find, reducedMotion, share, toast } from "../dom.js";
import { pageAddress } from "../hosting.js";
import { number, t } from "../i18n.js";
import { save } from "../settings.js";
import { adjust } from "../sound.js";
import { Carving } from "./carving.js";
import { choicesMade, choose } from "./making.js";
import { optionsOf, queryOf, usualPaper } from "./options.js";
import { chooseFile, openEditor, openGallery } from "./outline-sources.js";
import { pictureFile } from "./picture.js";
import { beginPlacing, chooseEnd, dropEnd, finishPlacing } from "./placing.js";
import { canReturn, judgeDrawing, notePeek, pauseWalk, restartWalk, saveGame } from "./play.js";
import { look, opened, showWhole, state, update } from "./state.js";
import { download, inAndroidApp, inPageLanguage, reasonFor, saveBlob, whileBusy } from "./files.js";
import { announce, surroundings } from "./announcements.js";

/** @import { Game, Tool } from "./state.js" */

const ZOOM_STEP = 1.5;
/** The share of the screen that one press pans by. */
const PAN_STEP = 0.2;
/** Start over asks first once the token is this many steps along. */
const LONG_WALK = 20;
const BOOKLET_MAZES = "30";
/** These give out the maze, so they first wait for the one that the form describes. */
const OUTPUTS = ["save", "format", "print", "link", "embed", "room", "booklet"];
/** In a room there is only walking and looking. */
const IN_A_ROUND = ["mute", "unmute", "zoom-in", "zoom-out", "fit", "pan"];

/** Each is given the open game, and a value where its button carries one.
 * @type {Record<string, (game: Game, value: string) => unknown>} */
const ACTIONS = {
  new: () => state.day ?? choose({ seed: "" }),
  next: () => choose({ seed: "" }),
  options: () => update({ optionsOpen: !state.optionsOpen }),
  "close-options": () => update({ optionsOpen: false }),
  mute: () => adjust({ muted: true }),
  unmute: () => adjust({ muted: false }),
  upload: chooseFile,
  unmask: () => choose({ word: "" }),
  gallery: openGallery,
  paint: openEditor,

  place(game) {
    beginPlacing(game);
    if (state.placing) find("[data-maze]", HTMLElement).focus();
  },
  "place-start": () => chooseEnd("start"),
  "place-goal": () => chooseEnd("goal"),
  "place-other": () => chooseEnd(state.placing?.end === "start" ? "goal" : "start"),
  drop: dropEnd,
  unplace: () => choose({ start_at: "", goal_at: "" }),
  placed: finishPlacing,
  "stop-placing": () => update({ placing: undefined }),

  pen: () => pickTool("pen"),
  eraser: () => pickTool("eraser"),
  walk(game) {
    pickTool("walk");
    announce(surroundings(game));
  },
  colour(_, colour) {
    update({ colour });
    save("maze.colour", colour);
    pickTool("pen");
  },
  undo: (game) => (canReturn(game) ? history.back() : edit(game, "undo")),
  redo: (game) => edit(game, "redo"),
  clear: (game) => edit(game, "clear"),
  async restart({ walk }) {
    const warning = state.day?.done === false ? t("maze.restart.daily") : t("maze.restart.warning");
    const texts = { question: t("maze.restart.question"), warning, yes: t("maze.action.restart") };
    if (walk.finished || walk.trail.length <= LONG_WALK || (await ask("restart", texts))) restartWalk();
  },
  again() {
    update({ tool: "walk" });
    restartWalk();
  },

  "zoom-in": () => look({ factor: ZOOM_STEP }),
  "zoom-out": () => look({ factor: 1 / ZOOM_STEP }),
  fit: () => showWhole(),
  pan(_, way) {
    const [x, y] = { left: [1, 0], right: [-1, 0], up: [0, 1] }[way] ?? [0, -1];
    look({ by: [x * PAN_STEP * state.viewport.width, y * PAN_STEP * state.viewport.height] });
  },

  solution() {
    if (state.day?.done === false) return;
    update({ shown: { ...state.shown, solution: !state.shown.solution } });
    notePeek();
  },
  async distances(game) {
    const distances = state.shown.distances ? undefined : await spoiler(game, "distances");
    if (game.sheet !== state.game?.sheet) return;
    update({ shown: { ...state.shown, distances } });
    notePeek();
  },

  async watch(game) {
    const steps = await spoiler(game, "carving");
    if (!steps || game.sheet !== state.game?.sheet) return;
    pauseWalk();
    update({ placing: undefined, carving: new Carving(game.sheet, steps), optionsOpen: false });
    if (!reducedMotion.matches) state.carving?.play();
    find("[data-maze]", HTMLElement).focus();
  },
  play: () => (state.carving?.playing ? step(0) : state.carving?.play()),
  pause: () => step(0),
  "step-on": () => step(1),
  "step-back": () => step(-1),
  seek: (_, made) => state.carving?.seek(Number(made)),
  speed: (_, speed) => state.carving && (state.carving.speed = speed),
  stop: () => update({ carving: undefined }),

  async save(game) {
    if (inAndroidApp) return toast(t("maze.in_app"));
    const file = await pictureFile(game, state.shown);
    if (file) saveBlob(file, fileName(game, "png"));
    else toast(t("maze.not_saved"));
  },
  format(game, format) {
    const path = inPageLanguage(`/api/maze/file?${game.sheet.link}&format=${format}&solution=${state.shown.solution}`);
    return whileBusy(find(`[data-format=${format}]`, HTMLElement), download(path, fileName(game, format)));
  },
  print: () => print(),
  link: () => copy(location.href),
  embed: async ({ sheet }) => (await import("../embed.js")).copySnippet("maze", sheet.link, t("nav.mazes")),
  room: ({ sheet }) => location.assign(pageAddress(`/rooms?${new URLSearchParams({ link: pageAddress(`/maze?${sheet.link}`) })}`)),
  share: shareDay,
  "share-day": shareDay,
  booklet({ sheet }) {
    // Version 1 of the print page reads few of a maze's options.
    const options = { ...optionsOf(sheet.link), v: "2", preset: "worksheet", count: BOOKLET_MAZES, solution: "true", paper: usualPaper() };
    location.assign(pageAddress(`/maze/print?${queryOf(options)}`));
  },
};

/** @param {string} name
 * @param {string} [value] */
export async function act(name, value = "") {
  if (!state.game) await opened;
  if (!state.game || (state.round && !IN_A_ROUND.includes(name))) return;
  try {
    if (OUTPUTS.includes(name) && !(await choicesMade())) return toast(t("maze.not_made"));
    await ACTIONS[name](state.game, value);
  } catch (error) {
    toast(reasonFor(error));
  }
  update();
}

/** @param {Tool} tool */
export function pickTool(tool) {
  if (tool === state.tool) return;
  update({ tool, penResult: false });
  if (state.game?.walk.steps || state.game?.ink.strokes.length) saveGame();
}

/** @param {Game} game
 * @param {"undo" | "redo" | "clear"} change */
function edit(game, change) {
  const { ink } = game;
  const before = ink.strokes;
  ink[change]();
  if (ink.strokes === before) return;
  announce(t("maze.say.strokes", { count: number(ink.strokes.length) }));
  judgeDrawing(game, before);
}

/** Fetches something that gives the way away, unless the daily maze is still to be solved.
 * @param {Game} game
 * @param {string} name */
async function spoiler({ sheet }, name) {
  if (state.day?.done === false) return undefined;
  return whileBusy(find("[data-maze]", HTMLElement), request("GET", `/api/maze/${name}?${sheet.link}`));
}

/** @param {number} by */
function step(by) {
  const { carving } = state;
  carving?.seek(carving.made + by);
  if (carving?.kind) announce(t(`maze.carving.kind.${carving.kind}`));
}

function shareDay() {
  return share(state.day?.shareText ?? "");
}

/** @param {Game} game
 * @param {string} extension */
function fileName({ sheet }, extension) {
  return `maze-${sheet.options.seed}.${extension}`;
}
