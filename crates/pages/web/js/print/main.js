// The print page: settings make a draft, whose pages are shown, printed or downloaded.

import { Refusal } from "../api.js";
import { find, setAttribute, toast } from "../dom.js";
import { t } from "../i18n.js";
import { inAndroidApp, reasonFor, saveBlob } from "../maze/files.js";
import { queryOf } from "../maze/options.js";
import { classList, listKey, mountClassList, returnToList } from "./class-list.js";
import { awaitCover, showCover } from "./cover.js";
import { Draft } from "./draft.js";
import { linkProblem } from "./exercise-fields.js";
import { mountForm, showSettings } from "./form.js";
import { changed, keepPreset, lacking, settingsOf, shuffled } from "./settings.js";
import { clearSheets, fillSheets } from "./sheets.js";
import { narrow, revealProblem, showPages, showProgress, showState, slider, spreadOf } from "./view.js";

/** @import { Options } from "../maze/options.js" */

const TYPING_MS = 300;
/** The other pages are drawn once the settings have rested, so that the browser's own Print finds them ready. */
const RESTING_MS = 1200;

/** @type {Draft | undefined} */
let draft;
/** Set while the settings are newer than the draft. */
let typing = 0;
let resting = 0;
let page = 1;
/** The download or print under way. @type {AbortController | undefined} */
let job;
let settings = settingsOf(location.search);
/** The control that was changed last, and whether the change is still to get its place in the history. */
let step = { name: "", isNew: false };

const openPages = () => spreadOf(page, draft, settings.preset === "book");

/** Each press, and each run of changes to one field, is a step that Undo and Back take back.
 * @type {(next: Options, field?: string) => void} */
function update(next, field = "") {
  step = { name: field, isNew: step.isNew || field === "" || field !== step.name };
  if (next.preset !== settings.preset) page = 1;
  adopt(next);
  if (field) redraftSoon();
  else redraft();
}

/** @param {Options} next */
function adopt(next) {
  settings = next;
  keepPreset(settings);
  showSettings(settings);
}

function redraftSoon() {
  clearTimeout(typing);
  clearSheets();
  showState("waiting");
  typing = setTimeout(redraft, TYPING_MS);
}

function redraft() {
  for (const timer of [typing, resting]) clearTimeout(timer);
  typing = 0;
  job?.abort();
  draft?.discard();
  draft = undefined;
  awaitCover(settings.preset === "book");
  clearSheets();
  const problem = linkProblem(settings.exercise);
  if (problem) return showState("failed", problem);

  const query = new URLSearchParams(queryOf(settings));
  const language = new URLSearchParams(location.search).get("lang");
  const address = `?${query}${language ? `&${new URLSearchParams({ lang: language })}` : ""}`;
  if (step.isNew) history.pushState({ hasEarlier: true, list: listKey() }, "", address);
  else history.replaceState({ ...history.state, list: listKey() }, "", address);
  step.isNew = false;
  setAttribute(find("[data-action=undo]", HTMLElement), "aria-disabled", !history.state?.hasEarlier);

  const { list, column } = settings.preset === "names" ? classList() : { list: "", column: "" };
  const wanted = list === null ? "print.names.wanted" : lacking(settings);
  if (wanted) return showState("asking", t(wanted));
  if (column) query.set("column", column);
  draft = new Draft(query, list);
  showState("waiting");
  void turnTo(page);
}

/** @param {number} wanted */
async function turnTo(wanted) {
  const asked = draft;
  if (!asked) return;
  page = Math.max(1, Math.min(wanted, asked.facts?.page_count ?? wanted));
  const number = page;
  const isStale = () => asked !== draft || number !== page || typing !== 0;
  try {
    await asked.load(...openPages());
  } catch (error) {
    const canRetry = error instanceof Refusal && (error.status !== 400 || error.code === "engine");
    return isStale() ? undefined : showState("failed", reasonFor(error), canRetry);
  }
  if (isStale() || !asked.facts) return;
  if (asked.facts.columns.length) return showState("asking", t("print.column.wanted"));
  if (page > asked.facts.page_count) return turnTo(page);
  showPages(asked, openPages());
  void showCover(asked);
  slider.value = String(page);
  clearTimeout(resting);
  // A failure here is reported when its page is opened or printed.
  resting = setTimeout(() => prepareSheets(asked).catch(reasonFor), RESTING_MS);
}

