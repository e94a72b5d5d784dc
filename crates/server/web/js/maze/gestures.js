// Tells one pointer at work from two fingers or a wheel moving the view.

import { along, gap } from "./ink.js";

/** @import { Point } from "./sheet.js" */

/** What one pointer does between going down and coming up. Points are CSS pixels on the surface.
 * @typedef {object} Drag
 * @property {(to: Point, from: Point) => void} move
 * @property {(tapped: boolean) => void} [end]
 * @property {() => void} [abandon] takes the drag back: it turned out to begin a pinch */

/** @typedef {object} Hands
 * @property {(at: Point) => Drag | undefined} press
 * @property {(move: { factor?: number, about?: Point, by?: Point }) => void} look */

/** A press that strays no more than this many pixels is a tap. */
const TAP_SLOP = 8;

/** @param {HTMLElement} surface
 * @param {Hands} hands */
export function listenToPointers(surface, { press, look }) {
  /** @type {Map<number, Point>} */
  const down = new Map();
  /** @type {{ drag: Drag, origin: Point, strayed: boolean, stylus: boolean } | undefined} */
  let working;

  /** @type {(event: MouseEvent) => Point} */
  const pointOf = (event) => {
    const box = surface.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  };

  surface.addEventListener("pointerdown", (event) => {
    // A palm that rests beside a stylus is not a pinch.
    if (working?.stylus) return;
    surface.setPointerCapture(event.pointerId);
    const origin = pointOf(event);
    working?.drag.abandon?.();
    const stylus = event.pointerType === "pen";
    if (stylus) down.clear();
    const drag = down.size === 0 && event.button === 0 ? press(origin) : undefined;
    working = drag && { drag, origin, strayed: false, stylus };
    down.set(event.pointerId, origin);
  });

  surface.addEventListener("pointermove", (event) => {
    let from = down.get(event.pointerId);
    if (!from) return;
    const to = pointOf(event);
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    down.set(event.pointerId, to);
    if (working) {
      working.strayed ||= gap(working.origin, to) > TAP_SLOP;
      // Browsers offer the in-between points only to pages that came over HTTPS.
      const passed = "getCoalescedEvents" in event ? event.getCoalescedEvents().slice(0, -1) : [];
      for (const point of [...passed.map(pointOf), to]) {
        working.drag.move(point, from);
        from = point;
      }
    } else if (other) {
      const by = /** @type {const} */ ([(to[0] - from[0]) / 2, (to[1] - from[1]) / 2]);
      look({ factor: (gap(to, other) || 1) / (gap(from, other) || 1), about: along(from, other, 0.5), by });
    } else {
      look({ by: [to[0] - from[0], to[1] - from[1]] });
    }
  });

  /** @param {PointerEvent} event */
  const lift = (event) => {
    if (!down.delete(event.pointerId)) return;
    working?.drag.end?.(!working.strayed && event.type === "pointerup");
    working = undefined;
  };
  surface.addEventListener("pointerup", lift);
  surface.addEventListener("pointercancel", lift);
  surface.addEventListener("contextmenu", (event) => event.preventDefault());

  surface.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 16;
      // A pinch on a touchpad arrives as a slow wheel with the control key down.
      const speed = event.ctrlKey ? 0.01 : 0.002;
      look({ factor: Math.exp(-event.deltaY * pixels * speed), about: pointOf(event), by: [-event.deltaX * pixels, 0] });
    },
    { passive: false },
  );
}
