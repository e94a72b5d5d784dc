// The class list, typed or opened. It is sent only as a request's body, and kept only in this tab.

/** @import { PreviewColumn } from "../types/print.js" */
import { element, find, setText, show, toast } from "../dom.js";
import { t } from "../i18n.js";
import { keepInTab, keptInTab } from "./tab-storage.js";

const STORED = "names.1";

const text = find("[data-names]", HTMLTextAreaElement);
const picker = find("[data-list-file]", HTMLInputElement);
const closer = find("[data-action=close-list]", HTMLButtonElement);
const columnField = find("[data-column]", HTMLElement);
const column = find("select", HTMLSelectElement, columnField);

/** A file is sent as its bytes, so that one in the wrong encoding is refused and not garbled.
 * @type {Blob | null} */
let file = null;

/** @param {() => void} onChange */
export function mountClassList(onChange) {
  text.value = keptInTab(STORED);
  text.addEventListener("input", (event) => {
    keepInTab(STORED, text.value);
    // The column that was chosen is no column of another list.
    if (file || !text.value.trim() || (event instanceof InputEvent && event.inputType === "insertFromPaste")) useFile(null, "");
    onChange();
  });
  column.addEventListener("change", onChange);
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
    useFile(new Blob([bytes]), chosen.name);
    onChange();
  });
  closer.addEventListener("click", () => {
    useFile(null, "");
    text.focus();
    onChange();
  });
}

/** @returns {{ list: Blob | string | null, column: string }} */
export const classList = () => ({ list: file ?? (text.value.trim() ? text.value : null), column: column.value });

/** @param {PreviewColumn[]} columns */
export function offerColumns(columns) {
  const choices = columns.map(({ number, header, example }) =>
    element("option", { value: number }, `${header ?? t("print.column.number", { number })}: ${example}`),
  );
  column.replaceChildren(element("option", { value: "" }, t("print.column.choose")), ...choices, element("option", { value: "all" }, t("print.column.all")));
  show(columnField, true);
}

/** @type {(chosen: Blob | null, name: string) => void} */
function useFile(chosen, name) {
  file = chosen;
  setText(find("span", HTMLElement, closer), t("print.names.close", { name }));
  show(closer, chosen);
  column.replaceChildren();
  show(columnField, false);
}
