// The preview of a book's cover, under its pages.

/** @import { Draft } from "./draft.js" */
import { find, setText, show } from "../dom.js";
import { t } from "../i18n.js";
import { reasonFor } from "../maze/files.js";

const panel = find("[data-cover]", HTMLElement);
const image = find("img", HTMLImageElement, panel);
const note = find("[data-cover-note]", HTMLElement, panel);

/** The draft whose cover is shown or on its way. @type {Draft | undefined} */
let wanted;

/** The last cover stays, dimmed, until the next has come. @param {boolean} isBook */
export function awaitCover(isBook) {
  wanted = undefined;
  panel.dataset.cover = "waiting";
  show(panel, isBook);
}

/** @param {Draft} draft */
export async function showCover(draft) {
  if (wanted === draft || panel.hidden) return;
  wanted = draft;
  try {
    const file = await draft.cover("svg");
    if (wanted !== draft) return;
    URL.revokeObjectURL(image.src);
    image.src = URL.createObjectURL(new Blob([file], { type: "image/svg+xml" }));
    panel.dataset.cover = "ready";
    setText(note, t("print.cover.about"));
  } catch (error) {
    if (wanted !== draft) return;
    wanted = undefined;
    panel.dataset.cover = "failed";
    setText(note, reasonFor(error));
  }
}
