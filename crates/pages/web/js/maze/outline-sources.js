// Where an outline comes from: a file that is chosen, dropped or pasted, the gallery, or the editor.
// The code for each loads when it is first needed.

import { connectionLost } from "../api.js";
import { find } from "../dom.js";
import { isEmbedded } from "../hosting.js";
import { isConcealed } from "./choices.js";
import { whileBusy } from "./files.js";
import { choicesMade, choose, whenReady } from "./making.js";
import { state, update } from "./state.js";

const picker = () => find("[name=file]", HTMLInputElement);

/** @param {number} megabytes the most that can be uploaded */
export function mountOutlineSources(megabytes) {
  /** @param {Blob} file */
  const read = (file) =>
    whenReady(
      async () => (await import("./readings.js").catch(connectionLost)).readingsOf(file, megabytes),
      (readings) => {
        // On a narrow screen, the thumbnails are behind the Options button.
        update({ readings, optionsOpen: state.optionsOpen || find("#maze-panel", HTMLElement).offsetWidth === 0 });
        requestAnimationFrame(() => find("[data-readings]", HTMLElement).scrollIntoView({ block: "nearest" }));
        const [best] = readings.readings;
        return choose({ [best.is_traced ? "picture" : "mask"]: best.mask });
      },
    );

  picker().addEventListener("change", () => {
    const file = picker().files?.[0];
    picker().value = "";
    if (file) read(file);
  });
  if (isEmbedded) return;

  const page = find(".maze-page", HTMLElement);
  const inDialog = () => document.querySelector("dialog[open]") !== null;
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    page.toggleAttribute("data-dropping", !inDialog());
  });
  addEventListener("dragleave", () => page.removeAttribute("data-dropping"));
  addEventListener("drop", (event) => {
    page.removeAttribute("data-dropping");
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    // The browser would leave the page for the file.
    event.preventDefault();
    if (!inDialog()) read(file);
  });
  document.addEventListener("paste", (event) => {
    const file = inDialog() ? undefined : pastedFile(event);
    if (!file) return;
    event.preventDefault();
    read(file);
  });
}

/** A picture, an SVG's source or a typed mask. Text that is pasted into a field belongs to the field.
 * @param {ClipboardEvent} event */
function pastedFile({ clipboardData, target }) {
  const [file, text = ""] = [clipboardData?.files[0], clipboardData?.getData("text/plain")];
  if (text && target instanceof Element && target.matches("input:is([type=text], [type=number])")) return undefined;
  if (file) return file;
  if (text.includes("<svg")) return new Blob([text.trim()], { type: "image/svg+xml" });
  return text.trim().includes("\n") ? new Blob([text]) : undefined;
}

export function chooseFile() {
  picker().click();
}

export async function openGallery() {
  const opening = import("./gallery.js").then((gallery) => gallery.open(), connectionLost);
  await whileBusy(find("[data-action=gallery]", HTMLElement), opening);
}

export async function openEditor() {
  await choicesMade();
  // The maze on show may still hide what the options, if they were refused, no longer do.
  const link = state.game && !isConcealed({ ...state, options: state.game.sheet.options }) ? state.game.sheet.link : undefined;
  const opening = import("./editor.js").then((editor) => editor.open(link), connectionLost);
  await whileBusy(find("[data-action=paint]", HTMLElement), opening);
}
