// SVG paths for the cells that a hint counts, worked out from its offsets alone.

/** @import { Pos } from "../types/wire.js" */

/** Where the bands of a silhouette meet, on a tile 100 wide. The middle one holds the sign. */
const THREE_BANDS = [13, 32, 68, 87];
const FIVE_BANDS = [6, 19, 31, 69, 81, 94];
const EVEN_BANDS = [9, 36.3, 63.7, 91];
/** From the middle to the bottom right corner. */
const ARM = [[-11, 11], [11, -11], [39, 17], [39, 39], [17, 39]];

/** @type {(cells: Pos[]) => (x: number, y: number) => boolean} */
const lookUp = (cells) => (x, y) => cells.some((cell) => cell[0] === x && cell[1] === y);

/**
 * One filled figure. A drawn shape keeps equal cells, since it has to be read cell by cell.
 * @param {Pos[]} offsets
 * @param {boolean} drawn
 */
export function silhouettePath(offsets, drawn) {
  const has = lookUp(offsets);
  const reach = Math.max(1, ...offsets.flat().map(Math.abs));
  const bands = drawn ? EVEN_BANDS : reach > 1 ? FIVE_BANDS : THREE_BANDS;
  return offsets
    .map(([x, y]) => {
      if (bands === THREE_BANDS && has(0, 0) && x && y && !has(x, 0) && !has(0, y)) return arm(x, y);
      const [left, right] = bands.slice(x + reach);
      const [top, bottom] = bands.slice(y + reach);
      return `M${left} ${top}H${right}V${bottom}H${left}Z`;
    })
    .join("");
}

/**
 * Joins a corner with nothing beside it to the middle. Like every part it runs clockwise, or overlaps would cancel.
 * @type {(x: number, y: number) => string}
 */
function arm(x, y) {
  const points = ARM.map(([across, down]) => `${50 + across * x} ${50 + down * y}`);
  return `M${(x === y ? points : points.reverse()).join("L")}Z`;
}

/** @type {Pos[]} */
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/**
 * The border of a set of cells, in cell units, drawn a little inside them.
 * @param {Pos[]} cells
 * @param {number} inset
 */
export function borderPath(cells, inset) {
  const has = lookUp(cells);
  let border = "";
  for (const [x, y] of cells) {
    for (const [outX, outY] of SIDES) {
      if (has(x + outX, y + outY)) continue;
      /** @type {(alongX: number, alongY: number) => string} */
      const end = (alongX, alongY) => {
        const turnsIn = !has(x + alongX, y + alongY);
        const turnsOut = has(x + alongX + outX, y + alongY + outY);
        const length = 0.5 + (turnsIn ? -inset : turnsOut ? inset : 0);
        const depth = 0.5 - inset;
        const point = [x + 0.5 + outX * depth + alongX * length, y + 0.5 + outY * depth + alongY * length];
        return point.map((value) => value.toFixed(3)).join(" ");
      };
      border += `M${end(outY, -outX)}L${end(-outY, outX)}`;
    }
  }
  return border;
}
