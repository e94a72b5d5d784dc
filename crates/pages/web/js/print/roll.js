// Shows what a class list was read as: its column, the names to edit, and the rows that were left out.

/** @import { ClassList, Column, Entry } from "../types/print.js" */
/** @import { Choices } from "./class-list.js" */
import { element, fill, find, setText, show } from "../dom.js";
import { t } from "../i18n.js";

const roll = find("[data-roll]", HTMLElement);
const names = find("[data-roll-names]", HTMLElement);
const leftOut = find("[data-roll-left-out]", HTMLElement);
const restorer = find("[data-action=restore-names]", HTMLElement);
const columnField = find("[data-column]", HTMLElement);
const column = find("select", HTMLSelectElement, columnField);

/** @type {ClassList | null} */
let list = null;
/** @type {Choices["edits"]} */
let edits = {};
/** @type {(edits: Choices["edits"], lines: string | null) => void} */
let onEdit;

/** @param {{ onColumn: (column: string) => void, onRestore: () => void, onEdit: typeof onEdit }} listeners */
export function mountRoll(listeners) {
  onEdit = listeners.onEdit;
  column.addEventListener("change", () => listeners.onColumn(column.value));
  restorer.addEventListener("click", () => {
    find("summary", HTMLElement, roll).focus();
    listeners.onRestore();
  });
}

/** `null` is no list, or one that was refused. @type {(read: ClassList | null, choices: Choices) => void} */
export function showRoll(read, choices) {
  list = read;
  const columns = read?.columns ?? [];
  // A column that gave no names can still be changed.
  if (read || !choices.column) {
    const first = t(read?.names.length ? "print.column.usual" : "print.column.choose");
    fill(column, JSON.stringify([first, columns]), () => [
      element("option", { value: "" }, first),
      ...columns.map(choice),
      ...(columns.some(({ sheet }) => sheet) ? [] : [element("option", { value: "all" }, t("print.column.all"))]),
    ]);
  } else if (!column.options.length) column.append(element("option", { value: "" }, t("print.column.usual")), element("option", { value: choices.column }, choices.column));
  column.value = choices.column;
  show(columnField, columns.length > 1 || choices.column || read?.names.length === 0);
  show(roll, read?.names.length);
  if (!read) return;
  const keys = new Set([...read.names, ...read.left_out].map(keyOf));
  edits = Object.fromEntries(Object.entries(choices.edits).filter(([key]) => keys.has(key)));
  setText(find("[data-roll-sheets]", HTMLElement), read.other_sheets.length ? t("print.names.other_sheets", { sheets: read.other_sheets.join(", ") }) : "");
  showRows();
  if (lines() !== choices.lines) onEdit(edits, lines());
}

/** An edit follows its name when rows are added above it. @param {Entry} entry */
const keyOf = (entry) => (list?.left_out.includes(entry) ? `row ${entry.row} ${entry.name}` : `name ${entry.name}`);
/** @param {Entry} entry */
const isAdded = (entry) => keyOf(entry) in edits;
/** Added rows come last, so that no child's maze changes. */
const children = () => (list ? [...list.names, ...list.left_out.filter(isAdded)] : []);
/** @param {Entry} entry */
const nameOf = (entry) => edits[keyOf(entry)] ?? entry.name;
const lines = () => (Object.keys(edits).length ? children().map(nameOf).join("\n") : null);

/** @type {(entry: Entry, name: string) => void} */
function edit(entry, name) {
  edits = { ...edits, [keyOf(entry)]: name };
  onEdit(edits, lines());
  showCounts();
}

function showRows() {
  names.replaceChildren(...children().map(nameField));
  leftOut.replaceChildren(...(list?.left_out ?? []).map(leftOutRow));
  showCounts();
}

function showCounts() {
  const count = children().filter((entry) => nameOf(entry).trim()).length;
  const others = (list?.names.length ?? 0) + (list?.left_out.length ?? 0) - count;
  setText(find("[data-roll-counts]", HTMLElement), `${t("print.names.read", { count })} · ${t("print.names.left_out", { count: others })}`);
  show(restorer, Object.keys(edits).length);
}

/** It has no `name`, so that no form can ever put it in an address. @type {(entry: Entry, index: number) => HTMLElement} */
function nameField(entry, index) {
  const input = element("input", { type: "text", dir: "auto", spellcheck: "false", value: nameOf(entry), "aria-label": t("print.names.name", { number: index + 1 }) });
  input.addEventListener("input", () => edit(entry, input.value));
  return element("li", { class: "field" }, input);
}

/** @param {Entry} entry */
function leftOutRow(entry) {
  const label = t("print.names.add_row", { text: entry.name });
  const button = element("button", { class: "button quiet", type: "button", "aria-label": label, disabled: isAdded(entry) }, t("print.names.add"));
  button.addEventListener("click", ({ detail }) => {
    if (detail > 1) return;
    edit(entry, entry.name);
    showRows();
    names.querySelectorAll("input")[children().indexOf(entry)]?.focus();
  });
  return element("li", {}, element("span", {}, t("print.names.row", { row: entry.row, text: entry.name })), button);
}

/** @param {Column} offered */
function choice({ value, sheet, header, example }) {
  const title = header ?? t("print.column.number", { number: value.replace(/.*:/, "") });
  return element("option", { value }, `${sheet ? `${sheet} · ` : ""}${title}: ${example}`);
}
