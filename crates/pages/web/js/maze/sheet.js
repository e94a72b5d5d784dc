// A maze as the server drew it, unpacked for painting and walking.

import { along } from "../geometry.js";
import { optionsOf } from "./options.js";

/** @import { MazeView } from "../types/maze.js" */

/** Sheet units are hundredths of a cell. @typedef {import("../geometry.js").Point} Point */
/** @typedef {import("../geometry.js").Box} Box */

/** From a cell's centre to its walls, in sheet units. It is about the same in every shape. */
export const HALF_CELL = 50;

/** The share of the way through a tunnel at which each mouth lies. */
const MOUTH = 0.25;

/** Undoes the server's packing, in which each number is the change from the one before.
 * @param {number[]} changes */
export function unpack(changes) {
  const values = new Int32Array(changes.length);
  let value = 0;
  changes.forEach((change, index) => {
    values[index] = value += change;
  });
  return values;
}

export class Sheet {
  #xs;
  #ys;
  /** Every corridor's cells, one corridor after another. */
  #cells;
  /** 1 at the places in `#cells` where a corridor begins, and just past the end. */
  #begins;
  /** For each cell, its last place in `#cells`; `#earlier` leads on to its others. */
  #place;
  #earlier;

  /** @param {MazeView} wire */
  constructor(wire) {
    this.link = wire.link;
    /** What drawings and walks are stored under, so that they outlive a change of style. */
    this.puzzle = wire.storage_key;
    /** @type {import("./options.js").Options} */
    this.options = { ...optionsOf(wire.link), secret: "", ...wire.secret };
    this.corridorMm = wire.corridor_mm;
    this.measures = wire.measures;
    /** @type {Box} */
    this.bounds = wire.bounds;
    this.floor = wire.floor;
    this.walls = wire.walls;
    this.wallPaint = wire.wall_paint;
    this.arrows = wire.arrows;
    this.isWoven = wire.is_woven;
    this.hidesPicture = wire.hides_picture;
    this.start = wire.start;
    this.goal = wire.goal;
    this.solution = wire.solution;
    this.exercise = wire.exercise;
    this.#xs = unpack(wire.xs);
    this.#ys = unpack(wire.ys);
    this.#cells = unpack(wire.corridors);
    this.#begins = new Uint8Array(this.#cells.length + 1);
    this.#begins[0] = 1;
    for (const end of unpack(wire.corridor_lengths)) this.#begins[end] = 1;
    this.#place = new Int32Array(this.#xs.length).fill(-1);
    this.#earlier = this.#cells.map((cell, place) => {
      const earlier = this.#place[cell] ?? -1;
      this.#place[cell] = place;
      return earlier;
    });
  }

  /** @param {number} cell
   * @returns {Point} */
  centre(cell) {
    return [this.#xs[cell] ?? 0, this.#ys[cell] ?? 0];
  }

  /** Each way out of a cell, as the cells passed up to and including the corridor's end.
   * @param {number} cell
   * @returns {number[][]} */
  waysFrom(cell) {
    const ways = [];
    for (let place = this.#place[cell] ?? -1; place >= 0; place = this.#earlier[place] ?? -1) {
      const end = this.#begins.indexOf(1, place + 1);
      ways.push([...this.#cells.subarray(place + 1, end)]);
      ways.push([...this.#cells.subarray(this.#begins.lastIndexOf(1, place), place)].reverse());
    }
    return ways.filter((way) => way.length > 0);
  }

  /** @param {number} cell */
  neighbours(cell) {
    return this.waysFrom(cell).flatMap((way) => way.slice(0, 1));
  }

  /** Where the way between two neighbours leaves the first and enters the second: one point, unless it is a tunnel.
   * @param {number} from
   * @param {number} to */
  openings(from, to) {
    const isTunnel = this.isWoven && this.distanceTo(from, this.centre(to)) > 3 * HALF_CELL;
    return (isTunnel ? [MOUTH, 1 - MOUTH] : [0.5]).map((share) => along(this.centre(from), this.centre(to), share));
  }

  /** The lines through the centres of cells. A tunnel ends one, and begins the next.
   * @param {number[]} cells
   * @returns {Point[][]} */
  linesThrough(cells) {
    /** @type {Point[][]} */
    const lines = [[]];
    cells.forEach((cell, index) => {
      const [mouth, otherMouth] = this.isWoven && index > 0 ? this.openings(cells[index - 1], cell) : [];
      if (otherMouth) {
        lines[lines.length - 1].push(mouth);
        lines.push([otherMouth]);
      }
      lines[lines.length - 1].push(this.centre(cell));
    });
    return lines;
  }

  /** The cell of the lowest finite cost, if any has one.
   * @param {(cell: number) => number} costOf */
  cellWithLeast(costOf) {
    let [best, least] = [-1, Infinity];
    for (let cell = 0; cell < this.measures.cells; cell++) {
      const cost = costOf(cell);
      if (cost < least) [best, least] = [cell, cost];
    }
    return best < 0 ? undefined : best;
  }

  /** @param {number} cell
   * @param {Point} point */
  distanceTo(cell, [x, y]) {
    const centre = this.centre(cell);
    return Math.hypot(x - centre[0], y - centre[1]);
  }

  /** The direction from a cell to a point, in degrees clockwise from the right.
   * @param {number} cell
   * @param {Point} point */
  bearingTo(cell, [x, y]) {
    const centre = this.centre(cell);
    return (Math.atan2(y - centre[1], x - centre[0]) * 180) / Math.PI;
  }
}

/** @param {Box} one
 * @param {Box} other */
export function overlap(one, other) {
  return one[0] <= other[2] && other[0] <= one[2] && one[1] <= other[3] && other[1] <= one[3];
}

/** @param {Box} box
 * @param {Point} point */
export function holds(box, [x, y]) {
  return x >= box[0] && x <= box[2] && y >= box[1] && y <= box[3];
}
