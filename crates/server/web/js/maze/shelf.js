// What the browser keeps between visits: the work on recent mazes.
// Each maze has a key of its own, so two tabs never write over each other's work.

/** @import { Stroke } from "./ink.js" */
/** @import { SavedWalk } from "./walk.js" */

/** @typedef {{ strokes: Stroke[], walk: SavedWalk }} Work */

const VERSION = 1;
const WORK = "treadlight.maze:";
const MOST_MAZES = 40;
/** Browsers allow a site about five million characters, and the other pages need some too. */
const MOST_CHARACTERS = 2_000_000;

/** What storage refused, kept for as long as the page lives so that Back still works.
 * @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key
 * @returns {Record<string, unknown> | undefined} nothing if it is missing, damaged or of another version */
function read(key) {
  try {
    const record = JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "null");
    return record?.version === VERSION ? record : undefined;
  } catch {
    return undefined;
  }
}

/** Stores a record, at the cost of the oldest drawings if need be, and says whether it could.
 * @param {string} key
 * @param {object} record */
function write(key, record) {
  const text = JSON.stringify({ version: VERSION, saved: Date.now(), ...record });
  unsaved.delete(key);
  try {
    const others = worksOldestFirst().filter((work) => work.key !== key);
    let size = others.reduce((sum, work) => sum + work.size, text.length);
    const dropped = [];
    while (others.length >= MOST_MAZES || size > MOST_CHARACTERS || !fits(key, text)) {
      const oldest = others.shift();
      if (!oldest) {
        // Dropping them made no room, so they come back.
        for (const work of dropped) fits(work.key, work.text);
        throw new Error("no room");
      }
      localStorage.removeItem(oldest.key);
      dropped.push(oldest);
      size -= oldest.size;
    }
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

/** @param {string} link
 * @returns {Work | undefined} */
export function workOn(link) {
  const { strokes, walk } = read(WORK + link) ?? {};
  return Array.isArray(strokes) && strokes.every(isStroke) && isWalk(walk) ? { strokes, walk } : undefined;
}

/** @param {string} link
 * @param {Work} work */
export function keepWork(link, work) {
  return write(WORK + link, work);
}

/** @param {string} key
 * @param {string} text */
function fits(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

function worksOldestFirst() {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(WORK))
    .map((key) => {
      const text = localStorage.getItem(key) ?? "";
      // The time stands at the head of a record, so a large drawing need not be parsed for it.
      return { key, text, size: key.length + text.length, saved: Number(/"saved":(\d+)/.exec(text)?.[1] ?? 0) };
    })
    .sort((one, other) => one.saved - other.saved);
}

/** @param {Partial<Stroke> | null} stroke */
function isStroke(stroke) {
  /** @type {(point: unknown) => boolean} */
  const isPoint = (point) => Array.isArray(point) && point.length === 2 && point.every(Number.isFinite);
  return (
    typeof stroke?.colour === "string" &&
    Number.isFinite(stroke.width) &&
    Array.isArray(stroke.pieces) &&
    stroke.pieces.every((piece) => Array.isArray(piece) && piece.every(isPoint))
  );
}

/** @param {unknown} value
 * @returns {value is SavedWalk} */
function isWalk(value) {
  const walk = /** @type {Partial<SavedWalk> | null | undefined} */ (value);
  return Array.isArray(walk?.trail) && Number.isFinite(walk.steps) && Number.isFinite(walk.elapsed);
}
