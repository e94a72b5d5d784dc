// Makes the maze that the options describe, and keeps the address in step with it.

import { Refusal, connectionLost } from "../api.js";
import { find } from "../dom.js";
import { number, t } from "../i18n.js";
import { load, save } from "../settings.js";
import { announce } from "./announcements.js";
import { chosen, isConcealed, outlineOf, valuesOf } from "./choices.js";
import { viewOf, whileBusy } from "./files.js";
import { optionsOf, queryOf } from "./options.js";
import { openGame } from "./play.js";
import { opened, state, update } from "./state.js";

/** @import { MazeView } from "../types/maze.js" */
/** @import { Options } from "./options.js" */

/** An emoji's own size would hide it in a walk of over 2,000 steps. */
const SURPRISE_SIZE = "50";

/** Only the answer to the latest request is shown. */
let latest = 0;
/** Whether the latest request succeeded, until `choicesMade` has reported it.
 * @type {Promise<boolean> | undefined} */
let outcome;

/** @param {MazeView} view that of the page's address */
export async function openFirst(view) {
  addEventListener("popstate", () => {
    update({ edits: {} });
    void open(location.search.slice(1), "replaceState");
  });
  // An address that names no maze leads back to the one last worked on.
  const last = queryOf(optionsOf(location.search)) ? "" : load("maze.last", "");
  if (last) find("[data-maze]", HTMLElement).removeAttribute("data-seed");
  show(last ? await viewOf(last).catch(() => view) : view, "replaceState");
}

/** Makes the maze with these values for its controls, after any that have been edited.
 * @param {Options} [changes]
 * @param {{ isSurprise?: boolean }} [how] whether the page chose the outline, and is not to show it */
export async function choose(changes = {}, { isSurprise = false } = {}) {
  const values = valuesOf(state);
  const edits = Object.entries(state.edits).filter(([name, value]) => value !== (values[name] ?? ""));
  const steps = [...edits, ...Object.entries(changes)];
  update({ edits: {} });
  if (steps.length === 0) return;
  for (const [name, value = ""] of steps) {
    const [before, wasConcealed] = [outlineOf(state.options), isConcealed(state)];
    const options = chosen(state, name, value);
    if (name === "kind" && value === "hidden" && !outlineOf(options)) return hideSurprise();
    const outline = outlineOf(options);
    const isSeen = !isSurprise && !(wasConcealed && outline === before);
    update({ options, seen: isSeen ? [...new Set([...state.seen, outline])] : state.seen });
  }
  await open(queryOf(state.options), "pushState");
}

/** Calls `use` with a value that takes time, unless a later change has come first.
 * @type {<T>(prepare: () => Promise<T>, use: (value: T) => unknown) => void} */
export function whenReady(prepare, use) {
  outcome = attempt(() => opened.then(prepare), use);
}

/** Makes the maze that is still being typed, and waits for any on its way. False if it was refused. */
export async function choicesMade() {
  // On iOS a tap on a button leaves the focus in the field, so no change has been reported.
  void choose();
  let succeeded = true;
  while (outcome) {
    const waiting = outcome;
    succeeded = await waiting;
    if (outcome === waiting) outcome = undefined;
  }
  return succeeded;
}

/** With nothing of their own to hide, the player gets a picture from the gallery. */
function hideSurprise() {
  update({ options: { ...state.options, hidden: "true" } });
  whenReady(
    () => import("./gallery-outlines.js").catch(connectionLost),
    ({ OUTLINES }) => {
      const { emoji } = OUTLINES[Math.floor(Math.random() * OUTLINES.length)];
      return choose({ shape: "square", word: emoji, kind: "hidden", size: SURPRISE_SIZE }, { isSurprise: true });
    },
  );
}

/** @param {string} query
 * @param {"pushState" | "replaceState"} entry */
function open(query, entry) {
  outcome = attempt(
    () => viewOf(query),
    (view) => {
      show(view, entry);
      save("maze.last", view.link);
      announce(t("maze.say.ready", { cells: number(view.measures.cells), steps: number(view.measures.steps) }));
    },
  );
  return outcome;
}

/** A refusal leaves the maze, and what was chosen, as they are. Says whether the answer was used.
 * @type {<T>(ask: () => Promise<T>, use: (answer: T) => unknown) => Promise<boolean>} */
async function attempt(ask, use) {
  const mine = ++latest;
  try {
    const answer = await whileBusy(find("[data-maze]", HTMLElement), ask());
    if (mine !== latest) return false;
    update({ refusal: undefined });
    use(answer);
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (mine === latest) update({ refusal: error });
    return false;
  }
}

/** @param {MazeView} view
 * @param {"pushState" | "replaceState"} entry */
function show(view, entry) {
  if (view.link !== state.game?.sheet.link) {
    const hasEarlier = entry === "pushState" || history.state?.hasEarlier === true;
    history[entry]({ hasEarlier }, "", `?${view.link}`);
    update({ hasEarlier });
    openGame(view);
  }
  update({ options: state.game?.sheet.options });
}
