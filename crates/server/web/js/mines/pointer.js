// Mouse, pen and fingers on the board: taps, long presses, drags that mark or pan, and pinches.

/** @import { Mark, Pos } from "../types/wire.js" */
/** @import { Camera } from "./camera.js" */
import { line, same } from "./grid.js";

const LONG_PRESS_MS = 380;
/** A press that wanders less than this many pixels is still a tap. */
const TAP_SLOP = 10;

/**
 * @typedef {object} Gestures
 * @property {(at: Pos | null) => void} point
 * @property {(at: Pos) => void} [tap]
 * @property {(at: Pos, secondary: boolean) => Mark | null | undefined} [brush] what a press here would paint, if anything
 * @property {(cells: Pos[], mark: Mark | null) => void} [paint]
 */

/**
 * @typedef {object} Press
 * @property {"undecided" | "painting" | "panning" | "inspecting"} kind
 * @property {number} x
 * @property {number} y
 * @property {Pos} cell
 * @property {Mark | null | undefined} brush
 * @property {boolean} secondary
 */

/**
 * @param {HTMLElement} viewport
 * @param {Camera} camera
 * @param {Gestures} gestures
 */
export function listenToPointers(viewport, camera, gestures) {
  /** @type {Map<number, { x: number, y: number }>} */
  const fingers = new Map();
  /** @type {Press | null} */
  let press = null;
  let longPress = 0;
  let wheelRest = 0;

  const spread = () => {
    const [a = { x: 0, y: 0 }, b = a] = fingers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, width: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
  };

  viewport.addEventListener("pointerdown", (event) => {
    const { clientX: x, clientY: y } = event;
    viewport.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, { x, y });
    clearTimeout(longPress);
    const cell = camera.cellAt(x, y);
    const secondary = event.button === 2 || event.shiftKey || event.ctrlKey;
    // A second finger, or the middle button, only ever moves the view.
    const kind = fingers.size > 1 || event.button === 1 ? "panning" : "undecided";
    press = { kind, x, y, cell, secondary, brush: gestures.brush?.(cell, secondary) };
    if (event.pointerType === "mouse" || kind !== "undecided") return;
    longPress = setTimeout(() => {
      if (press?.kind !== "undecided") return;
      press.kind = "inspecting";
      gestures.point(cell);
    }, LONG_PRESS_MS);
  });

  viewport.addEventListener("pointermove", (event) => {
    const { clientX: x, clientY: y } = event;
    const cell = camera.cellAt(x, y);
    if (!press || !fingers.has(event.pointerId)) {
      if (event.pointerType === "mouse") gestures.point(cell);
      return;
    }
    const before = spread();
    fingers.set(event.pointerId, { x, y });
    if (press.kind === "undecided" && Math.hypot(x - press.x, y - press.y) > TAP_SLOP) {
      if (press.brush !== undefined) gestures.paint?.([press.cell], press.brush);
      if (press.brush !== undefined) press.kind = "painting";
      else if (viewport.classList.contains("zoomable") || !same(cell, press.cell)) press.kind = "panning";
    }
    if (press.kind === "painting" && !same(cell, press.cell)) {
      gestures.paint?.(line(press.cell, cell), press.brush ?? null);
      press.cell = cell;
    } else if (press.kind === "inspecting") {
      gestures.point(cell);
    } else if (press.kind === "panning") {
      const after = spread();
      camera.pan(after.x - before.x, after.y - before.y);
      if (fingers.size > 1) camera.pinch(after.width / before.width, after.x, after.y);
    }
  });

  /** @param {PointerEvent} event */
  const lift = (event) => {
    if (!fingers.delete(event.pointerId) || fingers.size > 0 || !press) return;
    const { kind, cell, brush, secondary } = press;
    press = null;
    clearTimeout(longPress);
    if (kind === "panning") camera.settle();
    if (event.pointerType !== "mouse") gestures.point(null);
    if (kind !== "undecided" || event.type !== "pointerup") return;
    if (brush !== undefined) gestures.paint?.([cell], brush);
    else if (!secondary) gestures.tap?.(cell);
  };
  viewport.addEventListener("pointerup", lift);
  viewport.addEventListener("pointercancel", lift);
  viewport.addEventListener("pointerleave", () => gestures.point(null));
  viewport.addEventListener("contextmenu", (event) => event.preventDefault());

  viewport.addEventListener(
    "wheel",
    (event) => {
      // A touchpad's pinch arrives as a wheel with Ctrl held.
      if (event.ctrlKey) camera.pinch(2 ** (-Math.max(-30, Math.min(30, event.deltaY)) / 100), event.clientX, event.clientY);
      else if (viewport.classList.contains("zoomable")) camera.pan(-event.deltaX, -event.deltaY);
      else return;
      event.preventDefault();
      clearTimeout(wheelRest);
      wheelRest = setTimeout(() => camera.settle(), 150);
    },
    { passive: false },
  );
}
