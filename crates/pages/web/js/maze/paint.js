// How each thing on a maze looks. The screen, the saved picture and the printed page all paint with these.

import { along, clamp } from "../geometry.js";
import { HALF_CELL, holds, overlap } from "./sheet.js";

/** @import { Patch } from "../types/maze.js" */
/** @import { Camera } from "../camera.js" */
/** @import { Stroke } from "../ink.js" */
/** @import { Box, Point, Sheet } from "./sheet.js" */
/** @import { Game, Shown } from "./state.js" */

/** A canvas that takes sheet units. `pixel` is how many of them make one pixel.
 * @typedef {{ context: CanvasRenderingContext2D, pixel: number, view: Box }} Brush */

/** A share of a large picture, small enough to paint within a frame. `weight` is its rough cost.
 * @typedef {{ weight: number, paint: (brush: Brush) => void }} Job */

const FLAG = new Path2D("M-.36-.56h.14L.52-.24-.22.08v.5h-.14z");
const ARROW = new Path2D("M-.28-.46.5 0-.28.46z");

/** @type {Map<string, string>} */
const colours = new Map();
/** @type {WeakMap<Patch, Path2D>} */
const paths = new WeakMap();

/** A colour from the stylesheet. Paper is the same in both themes, so each is read once.
 * @param {string} name */
export function colour(name) {
  const value = colours.get(name) || getComputedStyle(document.body).getPropertyValue(`--maze-${name}`);
  colours.set(name, value);
  return value;
}

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser gave no canvas to draw on");
  return context;
}

/** @param {HTMLCanvasElement} canvas */
export function wipe(canvas) {
  const context = contextOf(canvas);
  context.resetTransform();
  context.clearRect(0, 0, canvas.width, canvas.height);
}

/** @param {HTMLCanvasElement} canvas
 * @param {Camera} camera
 * @param {number} density canvas pixels to one of the camera's
 * @param {Box} view
 * @returns {Brush} */
export function brushOn(canvas, { scale, x, y }, density, view) {
  const context = contextOf(canvas);
  context.setTransform(scale * density, 0, 0, scale * density, x * density, y * density);
  context.lineCap = context.lineJoin = "round";
  return { context, pixel: 1 / scale, view };
}

/** A picture's outline is this many times as heavy as the walls inside it. */
const CONTOUR_WEIGHT = 1.6;

/** Whether a hidden picture has been earned, and so is on show.
 * @param {Game} game */
export const isRevealed = ({ sheet, walk }) => sheet.hidesPicture && walk.solved;

/** The maze itself, bottom layer first: floor or distances, a picture's shading or that between woven corridors, solution, walls.
 * @param {Game} game
 * @param {Shown} shown
 * @param {Box} view
 * @returns {Job[]} */
export function mazeJobs(game, { distances, solution }, view) {
  const { sheet } = game;
  const { wallPaint, hidesPicture } = sheet;
  const ink = wallPaint.colour ?? colour("wall");
  /** @param {number} pixel */
  const wallWidth = (pixel) => wallPaint.width ?? Math.min(HALF_CELL * 0.25, 9 * pixel);
  /** @type {(patches: Patch[], paint: (brush: Brush, path: Path2D, shade: number) => void) => Job[]} */
  const jobs = (patches, paint) =>
    patches
      .filter((patch) => overlap(patch.bounds, view))
      .map((patch) => ({ weight: patch.path.length, paint: (brush) => paint(brush, pathOf(patch), patch.shade) }));
  return [
    ...jobs(distances ? [] : sheet.floor, ({ context }, path) => {
      context.fillStyle = colour("floor");
      context.fill(path);
    }),
    ...jobs(distances?.shades ?? [], ({ context }, path, shade) => {
      context.fillStyle = `color-mix(in oklch, ${colour("near")}, ${colour("far")} ${shade}%)`;
      context.fill(path);
    }),
    ...jobs(wallPaint.areas, ({ context }, path, shade) => {
      context.fillStyle = `color-mix(in srgb, ${ink} ${shade}%, transparent)`;
      context.fill(path);
    }),
    ...jobs(wallPaint.shade, ({ context }, path) => {
      strokePath(context, path, { style: `color-mix(in srgb, ${ink} 26%, ${colour("paper")})`, width: wallPaint.shade_width, square: true });
    }),
    ...jobs(solution || isRevealed(game) ? sheet.solution : [], ({ context }, path) => {
      // Filling the corridors is what makes a hidden picture appear.
      const width = HALF_CELL * (hidesPicture ? 2 : 0.6 * wallPaint.mark_scale);
      strokePath(context, path, { style: colour("solution"), width, square: hidesPicture });
    }),
    ...jobs(sheet.walls, ({ context, pixel }, path) => {
      strokePath(context, path, { style: ink, width: wallWidth(pixel), square: wallPaint.has_square_ends });
    }),
    ...jobs(wallPaint.contour, ({ context, pixel }, path) => {
      strokePath(context, path, { style: ink, width: CONTOUR_WEIGHT * wallWidth(pixel), square: false });
    }),
    { weight: 0, paint: (brush) => paintLabels(brush, sheet) },
  ];
}

