// Drawings and walks in local storage, one record for each recent maze.

/** @import { SavedInk } from "../ink.js" */
/** @import { SavedWalk } from "./walk.js" */

import { isStroke } from "../ink.js";
import { askToPersist } from "../settings.js";

/** @typedef {SavedInk & { walk: SavedWalk, tool?: string }} Work */

const VERSION = 1;
const PREFIX = "treadlight.maze:";
const MOST_MAZES = 40;
/** Browsers allow a site about five million characters, and the other pages need some too. */
const MOST_CHARACTERS = 2_000_000;

/** What storage refused, kept for as long as the page lives so that Back still works.
 * @type {Map<string, string>} */
const unsaved = new Map();

export const hasUnsavedDrawing = () => [...unsaved.values()].some(hasDrawing);

/** A maze's record as it is stored, so that a change by another tab shows without parsing.
 * @param {string} link */
export function storedText(link) {
  try {
    return unsaved.get(PREFIX + link) ?? localStorage.getItem(PREFIX + link);
  } catch {
    return null;
  }
}

/** @param {string | null} text
 * @returns {Work | undefined} nothing if it is missing, damaged or of another version */
export function parseWork(text) {
  try {
    const { version, strokes, history, walk, tool } = JSON.parse(text ?? "null");
    const isWalk = Array.isArray(walk.trail) && Number.isFinite(walk.steps) && Number.isFinite(walk.elapsed);
    if (version !== VERSION || !strokes.every(isStroke) || !isWalk) return undefined;
    return { strokes, history: isHistory(history, strokes.length) ? history : undefined, walk, tool };
  } catch {
    return undefined;
  }
}

/** Stores a record, at the cost of the oldest ones if need be, and says whether it could.
 * @param {string} link
 * @param {Work} work */
export function saveWork(link, work) {
  const key = PREFIX + link;
  const text = JSON.stringify({ version: VERSION, saved: Date.now(), ...work });
  unsaved.delete(key);
  try {
    const others = inEvictionOrder().filter((record) => record.key !== key);
    let size = others.reduce((sum, record) => sum + record.size, text.length);
    const evicted = [];
    while (others.length >= MOST_MAZES || size > MOST_CHARACTERS || !trySet(key, text)) {
      const next = others.shift();
      if (!next) {
        // Evicting them made no room, so they come back.
        for (const record of evicted) trySet(record.key, record.text);
        throw new Error("no room");
      }
      localStorage.removeItem(next.key);
      evicted.push(next);
      size -= next.size;
    }
  } catch {
    unsaved.set(key, text);
    return false;
  }
  if (hasDrawing(text)) askToPersist();
  return true;
}

/** @param {string} key
 * @param {string} text */
function trySet(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** @type {(text: string) => boolean} */
const hasDrawing = (text) => text.includes('"colour"');

/** Mazes that were only walked go before any drawing, and then the oldest first. */
function inEvictionOrder() {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => {
      const text = localStorage.getItem(key) ?? "";
      // The time stands at the head of a record, so a large drawing need not be parsed for it.
      const saved = Number(/"saved":(\d+)/.exec(text)?.[1] ?? 0);
      return { key, text, size: key.length + text.length, saved, drawn: Number(hasDrawing(text)) };
    })
    .sort((one, other) => one.drawn - other.drawn || one.saved - other.saved);
}

/** @param {SavedInk["history"]} history
 * @param {number} shown how many strokes the drawing has */
function isHistory(history, shown) {
  if (!history || ![history.erased, history.past, history.future].every(Array.isArray)) return false;
  /** @type {(index: number) => boolean} */
  const exists = (index) => Number.isInteger(index) && index >= 0 && index < shown + history.erased.length;
  return history.erased.every(isStroke) && [...history.past, ...history.future].every((step) => Array.isArray(step) && step.every(exists));
}

/** For when the player leaves this browser, so that the next one does not find the day's maze solved. */
export function forgetWork() {
  try {
    for (const key of Object.keys(localStorage).filter((it) => it.startsWith(PREFIX))) localStorage.removeItem(key);
  } catch {
    // Storage that is closed holds nothing.
  }
}
