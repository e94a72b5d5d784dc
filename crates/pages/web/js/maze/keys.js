// The keyboard. Keys are known by their place, so they work in any layout and input mode.

import { act, pickTool } from "./actions.js";
import { DIRECTIONS } from "./compass.js";
import { nudgeEnd } from "./placing.js";
import { move } from "./play.js";
import { isReplay, state, update } from "./state.js";
import { drawThrough } from "./tools.js";

/** Key codes, and the action that each asks for with its value.
 * @typedef {Record<string, [name: string, value?: string] | undefined>} Bindings */

/** These may be held down.
 * @type {Bindings} */
const LOOKING = {
  Equal: ["zoom-in"],
  NumpadAdd: ["zoom-in"],
  Minus: ["zoom-out"],
  NumpadSubtract: ["zoom-out"],
  Digit0: ["fit"],
  KeyI: ["pan", "up"],
  KeyJ: ["pan", "left"],
  KeyK: ["pan", "down"],
  KeyL: ["pan", "right"],
};

/** @type {Bindings} */
const PLAYING = {
  KeyP: ["pen"],
  KeyX: ["eraser"],
  KeyG: ["walk"],
  Digit1: ["colour", "blue"],
  Digit2: ["colour", "red"],
  Digit3: ["colour", "green"],
  Delete: ["clear"],
  KeyR: ["restart"],
  KeyN: ["new"],
  KeyH: ["solution"],
  KeyM: ["distances"],
  KeyB: ["watch"],
  KeyV: ["place"],
};

/** @type {Bindings} */
const PLACING = {
  Enter: ["drop"],
  NumpadEnter: ["drop"],
  Space: ["place-other"],
  KeyV: ["placed"],
  Escape: ["stop-placing"],
};

/** @type {Bindings} */
const WATCHING = {
  Space: ["play"],
  ArrowRight: ["step-on"],
  ArrowLeft: ["step-back"],
  Escape: ["stop"],
  KeyB: ["stop"],
};

/** @param {KeyboardEvent} event */
export function onKey(event) {
  if (event.code === "Escape" && state.optionsOpen && !document.querySelector("dialog[open]")) act("close-options");
  if (event.altKey || belongsToTarget(event)) return;
  const bound = event.ctrlKey || event.metaKey ? command(event) : (LOOKING[event.code] ?? plain(event));
  if (bound) {
    event.preventDefault();
    act(...bound);
  } else if (!event.ctrlKey && !event.metaKey && !state.carving && !isReplay()) {
    walk(event);
  }
}

/** Shortcuts sleep in dialogs and text fields, and other controls keep the keys that work them.
 * @param {KeyboardEvent} event */
function belongsToTarget({ target, code }) {
  if (document.querySelector("dialog[open]")) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches("select, input:not([type=radio], [type=range], [type=checkbox])")) return true;
  if (code.startsWith("Arrow")) return target.matches("[type=radio], [type=range]");
  return ["Space", "Enter", "NumpadEnter"].includes(code) && target.matches("a, button, summary, input");
}

/** @param {KeyboardEvent} event */
function plain({ code, repeat }) {
  if (state.carving) return repeat && !code.startsWith("Arrow") ? undefined : WATCHING[code];
  return repeat ? undefined : (state.placing ? PLACING : PLAYING)[code];
}

/** Commands go by the letter on the key, as in every other program, unless that letter is not Latin.
 * @param {KeyboardEvent} event
 * @returns {[string] | undefined} */
function command({ key, code, shiftKey }) {
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
  const name = { Z: shiftKey ? "redo" : "undo", Y: "redo", S: "save" }[letter];
  return name === undefined ? undefined : [name];
}

/** @param {KeyboardEvent} event */
function walk(event) {
  const { game } = state;
  const direction = DIRECTIONS.findIndex(({ codes }) => codes.some((code) => code === event.code));
  if (!game || (direction < 0 && event.code !== "Backspace")) return;
  event.preventDefault();
  if (state.placing) return direction < 0 ? undefined : nudgeEnd(game, 45 * direction);
  // Corridors bend, so a held key would run to and fro.
  if (event.repeat) return;
  pickTool("walk");
  update({ byKeys: true });
  const cells = direction < 0 ? game.walk.runBack() : game.walk.runToward(direction);
  if (event.shiftKey && cells.length > 0 && !game.walk.finished) drawThrough(game, [game.walk.here, ...cells]);
  move(cells);
}
