// Which part of the sheet is on the screen. Sheet units are hundredths of a cell.

/** @import { Box, Point } from "./sheet.js" */

/** A screen point, in CSS pixels, is `sheet point * scale + (x, y)`. A camera is never changed in place.
 * @typedef {Readonly<{ scale: number, x: number, y: number }>} Camera */

/** The room on the screen, and the maze to be shown in it.
 * @typedef {Readonly<{ width: number, height: number, bounds: Box }>} Frame */

/** At the closest zoom a cell is this many hundreds of pixels wide. */
const CLOSEST = 1.2;
/** The share of the screen's shorter side that stays blank around a whole maze. */
const MARGIN = 0.045;

/** Shows the whole maze.
 * @param {Frame} frame
 * @returns {Camera} */
export function fit({ width, height, bounds: [left, top, right, bottom] }) {
  const margins = 2 * MARGIN * Math.min(width, height);
  const scale = Math.max(1e-4, Math.min((width - margins) / (right - left), (height - margins) / (bottom - top)));
  return { scale, x: (width - (left + right) * scale) / 2, y: (height - (top + bottom) * scale) / 2 };
}

/** How many times closer than the whole view the camera is.
 * @param {Camera} camera
 * @param {Frame} frame */
export function zoomOf(camera, frame) {
  return camera.scale / fit(frame).scale;
}

/** Zooms about a point of the screen, then slides, and never lets the maze leave the screen.
 * @param {Camera} camera
 * @param {Frame} frame
 * @param {{ factor?: number, about?: Point, by?: Point }} move
 * @returns {Camera} */
export function moved(camera, frame, { factor = 1, about = [frame.width / 2, frame.height / 2], by = [0, 0] }) {
  const whole = fit(frame);
  const scale = clamp(camera.scale * factor, whole.scale, Math.max(CLOSEST, 2 * whole.scale));
  const grown = scale / camera.scale;
  // What the whole view shows is all there is, so zooming out ends on it without a jump.
  const zoom = scale / whole.scale;
  /** @type {(offset: number, home: number, room: number) => number} */
  const held = (offset, home, room) => clamp(offset, room - (room - home) * zoom, home * zoom);
  return {
    scale,
    x: held(about[0] - (about[0] - camera.x) * grown + by[0], whole.x, frame.width),
    y: held(about[1] - (about[1] - camera.y) * grown + by[1], whole.y, frame.height),
  };
}

/** Slides just enough to keep a point of the sheet well inside the screen.
 * @param {Camera} camera
 * @param {Frame} frame
 * @param {Point} point
 * @returns {Camera} */
export function following(camera, frame, point) {
  const [x, y] = toScreen(camera, point);
  /** @type {(at: number, room: number) => number} */
  const shortfall = (at, room) => clamp(at, room * 0.25, room * 0.75) - at;
  const next = moved(camera, frame, { by: [shortfall(x, frame.width), shortfall(y, frame.height)] });
  return Math.hypot(next.x - camera.x, next.y - camera.y) < 0.5 ? camera : next;
}

/** @param {Camera} camera
 * @param {Point} point
 * @returns {Point} */
export function toScreen({ scale, x, y }, point) {
  return [point[0] * scale + x, point[1] * scale + y];
}

/** @param {Camera} camera
 * @param {Point} point
 * @returns {Point} */
export function toSheet({ scale, x, y }, point) {
  return [(point[0] - x) / scale, (point[1] - y) / scale];
}

/** The part of the sheet on the screen, and one cell more all round.
 * @param {Camera} camera
 * @param {Frame} frame
 * @returns {Box} */
export function inView(camera, { width, height }) {
  const [left, top] = toSheet(camera, [0, 0]);
  const [right, bottom] = toSheet(camera, [width, height]);
  return [left - 100, top - 100, right + 100, bottom + 100];
}

/** @param {number} value
 * @param {number} least
 * @param {number} most */
export function clamp(value, least, most) {
  return Math.min(most, Math.max(least, value));
}
