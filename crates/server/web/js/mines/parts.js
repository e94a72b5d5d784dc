// The parts of the markup that the server sent, and cheap ways to bring them up to date.

import { find } from "../dom.js";

/** @type {Map<string, HTMLElement>} */
const found = new Map();

/** @type {(selector: string) => HTMLElement} */
function remembered(selector) {
  const node = found.get(selector) ?? find(selector, HTMLElement);
  found.set(selector, node);
  return node;
}

/** @type {(name: string) => HTMLElement} */
export const part = (name) => remembered(`[data-part="${name}"]`);

/** @type {(name: string) => HTMLElement} */
export const control = (name) => remembered(`[data-action="${name}"]`);

// These write only what differs, so that a redraw costs no layout and repeats nothing to a screen reader.

/** @type {(node: HTMLElement, text: string) => void} */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @type {(node: HTMLElement, shown: unknown) => void} */
export function show(node, shown) {
  if (node.hidden !== !shown) node.hidden = !shown;
}

/** @type {(node: HTMLElement, name: string, value: string | number | boolean | null | undefined) => void} */
export function setAttribute(node, name, value) {
  if (value === null || value === undefined) node.removeAttribute(name);
  else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
}

/** @type {WeakMap<HTMLElement, string>} */
const filledFor = new WeakMap();

/**
 * Rebuilds a node's children when `key` is not what they were last built for, and says whether it did.
 * @type {(node: HTMLElement, key: string, build: () => (Node | string)[]) => boolean}
 */
export function fill(node, key, build) {
  if (filledFor.get(node) === key) return false;
  filledFor.set(node, key);
  node.replaceChildren(...build());
  return true;
}

export const calm = matchMedia("(prefers-reduced-motion: reduce)");
