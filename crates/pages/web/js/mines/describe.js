// The board in words, for screen readers.

/** @import { Pos } from "../types/wire.js" */
/** @import { Act, ServerView } from "./state.js" */
import { language, t } from "../i18n.js";
import { inside, keyOf, offsetBy, same } from "./grid.js";
import { part } from "./parts.js";
import { boundsOf, marksOf } from "./state.js";

/** The four cells that can be stepped on come first. @type {Record<string, Pos>} */
const AROUND = {
  up: [0, -1],
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
  up_right: [1, -1],
  down_right: [1, 1],
  down_left: [-1, 1],
  up_left: [-1, -1],
};

/** @type {(at: Pos) => string} */
const describePlace = ([x, y]) => t("game.read.place", { column: x + 1, row: y + 1 });

/** @type {(offset: Pos) => string} */
const nameOf = (offset) => t(`game.direction.${Object.keys(AROUND).find((name) => same(AROUND[name], offset)) ?? "itself"}`);

/** @type {(view: ServerView, pending: Act[], at: Pos) => string} */
function contents({ cells, stage }, pending, at) {
  const { state = "hidden", hint } = cells.get(keyOf(at)) ?? {};
  const mark = marksOf(cells, pending).get(keyOf(at));
  const parts = [t(`game.state.${same(at, stage.goal) ? "goal" : state}`)];
  if (mark) parts.push(t(`game.marked.${mark}`));
  if (hint) {
    const sign = typeof hint.shows === "number" ? String(hint.shows) : t(`game.sign.${hint.shows}`);
    parts.push(hint.shape === "block" ? sign : `${t(`shape.${hint.shape}`)} ${sign}`);
    if (hint.cells) parts.push(`(${hint.cells.map(nameOf).join(", ")})`);
  }
  return parts.join(", ");
}

/** @type {(view: ServerView, pending: Act[], at: Pos) => string} */
export const describeCell = (view, pending, at) => `${describePlace(at)}: ${contents(view, pending, at)}.`;

/** Which of its mode's boards this is, where the mode's name does not say. @type {(view: ServerView) => string} */
export function boardName({ run: { mode, journey }, stage }) {
  if (journey) return t("journey.board", { number: journey.number });
  if ("date" in mode && mode.date) return new Date(mode.date).toLocaleDateString(language, { dateStyle: "long", timeZone: "UTC" });
  const link = new URLSearchParams(mode.kind === "practice" ? mode.link : "");
  const [number, map] = [mode.kind === "campaign" ? stage.number : link.get("stage"), link.get("challenge")];
  return number ? t("game.replay.stage", { number }) : map ? t(`map.${map}`) : "";
}

/** @type {(view: ServerView) => string} */
export const describeStage = (view) =>
  t("game.read.stage", { name: boardName(view) || String(part("title").textContent), width: view.stage.width, height: view.stage.height });

/** @type {(view: ServerView) => string} */
export function describeSurroundings(view) {
  const at = view.status.position;
  const around = Object.values(AROUND)
    .filter((offset) => inside(boundsOf(view), offsetBy(at, offset)))
    .map((offset) => `${nameOf(offset)}: ${contents(view, [], offsetBy(at, offset))}.`);
  return [describeCell(view, [], at), ...around].join(" ");
}
