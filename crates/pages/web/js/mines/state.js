// Everything the play page knows, and what follows from it. No DOM, and no rules.

/** @import { Mark, Mode, Pos, Review } from "../types/wire.js" */
/** @import { Cells, Bounds } from "./grid.js" */
/** @import { Proof } from "./proof.js" */
import { beside, isUnknown, keyOf, stateAt } from "./grid.js";
import { NO_RUN } from "./session.js";
import { runTime } from "./transport.js";

/** @typedef {import("./session.js").ServerView} ServerView */
/** @typedef {import("./session.js").Act} Act */

/**
 * @typedef {object} ScreenState
 * @property {Mode} mode what Start and Play again ask for
 * @property {string} [run] the run that the page was opened for
 * @property {Review | null} review of the stage that has just ended
 * @property {boolean} reviewFailed to load, so that its button must try again
 * @property {Proof | null} proof being stepped through, from the review or the coach
 * @property {"walk" | "hammer" | "mark" | "chord" | "maybe_a" | "maybe_b" | "pen" | "eraser"} tool
 * @property {Pos | null} cursor of the keyboard, while marking
 * @property {Pos | null} armed marked as mined and pressed once
 * @property {Cleared | null} cleared
 * @property {Pos | null} pointed
 * @property {boolean} allOutlines
 * @property {boolean} legendOpen on a screen too small to show it always
 * @property {boolean} notesOpen likewise
 * @property {string | null} lesson opened from the legend
 * @property {{ text: string, tone: "plain" | "warning", at: number } | null} message
 */

/**
 * What the last press of Clear removed, how many actions that took, and what it left.
 * @typedef {{ maybes: [Pos, Mark][], actions: number, hadInk: boolean, n: number, strokes: unknown }} Cleared
 */

/** @typedef {import("./session.js").Snapshot & ScreenState} State */

/** What each stage begins with. */
export const NEW_STAGE = /** @type {const} */ ({
  review: null,
  reviewFailed: false,
  proof: null,
  tool: "walk",
  cursor: null,
  armed: null,
  cleared: null,
  message: null,
});

/** @type {(mode: Mode, run?: string) => State} */
export const newState = (mode, run) => ({
  ...NO_RUN,
  ...NEW_STAGE,
  mode,
  run,
  pointed: null,
  allOutlines: false,
  legendOpen: false,
  notesOpen: false,
  lesson: null,
});

/** @type {(view: ServerView) => string} */
export const stageId = ({ run, stage }) => `${run.id} ${stage.number}`;

/** Whether presses and keys make notes rather than moves. @type {(state: State) => boolean} */
export const isNoting = ({ tool }) => tool !== "walk" && tool !== "hammer";

/** @type {(state: State) => boolean} */
export const isInking = ({ tool }) => tool === "pen" || tool === "eraser";

/** The number of the last action sent. @type {(state: State) => number} */
export const lastAction = ({ view, pending }) => pending.at(-1)?.n ?? view?.n ?? 0;

/** Whether nothing has been done since Clear. @type {(state: State, pen?: { strokes: unknown }) => boolean} */
export const wasJustCleared = (state, pen) => state.cleared?.n === lastAction(state) && (!state.cleared.hadInk || state.cleared.strokes === pen?.strokes);

/** @type {(view: Pick<ServerView, "stage" | "status">) => Bounds} */
export const boundsOf = ({ stage, status }) => ({
  left: status.window?.left ?? 0,
  width: stage.width,
  height: stage.height,
});

/**
 * The stage, if the player can act on it now.
 * @type {(state: State) => ServerView | null}
 */
export const inPlay = ({ view, link }) =>
  view?.status.phase === "playing" && !view.status.paused && link !== "taken_over" ? view : null;

/**
 * Where the token stands once the steps under way are taken, if none of them meets a mine.
 * @param {ServerView} view
 * @param {Act[]} pending
 */
export function positionOf({ status, cells }, pending) {
  let at = status.position;
  if (status.phase !== "playing") return at;
  for (const { action, blasts } of pending) {
    if (action.kind !== "step" || blasts !== status.blasts) continue;
    if (beside(at, action.to) && stateAt(cells, action.to) !== "mine") at = action.to;
  }
  return at;
}

/**
 * The steps under way that the token is shown to have taken. With the server silent, it waits on known ground.
 * @type {(state: State, view: ServerView) => Act[]}
 */
export function shownSteps({ pending, link }, { cells }) {
  if (link === "live" || link === "store_down") return pending;
  const risky = pending.findIndex(({ action }) => action.kind === "step" && stateAt(cells, action.to) !== "safe");
  return risky < 0 ? pending : pending.slice(0, risky);
}

/**
 * The marks on unknown cells, with those still on their way to the server.
 * @param {Cells} cells
 * @param {Act[]} pending
 */
export function marksOf(cells, pending) {
  /** @type {Map<number, Mark>} */
  const marks = new Map();
  for (const [key, cell] of cells) if (cell.mark && isUnknown(cells, cell.at)) marks.set(key, cell.mark);
  for (const { action } of pending) {
    if (action.kind !== "mark") continue;
    for (const at of action.cells) {
      if (action.mark && isUnknown(cells, at)) marks.set(keyOf(at), action.mark);
      else marks.delete(keyOf(at));
    }
  }
  return marks;
}

/**
 * The stage's clock, carried on from the last message.
 * @type {(view: ServerView) => number}
 */
export const elapsedOf = ({ status, receivedAt }) =>
  status.elapsed_ms + (status.phase === "playing" && !status.paused ? runTime() - receivedAt : 0);
