// How the maze page's controls change its options, and what they show of them. Most controls are
// options by the same name; the others are worked out here.

import { OUTLINES, definitionOf, withOption } from "./options.js";

/** @import { Options } from "./options.js" */
/** @import { State } from "./state.js" */

/** The slider's stops. Most mazes are small, so most of its travel goes to them. */
export const SIZES = [3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 20, 24, 28, 32, 40, 50, 60, 80, 100, 125, 150, 200];
const USUAL_WEAVE = "70";
/** These shapes are outlines of their own. */
const ROUND = ["circle", "rings"];
/** Like the wall style, these move no wall. */
const ENDS = ["doors", "goal", "start_at", "goal_at", "to_centre"];

/** @param {Options} options */
export const outlineOf = (options) => OUTLINES.map((name) => options[name]).find(Boolean) ?? "";

/** Whether the outline is a hidden one that this visitor neither gave nor has found. @param {State} state */
export function isConcealed({ options, seen, game }) {
  const outline = outlineOf(options);
  const isFound = game?.walk.solved && outlineOf(game.sheet.options) === outline;
  return Boolean(options.hidden && outline) && !isFound && !seen.includes(outline);
}

/** The value of each control. @type {(state: State) => Options} */
export function valuesOf(state) {
  const { options, readings, game } = state;
  const [size = "", height = options.rectangle ? size : ""] = options.size?.split("x") ?? [];
  const [left, top, right, bottom] = game?.sheet.bounds ?? [0, 0, 0, 0];
  const outline = outlineOf(options);
  const reading = readings?.readings.find(({ mask, inverted }) => outline === mask || outline === inverted);
  return {
    ...options,
    ...(isConcealed(state) && Object.fromEntries(OUTLINES.map((name) => [name, ""]))),
    shape: options.shape || "square",
    size,
    height,
    across: size || String(Math.round(Math.max(left + right, top + bottom) / 100)),
    kind: options.hidden ? "hidden" : Number(options.weave) ? "woven" : "plain",
    to_centre: options.goal_at === "centre" ? "true" : "",
    reading: reading?.mask,
    invert: reading && outline !== reading.mask ? "true" : "",
  };
}

/** The options after one control has changed.
 * @type {(state: State, name: string, value: string) => Options} */
export function chosen(state, name, value) {
  let { options } = state;
  const values = { ...valuesOf(state), [name]: value };
  /** @type {(option: string, text?: string) => void} */
  const set = (option, text) => void (options = withOption(options, option, text));
  const dropOutline = () => OUTLINES.forEach((option) => set(option));

  if (name === "size" || name === "height") {
    set("size", values.height ? `${values.size || values.across}x${values.height}` : values.size);
    set("rectangle", values.height && values.shape !== "square" && !outlineOf(options) ? "true" : "");
  } else if (name === "kind") {
    if (value !== "hidden" && isConcealed(state)) dropOutline();
    set("weave", value === "woven" ? USUAL_WEAVE : "");
    set("hidden", value === "hidden" ? "true" : "");
    // A picture hides only among plain squares, with its own ends.
    if (value === "hidden") for (const option of ["shape", "loops", "goal"]) set(option);
  } else if (name === "to_centre") {
    set("start_at");
    set("goal_at", value && "centre");
  } else if (name === "reading" || name === "invert") {
    const reading = state.readings?.readings.find(({ mask }) => mask === values.reading);
    set(reading?.is_traced ? "picture" : "mask", (values.invert && reading?.inverted) || reading?.mask);
  } else {
    if (OUTLINES.includes(name) || (name === "shape" && ROUND.includes(value))) dropOutline();
    if (OUTLINES.includes(name) && value && ROUND.includes(values.shape ?? "")) set("shape", "square");
    if (name === "goal" || (name === "doors" && values.to_centre)) set("goal_at");
    set(name, value);
  }
  if (!outlineOf(options)) set("hidden");
  // Each shape and outline counts its size in its own way, and so does a rectangle that hides one.
  if (name === "shape" || OUTLINES.includes(name) || !options.hidden !== !state.options.hidden) {
    for (const option of ["size", "rectangle", "goal_at"]) set(option);
  }
  // An address of an earlier version keeps its maze for as long as that stays the same maze.
  return ENDS.includes(name) || definitionOf(name)?.group === "walls" ? options : { ...options, v: "2" };
}