/** Draws every page, and says whether it got to the end.
 * @type {(asked: Draft, signal?: AbortSignal) => Promise<boolean>} */
async function prepareSheets(asked, signal) {
  const isWanted = () => asked === draft && !typing && !signal?.aborted;
  while (asked.missing && isWanted()) {
    if (signal) showProgress(asked.pages.size, asked.facts?.page_count);
    await asked.load(asked.missing);
    if (asked.facts?.columns.length) return false;
  }
  if (isWanted()) await fillSheets(asked);
  return isWanted();
}

/** @param {(asked: Draft, signal: AbortSignal) => Promise<void>} work */
async function runJob(work) {
  if (typing) redraft();
  if (revealProblem() || !draft || job) return;
  const own = (job = new AbortController());
  const finish = () => {
    if (job !== own) return;
    job = undefined;
    showProgress();
  };
  own.signal.addEventListener("abort", finish);
  showProgress(0);
  try {
    await work(draft, own.signal);
  } catch (error) {
    if (!own.signal.aborted) toast(reasonFor(error));
  } finally {
    finish();
  }
}

/** @type {(fileOf: (asked: Draft, signal: AbortSignal) => Promise<[Blob, string]>) => Promise<void>} */
const download = (fileOf) =>
  runJob(async (asked, signal) => {
    if (inAndroidApp) return toast(t("print.in_app"));
    const file = await fileOf(asked, signal);
    if (signal.aborted) return;
    saveBlob(...file);
    toast(t("print.downloaded"));
  });

/** @type {Record<string, ((button: HTMLElement) => unknown) | undefined>} */
const ACTIONS = {
  download: () => download(async (asked, signal) => [await asked.pdf(signal), asked.pdfName]),
  "download-cover": () => download(async (asked, signal) => [await asked.cover("pdf", signal), asked.coverName]),
  print: () =>
    runJob(async (asked, signal) => {
      if (await prepareSheets(asked, signal)) print();
    }),
  cancel: () => job?.abort(),
  previous: () => turnTo(openPages()[0] - 1),
  next: () => turnTo(openPages()[1] + 1),
  retry: redraft,
  shuffle: () => update(shuffled(settings)),
  replace: ({ dataset }) => update({ ...settings, replace: [settings.replace, dataset.mazes].filter(Boolean).join(",") }),
  undo() {
    if (typing) redraft();
    history.back();
  },
  "drop-borrowed"() {
    find("[data-settings] > details summary", HTMLElement).focus();
    update({ ...settings, v: "2", mask: "", picture: "", secret: "", hidden: "", size: "", start_at: "", goal_at: "" });
  },
};

mountForm((name, value) => update(changed(settings, name, value), name === "preset" ? "" : name));
addEventListener("popstate", () => {
  step = { name: "", isNew: false };
  returnToList(history.state?.list);
  adopt(settingsOf(location.search));
  redraft();
});

find(".print-page", HTMLElement).addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("[data-action]:not([aria-disabled=true])") : null;
  if (button instanceof HTMLElement) ACTIONS[button.dataset.action ?? ""]?.(button);
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey) return;
  event.preventDefault();
  find("[data-action=print]", HTMLElement).click();
});

slider.addEventListener("input", () => turnTo(slider.valueAsNumber));
narrow.addEventListener("change", () => turnTo(page));
mountClassList(() => {
  if (listKey() !== history.state?.list) step = { name: "", isNew: true };
  redraftSoon();
});
adopt(settings);
redraft();
