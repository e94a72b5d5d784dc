// Keeps a press from acting on something that has only just appeared, or moved, under the finger.
//
// Importing this guards the page against double taps and palms. What can appear unasked is also passed to `arm`, and a
// button that costs something is marked `data-once`.

/** @import { Point } from "./geometry.js" */
import { gap } from "./geometry.js";
import { explainPen, isPenInUse, judge, setPenInUse } from "./palm.js";

/** A press this soon after the last one, and this many pixels from it, repeats it. */
const REPEAT_MS = 500;
const REPEAT_RADIUS = 24;
/** Someone who goes on tapping for this long means it. */
const LONGEST_BURST_MS = 1200;
/** Less than it takes to see a new button and reach it. */
const ARMING_MS = 300;
/** A longer touch is no tap. */
const TAP_MS = 250;

/**
 * The first of a run of presses in one place.
 * @type {{ at: Point, target: Element | undefined, began: number, latest: number } | undefined}
 */
let first;
/** How the latest press relates to the first: how far from it, and whether something else has taken its target's place. */
let repeat = { distance: Infinity, displaced: false };
/** The pointers that may be a palm, or press a `data-once` button again. @type {Set<number>} */
const unmeant = new Set();
/** Of the pointer that lifted last, and so of the click that follows. */
let isUnmeant = false;
/** The latest touch that was ignored for a pen, and whether it has lifted as a tap. @type {{ landing: PointerEvent, tapped: boolean } | undefined} */
let touch;

/** @type {(at: Point) => Element | undefined} */
const targetAt = (at) => document.elementFromPoint(...at)?.closest("a, button, input, select, summary, label, [data-x]") ?? undefined;

/** @type {(event: PointerEvent) => void} */
function notePress(event) {
  const { pointerId, clientX, clientY, timeStamp: now } = event;
  unmeant.add(pointerId);
  if (judge(event) === "palm") return event.stopImmediatePropagation();
  /** @type {Point} */
  const at = [clientX, clientY];
  const isCostly = !!first?.target?.matches("[data-once]") && targetAt(at) === first.target;
  if (first && (isCostly || gap(first.at, at) <= REPEAT_RADIUS) && now - first.latest < REPEAT_MS && now - first.began < LONGEST_BURST_MS) {
    const changed = targetAt(first.at) !== first.target;
    repeat = { distance: gap(first.at, at), displaced: changed && targetAt(at) !== first.target };
    // The tap before did nothing, so this one counts as a first.
    if (touch?.tapped && event.pointerType === "touch") {
      setPenInUse(false);
      first = touch = undefined;
      return notePress(event);
    }
  } else {
    first = { at, target: targetAt(at), began: now, latest: now };
    repeat = { distance: Infinity, displaced: false };
  }
  // Where the pen works, not even a sure finger does: a palm may land knuckle first.
  const isOnSurface = event.target instanceof Element && !!event.target.closest("[data-drawn-on]");
  const isIgnored = isPenInUse() && event.pointerType === "touch" && (isOnSurface || judge(event) === "doubtful");
  touch = isIgnored ? { landing: event, tapped: false } : undefined;
  if (!isIgnored && !(isCostly && repeat.distance < Infinity)) unmeant.delete(pointerId);
}

/** @param {PointerEvent} event */
function noteLift({ pointerId, clientX, clientY, timeStamp: now }) {
  isUnmeant = unmeant.delete(pointerId);
  if (first) first.latest = now;
  if (touch?.landing.pointerId !== pointerId) return;
  const { landing } = touch;
  touch.tapped = now - landing.timeStamp < TAP_MS && gap([landing.clientX, landing.clientY], [clientX, clientY]) < REPEAT_RADIUS;
  if (touch.tapped) explainPen();
}

/** @param {MouseEvent} click */
function dropIfUnmeant(click) {
  // A click that came from a key has no detail.
  if (click.detail === 0 || !(repeat.displaced || isUnmeant)) return;
  click.preventDefault();
  click.stopPropagation();
}

/** @param {KeyboardEvent} event */
function noteKey(event) {
  first = undefined;
  // A held Enter presses its button again and again.
  if (event.repeat && event.key === "Enter" && event.target instanceof Element && event.target.matches("[data-once]")) event.preventDefault();
}

addEventListener("pointerdown", notePress, true);
addEventListener("pointerup", noteLift, true);
addEventListener("keydown", noteKey, true);
addEventListener("click", dropIfUnmeant, true);

/** Whether the latest press repeats one that was made on something else. */
export const isDisplaced = () => repeat.displaced;

/**
 * Whether the latest press is the second of a double tap.
 * @param {number} radius in pixels
 */
export const isRepeat = (radius) => repeat.distance <= radius;

/** @type {WeakMap<HTMLElement, number>} */
const timers = new WeakMap();

/**
 * Lets no pointer reach controls that have just appeared or moved. Keys work at once.
 * @param {HTMLElement} controls
 */
export function arm(controls) {
  clearTimeout(timers.get(controls));
  controls.style.pointerEvents = "none";
  timers.set(controls, setTimeout(() => controls.style.removeProperty("pointer-events"), ARMING_MS));
}
