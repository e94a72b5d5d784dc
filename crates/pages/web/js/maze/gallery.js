// The dialog of ready-made outlines.

import { request } from "../api.js";
import { element, find } from "../dom.js";
import { language, number, t } from "../i18n.js";
import { reasonFor, whileBusy } from "./files.js";
import { OUTLINES } from "./gallery-outlines.js";
import { choose } from "./making.js";
import { thumbnail } from "./thumbnail.js";

/** @typedef {(typeof OUTLINES)[number]} Outline */

const TYPING_PAUSE_MS = 150;

const dialog = find(".maze-gallery", HTMLDialogElement);
const words = find("[type=search]", HTMLInputElement, dialog);
const status = find("[role=status]", HTMLElement, dialog);
const list = find(".maze-gallery-list", HTMLElement, dialog);

let timer = 0;
/** Only the answer to the latest search is shown. */
let latest = 0;

words.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(search, TYPING_PAUSE_MS);
});
words.addEventListener("keydown", async ({ key, isComposing }) => {
  if (key !== "Enter" || isComposing) return;
  clearTimeout(timer);
  await search();
  list.querySelector("button")?.focus();
});

export async function open() {
  dialog.showModal();
  // A phone's keyboard would cover the pictures.
  if (matchMedia("(pointer: fine)").matches) words.select();
  await search();
}

/** @param {string} text */
async function matching(text) {
  /** @type {string[]} */
  const found = await request("GET", `/api/maze/gallery?${new URLSearchParams({ words: text })}`);
  return found.flatMap((emoji) => OUTLINES.filter((outline) => outline.emoji === emoji));
}

async function search() {
  const mine = ++latest;
  try {
    const text = words.value.trim();
    const found = text ? await whileBusy(list, matching(text)) : OUTLINES;
    if (mine !== latest) return;
    status.textContent = found.length > 0 ? t("maze.gallery.found", { count: number(found.length) }) : t("maze.gallery.none");
    const categoryAt = (/** @type {number} */ index) => (text || index < 0 ? "" : translated(found[index].category));
    const headed = found.map((outline, index) => [
      ...(categoryAt(index) === categoryAt(index - 1) ? [] : [element("h3", {}, categoryAt(index))]),
      choice(outline),
    ]);
    list.replaceChildren(...headed.flat());
    list.scrollTop = 0;
  } catch (error) {
    if (mine === latest) status.textContent = reasonFor(error);
  }
}

/** @param {Outline} outline */
function choice(outline) {
  const button = element("button", { type: "button", class: "button quiet" }, thumbnail(outline.thumbnail), translated(outline.name));
  button.addEventListener("click", () => {
    dialog.close();
    void choose({ word: outline.emoji });
  });
  return button;
}

/** @param {Record<string, string | undefined>} texts */
function translated(texts) {
  return texts[language] ?? texts.en ?? "";
}
