// The editor's page: its brushes, its verdict, and the ways in and out for a board.
/** @import { DraftReport } from "../types/editor.js" */
/** @import { Hint, Pos } from "../types/wire.js" */
/** @import { Brush } from "./draft.js" */

import { request, send } from "../api.js";
import { copy, find, setAttribute, setText, toast } from "../dom.js";
import { copySnippet } from "../embed.js";
import { pageAddress } from "../hosting.js";
import { t } from "../i18n.js";
import { saveBlob } from "../maze/files.js";
import { control, part } from "../mines/parts.js";
import "../press-guard.js";
import { DraftDocument } from "./document.js";
import { emptyDraft, resized, soundHint } from "./draft.js";
import { Easel } from "./easel.js";

const brushes = find("[data-part=brushes]", HTMLFormElement);
const sizes = find("[data-part=sizes]", HTMLFormElement);
const file = find("input[type=file]", HTMLInputElement);
const edited = new DraftDocument(draw);
const easel = new Easel(edited, brush);
let isRepairing = false;

/** @returns {Brush} */
function brush() {
  const chosen = new FormData(brushes);
  const kind = /** @type {Brush["kind"]} */ (chosen.get("brush"));
  if (kind !== "hint") return { kind };
  const [shape, sign] = [String(chosen.get("shape")), chosen.get("sign")];
  const cells = chosen.getAll("cell").map((index) => /** @type {Pos} */ ([(Number(index) % 3) - 1, Math.floor(Number(index) / 3) - 1]));
  return { kind, hint: soundHint({ shape, shows: sign === "number" ? 0 : /** @type {Hint["shows"]} */ (sign), ...(shape === "free" && { cells }) }) };
}

/** @type {(report: DraftReport) => string} */
const verdictText = ({ fairness, level, exports }) =>
  `${t(`editor.verdict.${fairness}`, { level: level ?? 0 })} ${exports && !exports.link ? t("editor.no_link") : ""}`;

function draw() {
  const { draft, verdict, problem } = edited;
  easel.draw();
  setText(part("verdict"), isRepairing ? t("editor.repairing") : verdict ? verdictText(verdict) : problem || t("editor.checking"));
  setAttribute(part("verdict"), "data-fairness", (!isRepairing && verdict?.fairness) || null);
  const link = verdict?.exports?.link;
  const address = link ? pageAddress(`/mines/practice/play?${link}`) : null;
  const usable = {
    repair: !isRepairing && verdict?.fairness !== "fair",
    undo: edited.past.length,
    redo: edited.future.length,
    json: verdict?.exports,
    grid: verdict?.exports,
    play: link,
    link,
    embed: link,
    room: link,
  };
  for (const [name, isUsable] of Object.entries(usable)) document.querySelector(`[data-action=${name}]`)?.setAttribute("aria-disabled", String(!isUsable));
  setAttribute(control("play"), "href", address ?? "#");
  document.querySelector("[data-action=room]")?.setAttribute("href", address ? pageAddress(`/rooms?${new URLSearchParams({ link: address })}`) : "#");
  for (const input of sizes.querySelectorAll("input")) if (input !== document.activeElement) input.value = Reflect.get(draft, input.name);
  part("free-cells").hidden = new FormData(brushes).get("shape") !== "free";
  const chosen = brush();
  setText(part("brush-problem"), chosen.kind === "hint" && !chosen.hint ? t("editor.free.too_few") : "");
}

/** @param {Blob | string} body */
async function importBoard(body) {
  setText(part("problem"), "");
  try {
    /** @type {DraftReport} */
    const { draft } = await (await send("/api/editor/import", { method: "POST", body })).json();
    edited.change(draft);
    part("easel").scrollIntoView({ block: "nearest" });
  } catch (error) {
    setText(part("problem"), /** @type {Error} */ (error).message);
  }
}

/** @type {Record<string, () => unknown>} */
const ACTIONS = {
  undo: () => edited.undo(),
  redo: () => edited.redo(),
  clear: () => edited.change(emptyDraft(edited.draft.width, edited.draft.height)),
  async repair() {
    const before = edited.draft;
    isRepairing = true;
    draw();
    /** @type {DraftReport | void} */
    const report = await request("POST", "/api/editor/repair", before).catch((error) => toast(error.message));
    isRepairing = false;
    // What was painted meanwhile is worth more than a repair of what was there before.
    if (report && edited.draft === before) {
      const changed = report.draft.cells.filter(({ terrain }, index) => terrain !== before.cells[index].terrain);
      edited.change({ ...before, ...report.draft });
      toast(t(changed.length > 0 ? "editor.repaired" : "editor.repaired_hints", { count: changed.length }));
    }
    draw();
  },
  link: () => copy(String(control("play").getAttribute("href"))),
  embed: () => copySnippet("mines", String(edited.verdict?.exports?.link), t("nav.mines")),
  json: () => saveBlob(new Blob([String(edited.verdict?.exports?.json)], { type: "application/json" }), "board.json"),
  grid: () => saveBlob(new Blob([String(edited.verdict?.exports?.grid)], { type: "text/plain" }), "board.txt"),
  open: () => file.click(),
  import: () => importBoard(find("textarea", HTMLTextAreaElement).value),
};

document.addEventListener("click", (event) => {
  const button = event.target instanceof Element ? event.target.closest("[data-action]") : null;
  if (button?.getAttribute("aria-disabled") === "true") event.preventDefault();
  else ACTIONS[button?.getAttribute("data-action") ?? ""]?.();
});
document.addEventListener("keydown", (event) => {
  if (event.target instanceof Element && event.target.matches("textarea, [type=number], select")) return;
  const isCommand = event.ctrlKey || event.metaKey;
  const radio = isCommand ? undefined : brushes.querySelectorAll("[name=brush]")[Number(/^Digit(\d)$/.exec(event.code)?.[1]) - 1];
  if (radio instanceof HTMLInputElement) radio.checked = true;
  else if (isCommand && ["KeyZ", "KeyY"].includes(event.code)) ACTIONS[event.code === "KeyY" || event.shiftKey ? "redo" : "undo"]();
  else return;
  event.preventDefault();
  draw();
});
brushes.addEventListener("change", ({ target }) => {
  if (target instanceof Element && !target.matches("[name=brush]")) find("[value=hint]", HTMLInputElement, brushes).checked = true;
  draw();
});
sizes.addEventListener("change", () => {
  const [width, height, opening] = [...sizes.querySelectorAll("input")].map((input) => input.valueAsNumber);
  const isResized = width !== edited.draft.width || height !== edited.draft.height;
  if (sizes.reportValidity()) edited.change({ ...(isResized ? resized(edited.draft, width, height) : edited.draft), opening });
});
file.addEventListener("change", async () => {
  if (file.files?.[0]) await importBoard(file.files[0]);
  file.value = "";
});
draw();
