// Guides the player over the tutorial's board and the journey's first. The lesson follows from what is known, so it
// survives a reload, a blast and a player who runs ahead.

/** @import { Pos } from "../types/wire.js" */
/** @import { State, ServerView } from "./state.js" */
import { setText, show } from "../dom.js";
import { t } from "../i18n.js";
import { isUnknown, keyOf, stateAt } from "./grid.js";
import { part } from "./parts.js";
import { inPlay, marksOf } from "./state.js";

/** @typedef {{ name: string, text?: string, hint?: Pos, target?: Pos, done(view: ServerView, state: State): boolean }} Lesson */

/** @type {(at: Pos) => Lesson["done"]} */
const shown = (at) => (view) => stateAt(view.cells, at) !== "hidden";
/** @type {(at: Pos) => Lesson["done"]} */
const known = (at) => (view) => !isUnknown(view.cells, at);
/** A mine that is marked or trodden on early skips no lesson: the later pins would be out of reach.
 * @type {(at: Pos, after: Pos, beyond: Lesson["done"]) => Lesson["done"]} */
const markedOr = (at, after, beyond) => (view, state) =>
  (known(after)(view, state) && (marksOf(view.cells, state.pending).get(keyOf(at)) === "mine" || known(at)(view, state))) || beyond(view, state);

/** @type {Pos} */
const MINE = [3, 2];

/** @type {Lesson[]} */
const LESSONS = [
  { name: "walk", target: [2, 1], done: shown([3, 1]) },
  { name: "zero", hint: [2, 0], target: [3, 1], done: known([3, 1]) },
  { name: "mark", hint: [2, 1], target: MINE, done: markedOr(MINE, [3, 1], known([4, 1])) },
  { name: "satisfied", hint: [3, 1], target: [4, 2], done: known([4, 2]) },
  { name: "itself", hint: MINE, target: [4, 3], done: known([4, 3]) },
  { name: "finish", done: () => false },
];

/** Beside the goal, or on the other way round the first mine, where no lesson leads. @type {Lesson["done"]} */
const isAhead = (view, state) => [known([2, 3]), known([0, 2]), known([1, 2])].some((done) => done(view, state));

/** @type {Lesson[]} */
const FIRST_BOARD = [
  { name: "walk", target: [1, 0], done: shown([2, 0]) },
  { name: "zero", text: "journey.first.count", hint: [1, 0], target: [2, 0], done: known([2, 0]) },
  { name: "zero", hint: [3, 0], target: [2, 1], done: known([2, 1]) },
  { name: "itself", hint: [1, 1], target: [2, 2], done: known([2, 2]) },
  { name: "mark", text: "journey.first.mark", hint: [3, 1], target: MINE, done: markedOr(MINE, [2, 2], isAhead) },
  { name: "satisfied", hint: [3, 3], target: [2, 3], done: isAhead },
  { name: "finish", done: () => false },
];

/** @type {(state: State) => Lesson | null} */
export function lessonOfTutorial(state) {
  const view = inPlay(state);
  const lessons = view?.run.mode.kind === "tutorial" ? LESSONS : view?.run.journey?.number === 1 && FIRST_BOARD;
  if (!view || !lessons) return null;
  return lessons[lessons.findLastIndex((lesson) => lesson.done(view, state)) + 1] ?? null;
}

/** @param {State} state */
export function drawTutorial(state) {
  const lesson = state.proof ? null : lessonOfTutorial(state);
  show(part("guide"), lesson);
  if (!lesson) return;
  setText(part("guide-count"), `${LESSONS.indexOf(lesson) + 1} / ${LESSONS.length}`);
  drawLesson(state, lesson);
}

/** @type {(state: State, lesson: Lesson) => void} */
export function drawLesson(state, lesson) {
  const hand = matchMedia("(pointer: coarse)").matches ? "touch" : "keys";
  setText(part("guide-title"), t(`game.tutorial.${lesson.name}.title`));
  setText(part("guide-text"), t(lesson.text ?? `game.tutorial.${lesson.name}.text`));
  // A player who stays in marking mode would otherwise be stuck on the lesson after it.
  const stuck = state.tool === "mark" && lesson.name !== "mark";
  setText(part("guide-task"), t(stuck ? "game.tutorial.walk_again" : `game.tutorial.${lesson.name}.${hand}`));
}