/** An exercise's text, as large as fits each cell. @type {(brush: Brush, sheet: Sheet) => void} */
function paintLabels({ context }, sheet) {
  const [largest, width] = [HALF_CELL, 1.5 * HALF_CELL];
  Object.assign(context, { fillStyle: colour("wall"), textAlign: "center", textBaseline: "middle" });
  sheet.exercise?.labels.forEach((text, cell) => {
    const space = text.length > 8 ? text.indexOf(" ", 3) : -1;
    const lines = space < 0 ? [text] : [text.slice(0, space), text.slice(space + 1)];
    context.font = `${largest}px system-ui, sans-serif`;
    const size = largest * Math.min(1 / lines.length ** 0.7, ...lines.map((line) => width / context.measureText(line).width));
    context.font = `${size}px system-ui, sans-serif`;
    const [x, y] = sheet.centre(cell);
    lines.forEach((line, row) => context.fillText(line, x, y + size * (0.05 + 1.1 * (row - (lines.length - 1) / 2))));
  });
}

/** @type {(context: CanvasRenderingContext2D, path: Path2D, line: { style: string, width: number, square: boolean }) => void} */
function strokePath(context, path, { style, width, square }) {
  context.strokeStyle = style;
  context.lineWidth = width;
  context.lineCap = square ? "square" : "round";
  context.stroke(path);
  context.lineCap = "round";
}

/** @param {Patch} patch */
function pathOf(patch) {
  const path = paths.get(patch) ?? new Path2D(patch.path);
  paths.set(patch, path);
  return path;
}

/** @param {Brush} brush
 * @param {Point[][]} lines */
export function paintTrail({ context, pixel, view }, lines) {
  context.beginPath();
  for (const points of lines) {
    let drawing = false;
    for (const point of points) {
      if (drawing) context.lineTo(...point);
      const seen = holds(view, point);
      if (seen && !drawing) context.moveTo(...point);
      drawing = seen;
    }
  }
  context.strokeStyle = colour("trail");
  context.lineWidth = Math.max(HALF_CELL * 0.45, pixel);
  context.stroke();
}

/** @param {Brush} brush
 * @param {Stroke[]} strokes */
export function paintInk({ context }, strokes) {
  for (const stroke of strokes) {
    context.beginPath();
    for (const piece of stroke.pieces) {
      // Curving through the middles of a hand's samples takes the corners off them.
      piece.forEach((point, index) => {
        if (index === 0) context.moveTo(point[0] + 0.05, point[1]);
        context.quadraticCurveTo(...point, ...along(point, piece[index + 1] ?? point, 0.5));
      });
    }
    context.strokeStyle = colour(`pen-${stroke.colour}`);
    context.lineWidth = stroke.width;
    context.stroke();
  }
}

