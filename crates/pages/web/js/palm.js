// Once a pen has been seen, keeps the hand that holds it from doing anything.
//
// Not every screen tells a palm from a finger. A touch in doubt does nothing, and a double tap says that it is a finger.

import { toast } from "./dom.js";
import { t } from "./i18n.js";
import { load, save } from "./settings.js";

/** For this long after a pen was down or hovering, every touch is its hand. */
const PEN_NEAR_MS = 500;
/** Widths in pixels. A screen that knows none reports one below the first. */
const [NARROWEST_FINGER, WIDEST_FINGER, NARROWEST_PALM] = [4, 50, 70];

/** Kept for the tab, since on the next board the hand may land before the pen. */
let inUse = load("pen", false, "sessionStorage");
let seenAt = -Infinity;
let isLandingPalm = false;

export const isPenInUse = () => inUse;

/** @param {boolean} used */
export function setPenInUse(used) {
  if (used !== inUse) save("pen", (inUse = used), "sessionStorage");
  // This holds up scrolling, so it is there only when needed. It also keeps a palm off sliders and lists.
  if (used) addEventListener("touchstart", dropIfPalm, { passive: false, capture: true });
  else removeEventListener("touchstart", dropIfPalm, true);
}

/** @type {(event: PointerEvent) => number} */
export const widthOf = ({ width, height }) => Math.max(width, height);

/** What a pointer that lands is taken for. With no pen about, anything is a finger. @type {(event: PointerEvent) => "finger" | "palm" | "doubtful"} */
export function judge(event) {
  if (!inUse || event.pointerType !== "touch") return "finger";
  if (event.timeStamp - seenAt < PEN_NEAR_MS || widthOf(event) >= NARROWEST_PALM) return "palm";
  return widthOf(event) >= NARROWEST_FINGER && widthOf(event) <= WIDEST_FINGER ? "finger" : "doubtful";
}

export const explainPen = () => toast(t("pen.in_use"));

/** @param {TouchEvent} event */
function dropIfPalm(event) {
  if (isLandingPalm && event.cancelable) event.preventDefault();
}

/** @param {PointerEvent} event */
function notePointer(event) {
  if (event.pointerType === "pen") {
    seenAt = event.timeStamp;
    if (!inUse) setPenInUse(true);
  }
  if (event.type === "pointerdown") isLandingPalm = judge(event) === "palm";
}

for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) addEventListener(type, notePointer, true);
setPenInUse(inUse);
