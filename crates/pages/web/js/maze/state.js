// All that the page knows, apart from the DOM. Only `update` changes it, and the form, the buttons and the canvases show it.

import { fit, moved, resized } from "../camera.js";

/** @import { Refusal } from "../api.js" */
/** @import { DistanceMap, Readings } from "../types/maze.js" */
/** @import { Camera, Move, Viewport } from "../camera.js" */
/** @import { Carving } from "./carving.js" */
/** @import { DailyMaze } from "./daily.js" */
/** @import { Ink } from "../ink.js" */
/** @import { Options } from "./options.js" */
/** @import { Box, Sheet } from "./sheet.js" */
/** @import { Walk } from "./walk.js" */

/** @typedef {Readonly<{ sheet: Sheet, ink: Ink, walk: Walk }>} Game */
/** What lies under the walls. Replaced, never changed in place.
 * @typedef {Readonly<{ solution: boolean, distances?: DistanceMap | undefined }>} Shown */
/** The last run, which the token is seen to make while the view slides from one camera to the other.
 * @typedef {{ cells: number[], began: number, from: Camera, to: Camera }} Glide */
/** @typedef {"start" | "goal"} End */
/** @typedef {"pen" | "eraser" | "walk"} Tool */

/**
 * @typedef {object} State
 * @property {Game | undefined} game
 * @property {Options} options those of the open maze, or of the next while that is on its way or has been refused
 * @property {Options} edits what is being typed or slid, by the name of its control
 * @property {Refusal | undefined} refusal of the options
 * @property {Readings | undefined} readings of the last file
 * @property {string[]} seen the outlines that this visitor knows, and that need no hiding
 * @property {boolean} hasEarlier whether Back leads to another maze
 * @property {Tool} tool
 * @property {string} colour the pen's
 * @property {Shown} shown
 * @property {Carving | undefined} carving while it is being watched
 * @property {{ end: End, cell?: number } | undefined} placing the end that is being placed by hand, and where it is carried
 * @property {Viewport} viewport
 * @property {Camera} camera
 * @property {Glide | undefined} glide
 * @property {boolean} byKeys whether the last move was made by key
 * @property {boolean} penResult whether the result of a way just drawn is on show
 * @property {boolean} optionsOpen on a screen too narrow to show them always
 * @property {DailyMaze | undefined} day on the page of the daily maze
 * @property {{ stepped?: (cells: number[]) => void } | undefined} round in a room. Without `stepped` it is a replay
 */

/** At the closest zoom a cell is this many hundreds of pixels wide, or more in a very small maze. */
const CLOSEST = 1.2;

/** @type {Readonly<State>} */
export const state = {
  game: undefined,
  options: {},
  edits: {},
  refusal: undefined,
  readings: undefined,
  seen: [],
  hasEarlier: false,
  tool: "pen",
  colour: "blue",
  shown: { solution: false },
  carving: undefined,
  placing: undefined,
  viewport: { width: 1, height: 1, bounds: [0, 0, 1, 1] },
  camera: { scale: 1, x: 0, y: 0 },
  glide: undefined,
  byKeys: false,
  penResult: false,
  optionsOpen: false,
  day: undefined,
  round: undefined,
};

export const isReplay = () => !!state.round && !state.round.stepped;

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

/** Resolves once the page has its first maze. @type {Promise<void>} */
export const opened = new Promise((resolve) => eachChange(() => state.game && resolve()));

/** With no changes, it reports that the ink, the walk or the carving has moved on.
 * @param {Partial<State>} [changes] */
export function update(changes) {
  Object.assign(state, changes);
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

/** @param {Move} move */
export function look(move) {
  update({ camera: moved(state.camera, state.viewport, move) });
}

/** @type {(width: number, height: number, bounds: Box) => Viewport} */
function viewportOf(width, height, bounds) {
  return { width, height, bounds, maxScale: Math.max(CLOSEST, 2 * fit({ width, height, bounds }).scale) };
}

/** @param {Box} [bounds] those of a new maze */
export function showWhole(bounds = state.viewport.bounds) {
  const viewport = viewportOf(state.viewport.width, state.viewport.height, bounds);
  update({ viewport, camera: fit(viewport) });
}

/** @type {(width: number, height: number) => void} */
export function resize(width, height) {
  const viewport = viewportOf(width, height, state.viewport.bounds);
  update({ viewport, camera: resized(state.camera, state.viewport, viewport) });
}

/** Makes a function that says whether its arguments differ from those of the call before. */
export function changeDetector() {
  /** @type {unknown[]} */
  let before = [];
  return (/** @type {unknown[]} */ ...values) => {
    const differ = values.length !== before.length || values.some((value, index) => value !== before[index]);
    before = values;
    return differ;
  };
}