/** The arrows at the doors, and the start and the goal, with a halo that finds them where cells are tiny.
 * @param {Brush} brush
 * @param {Sheet} sheet
 * @param {{ start?: number, goal?: number, onPaper?: boolean }} [how] the cell of an end that is being carried;
 *   on paper nobody can zoom, so there the marks must not grow over the walls beside them */
export function paintEnds(brush, sheet, how = {}) {
  const { context, pixel } = brush;
  const fitting = HALF_CELL * 0.74 * sheet.wallPaint.mark_scale;
  const radius = clamp(6 * pixel, fitting, how.onPaper ? 1.08 * fitting : Infinity);
  for (const { corners, is_entrance } of sheet.arrows) {
    context.beginPath();
    for (const [x, y] of corners) context.lineTo(x, y);
    context.closePath();
    context.fillStyle = colour(is_entrance ? "start" : "goal");
    context.strokeStyle = colour("wall");
    context.lineWidth = radius * 0.12;
    context.fill();
    context.stroke();
  }
  for (const end of /** @type {const} */ (["start", "goal"])) {
    const centre = sheet.centre(how[end] ?? sheet[end]);
    context.save();
    context.strokeStyle = colour("wall");
    context.lineWidth = radius * 0.12;
    if (HALF_CELL < 5.5 * pixel) {
      context.globalAlpha = 0.45;
      paintDisc(brush, centre, 15 * pixel, colour(end));
      context.stroke();
      context.globalAlpha = 1;
    }
    paintDisc(brush, centre, radius, colour(end));
    context.stroke();
    context.transform(radius, 0, 0, radius, ...centre);
    context.fillStyle = colour(end === "start" ? "paper" : "wall");
    context.fill(end === "start" ? ARROW : FLAG);
    context.restore();
  }
}

/** The player: a ring, as on the mine field.
 * @param {Brush} brush
 * @param {Point} centre */
export function paintToken({ context, pixel }, centre) {
  const radius = Math.max(HALF_CELL * 0.85, 7 * pixel);
  const width = Math.max(radius * 0.3, 3 * pixel);
  context.beginPath();
  context.arc(...centre, radius, 0, 2 * Math.PI);
  context.strokeStyle = colour("paper");
  context.lineWidth = width + 2 * pixel;
  context.stroke();
  context.strokeStyle = colour("token");
  context.lineWidth = width;
  context.stroke();
}

/** Rings that spread from the goal when it is reached.
 * @param {Brush} brush
 * @param {Point} centre
 * @param {number} share of the time that they take, from 0 to 1 */
export function paintCheer({ context, pixel }, centre, share) {
  context.save();
  context.strokeStyle = colour("goal");
  context.globalAlpha = 1 - share;
  for (const reach of [60, 120, 190]) {
    context.beginPath();
    context.arc(...centre, HALF_CELL + reach * pixel * Math.sqrt(share), 0, 2 * Math.PI);
    context.lineWidth = (600 / reach) * pixel;
    context.stroke();
  }
  context.restore();
}

/** A key's cap, beside the token in the direction that it leads.
 * @param {Brush} brush
 * @param {Point} from
 * @param {{ bearing: number, cap: string }} key */
export function paintKey(brush, from, { bearing, cap }) {
  const { context, pixel } = brush;
  const radius = clamp(HALF_CELL * 0.55, 9 * pixel, 14 * pixel);
  const reach = Math.max(HALF_CELL, 10 * pixel) + radius * 1.15;
  const angle = (bearing * Math.PI) / 180;
  context.save();
  context.transform(radius / 9, 0, 0, radius / 9, from[0] + reach * Math.cos(angle), from[1] + reach * Math.sin(angle));
  paintDisc(brush, [0, 0], 9, colour("wall"));
  context.fillStyle = colour("paper");
  context.font = "bold 13px system-ui, sans-serif";
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillText(cap, 0, 0.5);
  context.restore();
}

/** @param {Brush} brush
 * @param {Point} centre
 * @param {number} radius
 * @param {string} style */
export function paintDisc({ context }, centre, radius, style) {
  context.beginPath();
  context.arc(...centre, radius, 0, 2 * Math.PI);
  context.fillStyle = style;
  context.fill();
}
