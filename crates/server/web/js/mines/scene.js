// What the board shows for a state: the stage in play, the whole board after it, or a step of a proof.

/** @import { Mark, Review } from "../types/wire.js" */
/** @import { Ring, Scene } from "./board.js" */
/** @import { Slide } from "./proof.js" */
/** @import { State, Told } from "./state.js" */
import { indexed, inside, isUnknown, keyOf, wallsBeside } from "./grid.js";
import { boundsOf, marksOf, positionOf } from "./state.js";
import { lessonOfTutorial } from "./tutorial.js";

/** @type {(state: State, told: Told) => Scene} */
export function sceneOf(state, told) {
  const slide = state.proof?.slides[state.proof.index];
  const scene = groundOf(state, told, slide);
  if (slide) light(scene, slide);
  const pointed = state.cursor ?? state.pointed;
  if (state.allOutlines) {
    const speaking = [...scene.cells.values()].filter((cell) => cell.hint && !cell.spent && inside(scene.bounds, cell.at));
    scene.outlines = speaking.map((cell) => cell.at);
  } else if (pointed && inside(scene.bounds, pointed) && scene.cells.get(keyOf(pointed))?.hint) {
    scene.outlines = [pointed];
  }
  return scene;
}

/** @type {(state: State, told: Told, slide: Slide | undefined) => Scene} */
function groundOf(state, told, slide) {
  const { run, stage, status } = told;
  const id = `${run.id} ${stage.number}`;
  const common = { id, bounds: boundsOf(told), goal: stage.goal };
  if (status.paused) return { ...common, cells: new Map() };
  if (slide?.blast) {
    const { at, from, left, cells } = slide.blast;
    const bounds = { ...common.bounds, left };
    return { ...common, id: `${id} ${left} review`, bounds, cells: indexed(cells), token: from, rings: [{ at, kind: "blast" }] };
  }
  if (state.review) return { ...common, ...uncovered(state.review, told), token: status.position };

  const token = positionOf(told, state.pending);
  /** @type {Ring[]} */
  const rings = state.tool === "hammer" ? wallsBeside(told.cells, token).map((at) => ({ at, kind: "wall" })) : [];
  if (state.cursor) rings.push({ at: state.cursor, kind: "cursor" });
  if (state.armed) rings.push({ at: state.armed, kind: "armed" });
  const lesson = slide ? null : lessonOfTutorial(state);
  if (lesson?.hint) rings.push({ at: lesson.hint, kind: "hint" });
  if (lesson?.target) rings.push({ at: lesson.target, kind: lesson.name === "mark" ? "blast" : "step" });
  const outlines = lesson?.hint ? [lesson.hint] : [];
  const marks = marksOf(told.cells, state.pending);
  return { ...common, cells: told.cells, token, marks, rings, outlines, pickups: status.window?.pickups ?? [] };
}

/** @type {(review: Review, told: Told) => Partial<Scene> & Pick<Scene, "cells">} */
function uncovered(review, told) {
  const unvisited = review.cells.filter((cell) => isUnknown(told.cells, cell.at));
  return {
    cells: indexed(review.cells),
    unvisited: new Set(unvisited.map((cell) => keyOf(cell.at))),
    rings: review.blasts.map(({ at }) => /** @type {Ring} */ ({ at, kind: "blast" })),
  };
}

/**
 * Lights the hints that a step of a proof uses, and shows what is proved so far as marks.
 * @type {(scene: Scene, slide: Slide) => void}
 */
function light(scene, { hints, safe, mines, step }) {
  /** @type {Map<number, Mark>} */
  const marks = new Map();
  for (const at of safe) if (isUnknown(scene.cells, at)) marks.set(keyOf(at), "safe");
  for (const at of mines) if (isUnknown(scene.cells, at)) marks.set(keyOf(at), "mine");
  scene.marks = new Map([...(scene.marks ?? []), ...marks]);
  scene.outlines = hints;
  scene.rings ??= [];
  for (const at of hints) scene.rings.push({ at, kind: "hint" });
  if (step) scene.rings.push({ at: step, kind: "step" });
}
