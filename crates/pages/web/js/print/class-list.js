// The class list, typed or opened. It is sent only as a request's body, and kept only in this tab.

/** @import { ClassList } from "../types/print.js" */
import { connectionLost, Refusal, send } from "../api.js";
import { find, setText, show, toast } from "../dom.js";
import { t } from "../i18n.js";
import { mountRoll, showRoll } from "./roll.js";
import { keepInTab, keptInTab } from "./tab-storage.js";

const TYPED = "names.1";
const FILE = "names-file.1";
const CHOICES = "names-choices.1";

const text = find("[data-names]", HTMLTextAreaElement);
const picker = find("[data-list-file]", HTMLInputElement);
const closer = find("[data-action=close-list]", HTMLButtonElement);

/**
 * What the teacher has made of this list.
 * @typedef {object} Choices
 * @property {string} column
 * @property {Record<string, string>} edits each new name, by the key of the name or row that it replaces
 * @property {string | null} lines all the names, once any has been edited
 */

/** @type {(column?: string) => Choices} */
const unedited = (column = "") => ({ column, edits: {}, lines: null });

/** A file is sent as its bytes, so that one in the wrong encoding is refused and not garbled.
 * @type {Blob | null} */
let file = null;
let choices = unedited();
/** What the list was read as. It is undefined until that is asked for. @type {Promise<ClassList | null> | undefined} */
let reading;

/** @typedef {{ name: string, bytes: Uint8Array<ArrayBuffer> | null }} Opened */
/** @type {Opened} */
let opened = { name: "", bytes: null };
/** The text as it was before the edit that is being handled. */
let typed = "";
/** The lists that were replaced, for Undo. The history holds only their keys.
 * @type {Map<number, { typed: string, opened: Opened, choices: Choices }>} */
const replaced = new Map();
/** @type {number} */
let key = history.state?.list ?? Math.random();

/** It changes when one list replaces another. */
export const listKey = () => key;

/** Keeps the present list under its key, and takes another key. */
function setAside(next = Math.random()) {
  replaced.set(key, { typed, opened, choices });
  key = next;
}

/** Brings back the list that had this key, if the page still has it. @param {number} wanted */
export function returnToList(wanted) {
  const list = replaced.get(wanted);
  if (!list || wanted === key) return;
  setAside(wanted);
  ({ typed, choices } = list);
  text.value = typed;
  keepInTab(TYPED, typed);
  keepInTab(CHOICES, JSON.stringify(choices));
  useFile(list.opened.name, list.opened.bytes);
  reading = undefined;
}

const source = () => file ?? (text.value.trim() ? text.value : null);

/** @param {() => void} onChange */
export function mountClassList(onChange) {
  /** @param {Choices} next */
  const choose = (next) => {
    choices = next;
    keepInTab(CHOICES, JSON.stringify(choices));
    onChange();
  };
  /** @param {Choices} next */
  const readAgain = (next) => {
    reading = undefined;
    choose(next);
  };
  text.value = keptInTab(TYPED);
  const keptFile = keptInTab(FILE);
  if (keptFile) {
    const { name, bytes } = JSON.parse(keptFile);
    useFile(name, Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0)));
  }
  choices = JSON.parse(keptInTab(CHOICES) || "null") ?? choices;

  typed = text.value;
  text.addEventListener("input", () => {
    // A list that is being corrected keeps its column and its edits. They mean nothing in another list.
    const isSame = !file && isCorrectionOf(typed, text.value);
    if (file || (!isSame && typed.trim().includes("\n"))) setAside();
    typed = text.value;
    keepInTab(TYPED, typed);
    useFile("", null);
    readAgain(isSame ? { ...choices, lines: null } : unedited());
  });
  mountRoll({
    onColumn: (column) => readAgain(unedited(column)),
    onRestore: () => readAgain(unedited(choices.column)),
    onEdit: (edits, lines) => choose({ ...choices, edits, lines }),
  });
  find("[data-action=open-list]", HTMLElement).addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const chosen = picker.files?.[0];
    if (!chosen) return;
    // A browser cannot read a chosen file once it has been saved again, so its bytes are taken now.
    // One byte past the limit is enough to have it refused.
    const bytes = await chosen.slice(0, Number(picker.dataset.limit) + 1).arrayBuffer().catch(() => null);
    // Choosing the same file again, once it is corrected, must count as a change.
    picker.value = "";
    if (!bytes) return toast(t("print.names.unreadable"));
    if (source()) setAside();
    useFile(chosen.name, new Uint8Array(bytes));
    readAgain(unedited());
  });
  closer.addEventListener("click", () => {
    setAside();
    useFile("", null);
    text.focus();
    readAgain(unedited());
  });
}

/** What to make sheets of. It also has the names shown. @returns {{ list: Blob | string | null, column: string }} */
export function classList() {
  if (!reading) void read();
  return choices.lines === null ? { list: source(), column: choices.column } : { list: choices.lines, column: "lines" };
}

async function read() {
  const body = source();
  const query = new URLSearchParams({ column: choices.column });
  const asked = body === null ? Promise.resolve(null) : send(`/api/maze/worksheets/names?${query}`, { method: "POST", body }).then((answer) => answer.json().catch(connectionLost));
  reading = asked;
  try {
    const list = await asked;
    if (reading === asked) showRoll(list, choices);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (reading !== asked) return;
    // The preview gives the reason, and its next try asks again.
    reading = undefined;
    showRoll(null, choices);
  }
}

/** Whether at least half of the lines are as they were. @type {(before: string, after: string) => boolean} */
function isCorrectionOf(before, after) {
  const [kept, lines] = [new Set(after.split("\n")), before.trim().split("\n")];
  return 2 * lines.filter((line) => kept.has(line)).length >= lines.length && lines.length > 1;
}

/** @type {(name: string, bytes: Uint8Array<ArrayBuffer> | null) => void} */
function useFile(name, bytes) {
  opened = { name, bytes };
  file = bytes && new Blob([bytes]);
  // If storage is too full for this file, the last one must not come back in its place.
  keepInTab(FILE, "");
  if (bytes) keepInTab(FILE, JSON.stringify({ name, bytes: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) }));
  setText(find("span", HTMLElement, closer), t("print.names.close", { name }));
  show(closer, file);
}
