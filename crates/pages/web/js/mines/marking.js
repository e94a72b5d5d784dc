// Marks, "maybe" marks and chords. The rules decide what a chord marks.
/** @import { Mark, Pos } from "../types/wire.js" */
/** @import { Page } from "./page.js" */
/** @import { ServerView } from "./state.js" */

import { t } from "../i18n.js";
import { play } from "../sound.js";
import { inside, isUnknown, keyOf, offsetBy, posOf } from "./grid.js";
import { offsetsOf } from "./shapes.js";
import { boundsOf, inPlay, lastAction, marksOf, positionOf } from "./state.js";

const MOST_MARKS_AT_ONCE = 64;

/** @type {(name: string | undefined) => name is "maybe_a" | "maybe_b"} */
export const isMaybe = (name) => name === "maybe_a" || name === "maybe_b";

/** @type {(page: Page, at: Pos) => Mark | undefined} */
export const markAt = ({ state: { view, pending } }, at) => (view ? marksOf(view.cells, pending).get(keyOf(at)) : undefined);

/**
 * What a cell's mark becomes when it is pressed: mined, then safe, then none. A "maybe" comes and goes.
 * @returns {Mark | null | undefined} undefined if the cell takes no mark
 * @param {Page} page
 * @param {Pos} at
 * @param {string} [tool]
 */
export function nextMark(page, at, tool) {
  const view = inPlay(page.state);
  if (!view || !inside(boundsOf(view), at) || !isUnknown(view.cells, at)) return undefined;
  const mark = markAt(page, at);
  if (isMaybe(tool)) return mark === tool ? null : tool;
  return mark === "mine" ? "safe" : mark === "safe" ? null : "mine";
}

/** @type {(page: Page, cells: Pos[], mark: Mark | null) => void} */
export function setMarks(page, cells, mark) {
  const changing = cells.filter((at) => nextMark(page, at) !== undefined && (markAt(page, at) ?? null) !== mark);
  if (changing.length === 0) return;
  page.state.armed = null;
  while (changing.length > 0) page.session.act({ kind: "mark", cells: changing.splice(0, MOST_MARKS_AT_ONCE), mark });
  page.announce(t(`game.marked.${mark ?? "none"}`));
  play("mark");
}

/** A cell that takes no mark is chorded instead. @type {(page: Page, at: Pos, tool?: string) => void} */
export function cycleMark(page, at, tool) {
  const mark = nextMark(page, at, tool);
  if (mark !== undefined) setMarks(page, [at], mark);
  else if (!isMaybe(tool)) chord(page, at);
}

/** @type {(page: Page, at: Pos) => void} */
export function chord(page, at) {
  if (!inPlay(page.state)?.cells.get(keyOf(at))?.hint) return;
  page.state.armed = null;
  page.session.act({ kind: "chord", at });
  play("mark");
}

/** Why a chord marked nothing. @type {(view: ServerView, at: Pos) => string} */
export function chordNews(view, at) {
  const { hint, spent } = view.cells.get(keyOf(at)) ?? {};
  const isOpen = (/** @type {Pos} */ cell) => isUnknown(view.cells, cell) && !["mine", "safe"].includes(view.cells.get(keyOf(cell))?.mark ?? "");
  // Survival's strip goes on beyond its window.
  const bounds = view.status.window ? { ...boundsOf(view), left: 0, width: Infinity } : boundsOf(view);
  const open = (hint ? offsetsOf(hint) : []).map((offset) => offsetBy(at, offset)).filter((cell) => inside(bounds, cell) && isOpen(cell));
  const lacks = view.lacks?.get(keyOf(at)) ?? 0;
  const isWrongParity = open.length === 0 && !spent && (hint?.shows === "odd" || hint?.shows === "even");
  if (lacks < 0 || lacks > open.length || isWrongParity) return t("game.say.chord_clash");
  return t(open.length > 0 ? "game.say.no_chord" : "game.say.chord_done");
}

/** @type {(page: Page, direction: Pos) => void} */
export function markNeighbour(page, direction) {
  const view = inPlay(page.state);
  const at = view && offsetBy(positionOf(view, page.state.pending), direction);
  const mark = at ? nextMark(page, at) : undefined;
  if (at && mark !== undefined) setMarks(page, [at], mark);
}

/** Removes every "maybe" and the drawing. @param {Page} page */
export function clearNotes(page) {
  const { state, pen } = page;
  const view = inPlay(state);
  if (!view) return;
  const maybes = [...marksOf(view.cells, state.pending)].filter(([, mark]) => isMaybe(mark)).map(([key, mark]) => /** @type {[Pos, Mark]} */ ([posOf(key), mark]));
  const [before, hadInk] = [lastAction(state), !!pen?.strokes.length];
  if (maybes.length === 0 && !hadInk) return;
  setMarks(page, maybes.map(([at]) => at), null);
  pen?.change("clear");
  state.cleared = { maybes, hadInk, actions: lastAction(state) - before, n: lastAction(state), strokes: pen?.strokes };
}

/** Takes back the last Clear. Where the rules have no undo, the marks are made again. @param {Page} page */
export function restoreNotes(page) {
  const { cleared, view } = page.state;
  if (!cleared) return;
  page.state.cleared = null;
  if (cleared.hadInk) page.pen?.change("undo");
  if (view?.run.pausable) for (let count = 0; count < cleared.actions; count++) page.session.act({ kind: "undo" });
  else for (const mark of /** @type {const} */ (["maybe_a", "maybe_b"])) setMarks(page, cleared.maybes.filter((it) => it[1] === mark).map(([at]) => at), mark);
}
