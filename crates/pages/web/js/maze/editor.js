// The dialog in which an outline is touched up, or painted from nothing.

import { request } from "../api.js";
import { find, setAttribute } from "../dom.js";
import { clamp } from "../geometry.js";
import { listenToPointers } from "../gestures.js";
import { t } from "../i18n.js";
import { postFile, reasonFor, whileBusy } from "./files.js";
import { choose } from "./making.js";
import { OutlineDraft } from "./outline-draft.js";
import { colour, contextOf } from "./paint.js";

/** @import { Point } from "../geometry.js" */

/** A brush's radius, in squares of a draft 40 wide.
 * @type {Record<string, number>} */
const RADII = { broad: 3.3, medium: 1.5, fine: 0 };
/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const CANVAS_SIDE = 960;

const dialog = find(".maze-editor", HTMLDialogElement);
const easel = find(".maze-easel", HTMLElement, dialog);
const canvas = find("canvas", HTMLCanvasElement, easel);
const form = find("form:not([method])", HTMLFormElement, dialog);
const problem = find(".problem", HTMLElement, form);

let draft = new OutlineDraft([]);
/** The outline that the draft began from. While that is unchanged, closing the dialog loses nothing. */
let origin = "";
/** The middle of the square that the keys work on.
 * @type {Point} */
let cursor = [0, 0];
let showsCursor = false;
let frame = 0;

/** @param {string} [link] that of the maze whose outline is touched up */
export async function open(link) {
  /** @type {string[]} */
  const rows = link ? await request("GET", `/api/maze/outline?${link}`) : [];
  if (rows.join("\n") !== origin) draft = new OutlineDraft(rows);
  origin = rows.join("\n");
  cursor = [(draft.width >> 1) + 0.5, (draft.height >> 1) + 0.5];
  const pixels = Math.ceil(CANVAS_SIDE / Math.max(draft.width, draft.height));
  Object.assign(canvas, { width: draft.width * pixels, height: draft.height * pixels });
  easel.style.setProperty("--ratio", String(draft.width / draft.height));
  problem.textContent = "";
  redraw();
  dialog.showModal();
}

/** @param {string} name */
const chosen = (name) => String(new FormData(form).get(name));

const radius = () => (RADII[chosen("brush_size")] * Math.sqrt(draft.width * draft.height)) / 40;

/** @type {(from: Point, to: Point) => void} */
function apply(from, to) {
  if (chosen("brush") === "fill") draft.fill(to);
  else draft.brush(from, to, radius(), chosen("brush") === "paint" ? 1 : 0);
  problem.textContent = "";
  redraw();
}

function redraw() {
  setAttribute(find("[data-edit=undo]", HTMLElement, form), "aria-disabled", !draft.canUndo);
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(paint);
}

function paint() {
  const context = contextOf(canvas);
  const pixels = canvas.width / draft.width;
  context.setTransform(pixels, 0, 0, pixels, 0, 0);
  context.clearRect(0, 0, draft.width, draft.height);
  context.fillStyle = colour("rock");
  draft.rows().forEach((row, y) => {
    for (const { index = 0, 0: run } of row.matchAll(/#+/g)) context.fillRect(index, y, run.length, 1);
  });
  if (!showsCursor) return;
  context.beginPath();
  context.arc(...cursor, Math.max(0.7, radius()), 0, 2 * Math.PI);
  context.strokeStyle = colour("solution");
  context.lineWidth = 6 / pixels;
  context.stroke();
}

listenToPointers(easel, {
  look() {},
  press(at, { button }) {
    if (button !== 0) return undefined;
    const scale = draft.width / easel.getBoundingClientRect().width;
    /** @type {(point: Point) => Point} */
    const inSquares = ([x, y]) => [x * scale, y * scale];
    showsCursor = false;
    draft.beginStep();
    apply(inSquares(at), inSquares(at));
    return {
      // A fill that followed the pointer would leak at the first slip over the line.
      move: (to, from) => chosen("brush") === "fill" || apply(inSquares(from), inSquares(to)),
      abandon: () => edit("undo"),
    };
  },
});

easel.addEventListener("keydown", (event) => {
  const [step, from] = [ARROWS[event.code], cursor];
  if (!step && event.code !== "Space") return;
  event.preventDefault();
  if (step) cursor = [clamp(from[0] + step[0], 0.5, draft.width - 0.5), clamp(from[1] + step[1], 0.5, draft.height - 0.5)];
  showsCursor = true;
  if (!step || event.shiftKey) {
    if (!event.repeat) draft.beginStep();
    apply(from, cursor);
  }
  redraw();
  const place = { column: Math.ceil(cursor[0]), row: Math.ceil(cursor[1]) };
  find("[role=status]", HTMLElement, form).textContent = t(draft.isCell(cursor) ? "maze.editor.painted" : "maze.editor.blank", place);
});

/** @param {"undo" | "invert" | "clear"} change */
function edit(change) {
  draft[change]();
  redraw();
}

for (const change of /** @type {const} */ (["undo", "invert", "clear"])) {
  find(`[data-edit=${change}]`, HTMLElement, form).addEventListener("click", () => edit(change));
}
dialog.addEventListener("keydown", ({ code, ctrlKey, metaKey, shiftKey }) => {
  if (code === "KeyZ" && (ctrlKey || metaKey) && !shiftKey) edit("undo");
});
form.addEventListener("change", redraw);

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!draft.squares.includes(1)) {
    problem.textContent = t("maze.editor.empty");
    return;
  }
  // An outline that nobody touched keeps its finer detail.
  if (!draft.canUndo) return dialog.close();
  try {
    const sending = postFile("/api/maze/readings", new Blob([draft.rows().join("\n")]));
    const { readings } = await whileBusy(find("[type=submit]", HTMLElement, form), sending);
    dialog.close();
    await choose({ mask: readings[0].mask });
  } catch (error) {
    problem.textContent = reasonFor(error);
  }
});
