// Tells whether a drawing leads from the start to the goal along the passages.

import { gap } from "../geometry.js";
import { between } from "../ink.js";
import { HALF_CELL } from "./sheet.js";

/** @import { Stroke } from "../ink.js" */
/** @import { Point, Sheet } from "./sheet.js" */

/** A line passes through an opening if it comes this near its middle. One along the corridor beside it does not. */
const THROUGH_OPENING = 0.9 * HALF_CELL;
/** It enters a cell if it comes this near its centre, which allows for a cut corner. */
const INTO_CELL = 1.4 * HALF_CELL;
/** A line may wander over a wall and back. This far from the last cell that it came to by a passage, it has gone through. */
const THROUGH_WALL = 3.2 * HALF_CELL;
/** A line takes at least this many passages for each wall that it goes through. A scribble takes one or two. */
const PASSAGES_A_WALL = 6;

/** @type {WeakMap<Sheet, (point: Point) => number[]>} */
const cellIndexes = new WeakMap();
/** Each line is followed once. @type {WeakMap<Point[], Point[]>} */
const followed = new WeakMap();

/** How many steps the line covers, wrong turns included, or 0 if it does not join start and goal through open passages.
 * @param {Sheet} sheet
 * @param {Stroke[]} strokes */
export function stepsByPen(sheet, strokes) {
  const points = strokes.flatMap((stroke) => stroke.pieces).flatMap((piece) => partOnPassages(sheet, piece));
  const inkAround = indexed(points, (point) => point);
  /** @type {(point: Point, radius: number) => boolean} */
  const isNear = (point, radius) => inkAround(point).some((ink) => gap(ink, point) < radius);
  const reached = new Set([sheet.start]);
  for (const cell of reached) {
    for (const next of sheet.neighbours(cell).filter((it) => sheet.exercise?.way.includes(it) ?? true)) {
      if (sheet.openings(cell, next).every((opening) => isNear(opening, THROUGH_OPENING))) reached.add(next);
    }
  }
  if (!reached.has(sheet.goal)) return 0;
  const entered = [...reached].filter((cell) => isNear(sheet.centre(cell), INTO_CELL));
  return Math.max(sheet.measures.steps, entered.length - 1);
}

/** The points of a line that keeps to the passages on the whole, or does so as far as the goal. A scribble has none.
 * @type {(sheet: Sheet, piece: Point[]) => Point[]} */
function partOnPassages(sheet, piece) {
  const known = followed.get(piece);
  if (known) return known;
  const cellsAround = cellIndexes.get(sheet) ?? indexed([...Array(sheet.measures.cells).keys()], (cell) => sheet.centre(cell));
  cellIndexes.set(sheet, cellsAround);
  const points = piece.flatMap((to, index) => between(piece[index - 1] ?? to, to, HALF_CELL / 2));
  const entered = new Set();
  let [here, walls, kept] = [-1, 0, 0];
  points.forEach((point, index) => {
    const [cell = here] = cellsAround(point).sort((one, other) => sheet.distanceTo(one, point) - sheet.distanceTo(other, point));
    if (here < 0 || cell === here) here = cell;
    // A cut corner skips a cell.
    else if (sheet.neighbours(here).some((next) => next === cell || sheet.neighbours(next).includes(cell))) entered.add((here = cell));
    else if (sheet.distanceTo(here, point) > THROUGH_WALL) [here, walls] = [cell, walls + 1];
    const mayEnd = index === points.length - 1 || here === sheet.goal;
    if (mayEnd && walls * PASSAGES_A_WALL <= entered.size) kept = index + 1;
  });
  points.length = kept;
  followed.set(piece, points);
  return points;
}

/** Buckets things by place. The function that it returns lists all within a cell of a point, and a few more.
 * @type {<T>(things: T[], placeOf: (thing: T) => Point) => (point: Point) => T[]} */
function indexed(things, placeOf) {
  const buckets = new Map();
  /** @type {(point: Point, dx?: number, dy?: number) => string} */
  const keyOf = ([x, y], dx = 0, dy = 0) => `${Math.floor(x / (2 * HALF_CELL)) + dx} ${Math.floor(y / (2 * HALF_CELL)) + dy}`;
  for (const thing of things) {
    const key = keyOf(placeOf(thing));
    if (!buckets.get(key)?.push(thing)) buckets.set(key, [thing]);
  }
  const shifts = [-1, 0, 1];
  return (point) => shifts.flatMap((dx) => shifts.flatMap((dy) => buckets.get(keyOf(point, dx, dy)) ?? []));
}
