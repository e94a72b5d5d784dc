// The player's drawing over the board. That of the latest stage is kept in this browser.
/** @import { Point } from "../geometry.js" */
/** @import { Drag } from "../gestures.js" */
/** @import { Pos } from "../types/wire.js" */
/** @import { Page } from "./page.js" */

import { svg } from "../dom.js";
import { Ink, between, isStroke } from "../ink.js";
import { load, save } from "../settings.js";
import { stageId } from "./state.js";

/** In hundredths of a cell. */
const WIDTH = 7;
const ERASER_RADIUS = 35;

/** @type {(at: Pos) => Point} */
const middleOf = ([x, y]) => [100 * x + 50, 100 * y + 50];

export class Pen {
  #page;
  #layer = svg("svg", { class: "overlay ink", viewBox: "0 0 100 100" });
  #stage = "";
  #ink = new Ink();
  /** @type {Ink["strokes"] | undefined} */
  #drawn;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
  }

  get canUndo() {
    return this.#ink.canUndo;
  }

  get strokes() {
    return this.#ink.strokes;
  }

  draw() {
    const { view, proof } = this.#page.state;
    if (!view) return;
    if (stageId(view) !== this.#stage) this.#open(stageId(view));
    if (view.status.paused || view.status.phase !== "playing" || proof) this.#layer.remove();
    else this.#page.board.cover(this.#layer);
    if (this.#drawn === this.#ink.strokes) return;
    this.#drawn = this.#ink.strokes;
    const d = this.#drawn.flatMap(({ pieces }) => pieces.map((piece) => `M${piece[0]}L${piece.join(" ")}`)).join("");
    this.#layer.replaceChildren(svg("path", { class: "ink-edge", d }), svg("path", { d }));
  }

  /** @type {(at: Point) => Drag} */
  press(at) {
    const { state, boardView } = this.#page;
    const erasing = state.tool === "eraser";
    /** @type {(point: Point) => Point} */
    const onBoard = (point) => {
      const [x, y] = boardView.pointAt(point);
      return [Math.round(100 * x), Math.round(100 * y)];
    };
    /** @type {NonNullable<Drag["move"]>} */
    const move = (to, from) => {
      if (erasing) this.#ink.erase(onBoard(from), onBoard(to), ERASER_RADIUS);
      else this.#ink.extend(onBoard(to));
      this.#page.drawSoon();
    };
    if (!erasing) this.#ink.begin("blue", WIDTH, onBoard(at));
    move(at, at);
    return { move, end: () => this.change("commit"), abandon: () => this.change("abandon") };
  }

  /** Draws or erases from the middle of one cell to that of another, for the keyboard. @type {(from: Pos, to: Pos) => void} */
  trace(from, to) {
    if (this.#page.state.tool === "eraser") {
      this.#ink.erase(middleOf(from), middleOf(to), 2 * ERASER_RADIUS);
    } else {
      this.#ink.begin("blue", WIDTH, middleOf(from));
      for (const point of between(middleOf(from), middleOf(to), 25)) this.#ink.extend(point);
    }
    this.change("commit");
  }

  /** @param {"commit" | "abandon" | "undo" | "clear"} how */
  change(how) {
    this.#ink[how]();
    save("mines.ink", { stage: this.#stage, strokes: this.#ink.strokes });
    this.#page.drawSoon();
  }

  /** @param {string} stage */
  #open(stage) {
    const stored = load("mines.ink", { stage: "", strokes: [] });
    this.#stage = stage;
    this.#ink = new Ink();
    if (stored.stage === stage && Array.isArray(stored.strokes)) this.#ink.merge({ strokes: stored.strokes.filter(isStroke) });
  }
}
