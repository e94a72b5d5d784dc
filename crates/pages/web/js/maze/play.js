// What happens to the open maze: walking it, solving it by pen, and keeping its work in step with storage.

import { following } from "../camera.js";
import { toast } from "../dom.js";
import { t } from "../i18n.js";
import { save } from "../settings.js";
import { play } from "../sound.js";
import { announce, resultText, surroundings } from "./announcements.js";
import { Ink } from "../ink.js";
import { isConcealed } from "./choices.js";
import { stepsByPen } from "./pen-route.js";
import { Sheet } from "./sheet.js";
import { showWhole, state, update } from "./state.js";
import { parseWork, saveWork, storedText } from "./storage.js";
import { Walk } from "./walk.js";

/** @import { MazeView } from "../types/maze.js" */
/** @import { Stroke } from "../ink.js" */
/** @import { Game } from "./state.js" */

/** Steps come in bursts, and are stored this long after the first of each. */
const SAVE_DELAY_MS = 1000;

let saveTimer = 0;
let warned = false;
/** The record that this tab last read or wrote, and the walk in it.
 * @type {{ text: string | null, walk?: string }} */
let synced = { text: null };

/** Opens a maze, with whatever was drawn or walked on it before.
 * @param {MazeView} wire */
export function openGame(wire) {
  pauseWalk();
  const sheet = new Sheet(wire);
  const shown = sheet.puzzle === state.game?.sheet.puzzle ? state.shown : { solution: false };
  const placing = state.placing && !sheet.hidesPicture ? { end: state.placing.end } : undefined;
  const game = { sheet, ink: new Ink(), walk: new Walk(sheet) };
  update({ game, shown, placing, carving: undefined, glide: undefined, penResult: false });
  synced = { text: null };
  const work = mergeStored();
  if (work?.tool) update({ tool: work.tool === "walk" ? "walk" : "pen" });
  else if (work?.walk.steps) update({ tool: "walk" });
  // Whoever has zoomed in to place an end keeps their view.
  if (!placing || String(sheet.bounds) !== String(state.viewport.bounds)) showWhole(sheet.bounds);
}

/** Takes in what another tab has stored for this maze, and keeps this tab's unsaved changes on top. */
export function mergeStored() {
  const { game } = state;
  if (!game || game.ink.busy || state.round) return undefined;
  const text = storedText(game.sheet.puzzle);
  const work = text === synced.text ? undefined : parseWork(text);
  if (!work) return undefined;
  game.ink.merge(work);
  const walk = JSON.stringify(work.walk);
  if (walk !== synced.walk && saveTimer === 0) {
    update({ game: { ...game, walk: new Walk(game.sheet, work.walk) }, glide: undefined });
    resumeWalk();
  }
  synced = { text, walk };
  update();
  return work;
}

/** Whether no attempt is under way. The day's is, once its clock has started, whatever is rubbed out.
 * @param {Game} game */
export const isBlank = ({ ink, walk }) => ink.strokes.length === 0 && walk.steps === 0 && state.day?.done !== false;

/** Whether Undo leads back to the maze before, since nothing has been done on this one. That may spell out a hidden word.
 * @param {Game} game */
export const canReturn = (game) => state.hasEarlier && !isConcealed(state) && isBlank(game) && !game.ink.canUndo && !game.ink.canRedo;

/** Lets the clock of an attempt go on, while its maze is in view. */
export function resumeWalk() {
  const { game, carving, placing } = state;
  if (game?.walk.elapsed && !isBlank(game) && !document.hidden && !carving && !placing) game.walk.resume();
}

/** The time of a drawing that was cleared is kept for Undo, until this begins the next attempt.
 * @param {Game} game */
export function beginIfBlank(game) {
  if (isBlank(game)) game.walk.resetClock();
}

/** Stops the clock and stores the walk, before the player turns to something else. */
export function pauseWalk() {
  if (!state.game?.walk.running && saveTimer === 0) return;
  state.game?.walk.pause();
  saveGame();
}

/** While the pen is down this waits, as lifting it saves too. */
export function saveGame() {
  update();
  mergeStored();
  clearTimeout(saveTimer);
  saveTimer = 0;
  if (!state.game || state.game.ink.busy || state.round) return;
  const { sheet, ink, walk } = state.game;
  const work = { ...ink.saved(), walk: walk.saved(), tool: state.tool };
  const kept = saveWork(sheet.puzzle, work);
  synced = { text: storedText(sheet.puzzle), walk: JSON.stringify(work.walk) };
  if (!kept && !warned) toast(t("maze.not_kept"));
  warned = !kept;
  if (!state.day) save("maze.last", sheet.link);
}

/** Walks the token through cells. With none, it has met a wall.
 * @param {number[]} cells
 * @param {{ traced?: boolean }} [how] a finger leads the token, so the view must hold still */
export function move(cells, { traced = false } = {}) {
  if (!state.game || state.game.walk.finished) return;
  const { sheet, walk } = state.game;
  if (cells.length === 0) {
    play("bump");
    announce(`${t("maze.say.wall")} ${surroundings(state.game)}`);
    return;
  }
  beginIfBlank(state.game);
  const glide = { cells: [walk.here, ...cells], began: performance.now(), from: state.camera };
  walk.take(cells);
  state.round?.stepped?.(cells);
  const camera = traced ? state.camera : following(state.camera, state.viewport, sheet.centre(walk.here));
  update({ camera, glide: { ...glide, to: camera } });
  saveTimer ||= setTimeout(saveGame, SAVE_DELAY_MS);
  if (walk.finished) return finish(state.game);
  if (walk.here === sheet.goal) toast(t("maze.exercise.wrong_way"));
  play("step");
  if (!traced) announce(surroundings(state.game));
}

/** Stores a drawing that has changed, and ends the attempt if it now leads to the goal.
 * @param {Game} game
 * @param {Stroke[]} before */
export function judgeDrawing(game, before) {
  const { sheet, ink, walk } = game;
  const steps = stepsByPen(sheet, ink.strokes);
  if (steps > 0 && !walk.finished && stepsByPen(sheet, before) === 0) {
    walk.solveByPen(steps);
    update({ penResult: true });
    return finish(game);
  }
  if (steps === 0) {
    walk.penSteps = 0;
    update({ penResult: false });
  }
  if (isBlank(game)) walk.pause();
  else resumeWalk();
  saveGame();
}

/** @param {Game} game */
function finish(game) {
  play("clear");
  state.day?.record(game.walk.score);
  announce(Object.values(resultText(game)).join(" "));
  saveGame();
}

/** Once the way has been in view, every later result on this maze says so. */
export function notePeek() {
  if (!state.shown.solution && !state.shown.distances) return;
  state.game?.walk.peek();
  saveGame();
}

export function restartWalk() {
  if (!state.game) return;
  const { sheet, walk } = state.game;
  // The day's result is that of the whole attempt, so its steps and clock go on.
  const game = { ...state.game, walk: walk.restarted({ keepCount: state.day?.done === false }) };
  update({ game, glide: undefined, camera: following(state.camera, state.viewport, sheet.centre(sheet.start)) });
  announce(surroundings(game));
  saveGame();
}
