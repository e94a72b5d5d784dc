// All that the page knows, apart from the DOM. Change it, call `changed`, and the next frame shows it.

import { fit, moved } from "./camera.js";

/** @import { DistanceMap } from "../types/maze.js" */
/** @import { Camera, Frame } from "./camera.js" */
/** @import { Carving } from "./carving.js" */
/** @import { Day } from "./daily.js" */
/** @import { Ink } from "./ink.js" */
/** @import { Point, Sheet } from "./sheet.js" */
/** @import { Walk } from "./walk.js" */

/** @typedef {Readonly<{ sheet: Sheet, ink: Ink, walk: Walk }>} Game */
/** What lies under the walls. Replaced, never changed in place.
 * @typedef {Readonly<{ solution: boolean, distances?: DistanceMap | undefined }>} Shown */
/** The last run, which the token is seen to make while the view slides from one camera to the other.
 * @typedef {{ cells: number[], began: number, from: Camera, to: Camera }} Glide */
/** @typedef {"pen" | "eraser" | "walk"} Tool */

/**
 * @typedef {object} State
 * @property {Game | undefined} game
 * @property {Tool} tool
 * @property {string} colour the pen's
 * @property {Shown} shown
 * @property {Carving | undefined} carving while it is being watched
 * @property {Frame} frame
 * @property {Camera} camera
 * @property {Glide | undefined} glide
 * @property {boolean} byKeys whether the last move was made by key
 * @property {boolean} optionsOpen on a screen too narrow to show them always
 * @property {Day | undefined} day on the page of the daily maze
 */

/** @type {State} */
export const state = {
  game: undefined,
  tool: "pen",
  colour: "blue",
  shown: { solution: false },
  carving: undefined,
  frame: { width: 1, height: 1, bounds: [0, 0, 1, 1] },
  camera: { scale: 1, x: 0, y: 0 },
  glide: undefined,
  byKeys: false,
  optionsOpen: false,
  day: undefined,
};

/** @type {((now: number) => void)[]} */
const painters = [];
/** @type {(() => void)[]} */
const writers = [];
let frameAsked = false;
let writeAsked = false;

/** @param {(now: number) => void} painter */
export function eachFrame(painter) {
  painters.push(painter);
}

/** For text and attributes, which must be right even while a hidden tab gets no frames.
 * @param {() => void} writer */
export function eachChange(writer) {
  writers.push(writer);
}

export function changed() {
  repaint();
  if (writeAsked) return;
  writeAsked = true;
  queueMicrotask(() => {
    writeAsked = false;
    for (const writer of writers) writer();
  });
}

/** Asks for a frame when only the canvases have more to show. */
export function repaint() {
  if (frameAsked) return;
  frameAsked = true;
  requestAnimationFrame((now) => {
    frameAsked = false;
    for (const painter of painters) painter(now);
  });
}

/** @param {{ factor?: number, about?: Point, by?: Point }} move */
export function look(move) {
  state.camera = moved(state.camera, state.frame, move);
  changed();
}

/** Shows the whole maze, in a frame of a new size or with new bounds if they are given.
 * @param {Partial<Frame>} [change] */
export function showWhole(change) {
  state.frame = { ...state.frame, ...change };
  state.camera = fit(state.frame);
  changed();
}
