// Placing the start and the goal by hand.

import { following, toScreen, toWorld } from "../camera.js";
import { toast } from "../dom.js";
import { gap } from "../geometry.js";
import { t } from "../i18n.js";
import { announce } from "./announcements.js";
import { apart } from "./compass.js";
import { choose } from "./making.js";
import { pauseWalk } from "./play.js";
import { HALF_CELL } from "./sheet.js";
import { state, update } from "./state.js";

/** @import { Drag } from "../gestures.js" */
/** @import { Point } from "./sheet.js" */
/** @import { End, Game } from "./state.js" */

/** A finger takes hold of an end from this many pixels away. */
const GRIP = 32;
/** A key moves an end to the nearest cell within this many degrees of its direction. */
const KEY_REACH = 62;

/** @param {Game} game */
export function beginPlacing({ sheet }) {
  if (state.day) return;
  if (sheet.hidesPicture) return toast(t("error.maze_hidden_ends"));
  pauseWalk();
  update({ carving: undefined, optionsOpen: false, placing: { end: "start" } });
  announce(t("maze.hint.placing"));
}

/** @param {End} end */
export async function chooseEnd(end) {
  await dropEnd();
  if (state.placing) update({ placing: { end } });
}

/** Makes the maze with the end where it has been carried to. If that is refused, the end goes back. */
export async function dropEnd() {
  const { placing, game } = state;
  if (placing?.cell === undefined || !game) return;
  if (placing.cell !== game.sheet[placing.end]) {
    await choose({ [`${placing.end}_at`]: String(placing.cell) });
    if (state.refusal) update({ options: game.sheet.options });
  }
  if (state.placing === placing) update({ placing: { end: placing.end } });
}

export async function finishPlacing() {
  const dropping = dropEnd();
  update({ placing: undefined });
  await dropping;
}

/** @type {(end: End, cell: number) => void} */
function carry(end, cell) {
  if (state.placing) update({ placing: { end, cell } });
}

/** Either end can be dragged. A tap elsewhere moves the chosen one, and a drag elsewhere pans.
 * @param {Game} game
 * @param {End} chosen
 * @param {Point} at on the screen
 * @returns {Drag} */
export function pressToPlace({ sheet }, chosen, at) {
  /** @type {(end: End) => number} */
  const away = (end) => gap(toScreen(state.camera, sheet.centre(sheet[end])), at);
  const nearer = away("start") <= away("goal") ? "start" : "goal";
  /** @type {(point: Point) => number} */
  const under = (point) => {
    const onSheet = toWorld(state.camera, point);
    return sheet.cellWithLeast((cell) => sheet.distanceTo(cell, onSheet)) ?? sheet[chosen];
  };
  if (away(nearer) > Math.max(GRIP, HALF_CELL * state.camera.scale)) {
    return {
      end(tapped) {
        if (!tapped) return;
        carry(chosen, under(at));
        void dropEnd();
      },
    };
  }
  carry(nearer, sheet[nearer]);
  return { move: (to) => carry(nearer, under(to)), end: dropEnd, abandon: () => carry(nearer, sheet[nearer]) };
}

/** Carries the chosen end one cell on, over any wall or hole.
 * @param {Game} game
 * @param {number} bearing */
export function nudgeEnd({ sheet }, bearing) {
  if (!state.placing) return;
  const { end, cell: from = sheet[end] } = state.placing;
  const here = sheet.centre(from);
  const next = sheet.cellWithLeast((cell) => {
    const off = apart(sheet.bearingTo(from, sheet.centre(cell)), bearing);
    return cell === from || off > KEY_REACH ? Infinity : sheet.distanceTo(cell, here) * (1 + off / KEY_REACH);
  });
  const [x, y] = sheet.centre(next ?? from);
  carry(end, next ?? from);
  update({ camera: following(state.camera, state.viewport, [x, y]) });
  announce(t("maze.say.carried", { column: Math.ceil(x / (2 * HALF_CELL)), row: Math.ceil(y / (2 * HALF_CELL)) }));
}
