// What a press on the maze does with each tool.

import { toScreen, toWorld } from "../camera.js";
import { clamp, gap } from "../geometry.js";
import { isRepeat } from "../press-guard.js";
import { between } from "../ink.js";
import { pressToPlace } from "./placing.js";
import { beginIfBlank, isBlank, judgeDrawing, move, saveGame } from "./play.js";
import { HALF_CELL } from "./sheet.js";
import { isReplay, state, update } from "./state.js";

/** @import { Drag } from "../gestures.js" */
/** @import { Point } from "./sheet.js" */
/** @import { Game, Tool } from "./state.js" */

/** In pixels, like the cursor that stands for it. */
const ERASER_RADIUS = 14;
/** A finger takes hold of the token from this many pixels away. */
const GRIP = 48;

/** @type {Record<Tool, (game: Game, at: Point) => Drag>} */
const TOOLS = {
  pen(game, at) {
    beginIfBlank(game);
    const drag = inking(game, (to) => {
      game.ink.extend(onSheet(to));
      game.walk.resume();
    });
    game.ink.begin(state.colour, penWidth(), onSheet(at));
    return drag;
  },

  eraser(game, at) {
    /** @type {NonNullable<Drag["move"]>} */
    const rub = (to, from) => game.ink.erase(onSheet(from), onSheet(to), ERASER_RADIUS / state.camera.scale);
    const drag = inking(game, rub);
    rub(at, at);
    return drag;
  },

  walk({ sheet, walk }, at) {
    const token = toScreen(state.camera, sheet.centre(walk.here));
    const tracing = gap(token, at) < Math.max(GRIP, 2 * HALF_CELL * state.camera.scale);
    update({ byKeys: false });
    /** @type {Drag["move"]} */
    const trace = (to, from) => {
      for (const point of between(onSheet(from), onSheet(to), HALF_CELL)) {
        const cells = walk.stepsToward(point);
        if (cells.length > 0) move(cells, { traced: true });
      }
    };
    return {
      move: tracing ? trace : undefined,
      end(tapped) {
        if (!tapped) return;
        const cells = walk.runTo(onSheet(at));
        // The second tap of a double tap neither turns the first one's run back, nor lands on a maze that has slid.
        const { glide } = state;
        const unmeant = glide && (glide.from !== glide.to || cells[0] === glide.cells.at(-2));
        if (!(unmeant && isRepeat(GRIP))) move(cells);
      },
    };
  },
};

/** @param {Point} at on the screen
 * @param {PointerEvent} event */
export function press(at, { button }) {
  if (!state.game || state.carving || isReplay() || button !== 0) return undefined;
  update({ penResult: false });
  if (state.placing) return pressToPlace(state.game, state.placing.end, at);
  return TOOLS[state.tool](state.game, at);
}

/** Draws through the centres of cells, for those who have no pointer.
 * @param {Game} game
 * @param {number[]} cells */
export function drawThrough(game, cells) {
  const { sheet, ink } = game;
  beginIfBlank(game);
  const points = cells.map((cell) => sheet.centre(cell));
  points.forEach((point, index) => {
    const before = points[index - 1];
    if (!before) ink.begin(state.colour, penWidth(), point);
    else for (const part of between(before, point, HALF_CELL)) ink.extend(part);
  });
  ink.commit();
  saveGame();
}

/** A line that fits the corridors, yet is neither a hair nor a blot at this zoom. */
function penWidth() {
  const { scale } = state.camera;
  return Math.round(clamp(HALF_CELL * 0.45, 2 / scale, 9 / scale));
}

/** @param {Game} game
 * @param {NonNullable<Drag["move"]>} work
 * @returns {Drag} */
function inking(game, work) {
  const { ink } = game;
  const before = ink.strokes;
  return {
    move(to, from) {
      work(to, from);
      update();
    },
    end() {
      ink.commit();
      judgeDrawing(game, before);
    },
    abandon() {
      ink.abandon();
      if (isBlank(game)) game.walk.pause();
      update();
    },
  };
}

/** @param {Point} point */
function onSheet(point) {
  return toWorld(state.camera, point);
}
