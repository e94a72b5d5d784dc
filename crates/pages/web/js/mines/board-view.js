// The board under its camera, on the play page and the replay page. World units are cells.
//
// A board that would be too small to touch follows the token, but never while a finger is on it or may be about to
// land again.

/** @import { Camera, Move, Viewport } from "../camera.js" */
/** @import { Point } from "../geometry.js" */
/** @import { Pos } from "../types/wire.js" */
/** @import { State, ServerView } from "./state.js" */
import { confined, fit, following, moved, toScreen, toWorld } from "../camera.js";
import { show } from "../dom.js";
import { clamp, gap } from "../geometry.js";
import { Board } from "./board.js";
import { same } from "./grid.js";
import { part } from "./parts.js";
import { sceneOf } from "./scene.js";

const LARGEST_CELL = 112;
/** Cells kept in sight from the middle of the followed one: the longest hint reaches two. */
const LOOK_AHEAD = 3.1;
/** Room for the board's rim, in pixels. */
const RIM = 5;
/** Room for the walker's head above the top row, and boots below the last, in cells. */
const [HEAD, BOOTS] = [0.3, 0.08];
/** How long the camera waits after a tap, for the second of a double tap. */
const WAIT_MS = 350;
/** As in play.css. */
const GLIDE_MS = 240;
/** How far inside the viewport's edge the middle of each arrow lies. */
const [PIN_INSET, GOAL_INSET] = [26, 20];
const touchScreen = matchMedia("(pointer: coarse), (max-width: 600px), (max-height: 500px)");
const smallestCell = () => (touchScreen.matches ? 44 : 34);

export class BoardView {
  #frame = part("viewport");
  #root = part("board");
  board = new Board(this.#root, true);
  /** @type {Viewport} */
  #viewport = { width: 1, height: 1, bounds: [0, 0, 1, 1], margin: RIM, maxScale: LARGEST_CELL };
  /** @type {Camera} */
  #camera = { scale: 1, x: 0, y: 0 };
  /** The cell size that the player chose, if any. 0 is the whole board. @type {number | null} */
  #chosen = null;
  /** The size that cells are laid out at. During a pinch they are only scaled, which is cheaper. */
  #laidOut = 1;
  #shown = { layout: "", window: "", overview: false, left: 0 };
  /** Cells to keep in sight. The last matters most. @type {Pos[]} */
  #followed = [];
  /** @type {Pos | null} */
  #pin = null;
  /** @type {Pos | null} */
  #goal = null;
  /** The frame's size, kept so that a step forces no layout. @type {Point} */
  #room = [1, 1];
  /** While set, the camera is waiting, and `owed` says whether it has to catch up afterwards. @type {{ owed: boolean } | null} */
  #waiting = null;
  /** @type {Promise<typeof import("./effects.js")> | undefined} */
  #effects;
  #waitTimer = 0;
  #sharpenTimer = 0;
  /** Where the board was before it last moved by itself. */
  #slide = { camera: this.#camera, left: 0, until: 0 };

  constructor() {
    new ResizeObserver(() => this.#resize()).observe(this.#frame);
    part("pin-arrow").addEventListener("click", () => this.#pin && this.#place(this.#keepInSight(this.#camera, [this.#pin]), true));
  }

  /**
   * @param {State} state
   * @param {ServerView} view
   * @param {boolean} overview prefers the whole board to cells large enough to touch
   */
  draw(state, view, overview) {
    const scene = sceneOf(state, view);
    this.board.draw(scene);
    const { left, width, height } = scene.bounds;
    const { proof } = state;
    const slide = proof?.slides[proof.index];
    // The coach's proof is followed until the player sets off for its step.
    const studied = slide && (slide.blast || same(proof.from, scene.token)) ? [slide.step, slide.decided[0], slide.hints[0]] : [];
    if (proof?.source === "coach" && slide?.step) studied.reverse();
    const followed = (state.cursor ? [state.cursor] : [scene.token, ...studied]).flatMap((at) => (at ? [at] : []));

    const layout = [scene.id, width, height, overview, state.legendOpen, state.lesson, state.notesOpen, view.status.paused].join();
    const before = { ...this.#shown, followed: String(this.#followed), pin: this.#pin };
    this.#followed = followed;
    this.#pin = slide?.step ?? null;
    this.#goal = scene.goal ?? null;
    Object.assign(this.#shown, { layout, overview, left });
    if (layout !== before.layout) {
      if (overview !== before.overview) this.#chosen = null;
      this.#viewport = { ...this.#viewport, bounds: [0, -HEAD, width, height + BOOTS] };
      this.#refit();
      return;
    }
    if (left !== before.left) this.#slide = { camera: this.#camera, left: before.left, until: performance.now() + GLIDE_MS };
    if (left !== before.left || String(followed) !== before.followed) this.#follow();
    if (this.#pin !== before.pin) this.#drawArrows();
  }

  /** Plays an effect. They are fetched when first wanted, and the game is whole without them. @param {(effects: typeof import("./effects.js")) => void} [use] */
  withEffects(use) {
    (this.#effects ??= import("./effects.js")).then(use, () => {});
  }

  /** Whether part of the board is out of sight. */
  get overflows() {
    return this.#camera.scale > fit(this.#viewport).scale;
  }

  get cellSize() {
    return this.#camera.scale;
  }

  /** The cell that is seen under a point of the viewport. @type {(point: Point) => Pos} */
  cellAt(point) {
    const [x, y] = this.pointAt(point);
    return [Math.floor(x), Math.floor(y)];
  }

  /** The same in fractions of a cell, and true even halfway through a slide. @type {(point: Point) => Point} */
  pointAt([x, y]) {
    const frame = this.#frame.getBoundingClientRect();
    const ground = (this.#root.querySelector(".ground") ?? this.#root).getBoundingClientRect();
    const size = ground.width / this.#viewport.bounds[2];
    return [(x + frame.left - ground.left) / size, (y + frame.top - ground.top) / size];
  }

  /**
   * Whether the cell under a point slid there too lately for the player to have aimed at it.
   * @param {Point} point
   */
  justSlidTo(point) {
    const { camera, left, until } = this.#slide;
    const [x, y] = toWorld(camera, point);
    return performance.now() < until && !same([Math.floor(x) + left, Math.floor(y)], this.cellAt(point));
  }

  /** Holds the camera while a pointer is down, and for a moment after. @param {boolean} down */
  touching(down) {
    clearTimeout(this.#waitTimer);
    const waiting = (this.#waiting ??= { owed: false });
    if (down) return;
    this.#waitTimer = setTimeout(() => {
      if (waiting.owed) this.#slide = { camera: this.#camera, left: this.#shown.left, until: performance.now() + GLIDE_MS };
      this.stopWaiting();
    }, WAIT_MS);
  }

  /** For when the player has turned from the board to a key or a button. */
  stopWaiting() {
    const owed = this.#waiting?.owed;
    clearTimeout(this.#waitTimer);
    this.#waiting = null;
    if (owed) this.#follow();
  }

  /** @param {Move} move */
  look(move) {
    if (this.#waiting) this.#waiting.owed = false;
    this.#place(moved(this.#camera, this.#viewport, move), false);
    if (this.#camera.scale === this.#laidOut) return;
    this.#chosen = this.#camera.scale;
    clearTimeout(this.#sharpenTimer);
    this.#sharpenTimer = setTimeout(() => this.#place(this.#layOut(), false), 150);
  }

  /** @param {number} factor */
  zoom(factor) {
    this.#chosen = this.#camera.scale * factor;
    this.#refit();
  }

  /** Switches between the whole board and cells large enough to play on. */
  toggleWhole() {
    this.#chosen = this.overflows ? 0 : smallestCell();
    this.#refit();
  }

  /** Room that a card has once taken stays kept for it, so that the board does not move each time it comes and goes. */
  #resize() {
    const { clientWidth: width, clientHeight: height } = this.#frame;
    this.#room = [width, height];
    const bottom = toScreen(this.#camera, [0, this.#viewport.bounds[3]])[1] + RIM;
    if (width !== this.#viewport.width || `${innerWidth} ${innerHeight}` !== this.#shown.window) this.#refit();
    else if (height < Math.min(bottom, this.#viewport.height)) {
      this.#viewport = { ...this.#viewport, height };
      this.#follow();
    }
    this.#drawArrows();
  }

  #refit() {
    this.#shown.window = `${innerWidth} ${innerHeight}`;
    const [width, height] = (this.#room = [this.#frame.clientWidth, this.#frame.clientHeight]);
    this.#viewport = { ...this.#viewport, width, height };
    this.#place(this.#keepInSight(this.#layOut(), this.#followed), false);
  }

  #follow() {
    if (this.#waiting) this.#waiting.owed = true;
    else this.#place(this.#keepInSight(this.#layOut(), this.#followed), true);
  }

  /** Gives cells a whole number of pixels, which keeps their edges sharp. */
  #layOut() {
    const wanted = this.#chosen ?? (this.#shown.overview ? 0 : smallestCell());
    const scale = Math.max(1, Math.floor(clamp(wanted, fit(this.#viewport).scale, LARGEST_CELL)));
    if (scale !== this.#laidOut) this.#root.style.fontSize = `${scale}px`;
    this.#laidOut = scale;
    return confined({ ...this.#camera, scale }, this.#viewport);
  }

  /** @type {(camera: Camera, cells: Pos[]) => Camera} */
  #keepInSight(camera, cells) {
    // Among several, each asks for less room, so that more of them fit.
    const clearance = RIM + camera.scale * (cells.length > 1 ? 1.5 : LOOK_AHEAD);
    return cells.reduce((next, at) => following(next, this.#viewport, this.#middleOf(at), clearance), camera);
  }

  /** @type {(at: Pos) => Point} */
  #middleOf([x, y]) {
    return [x - this.#shown.left + 0.5, y + 0.5];
  }

  /** @type {(camera: Camera, glide: boolean) => void} */
  #place(camera, glide) {
    const { width, height, bounds } = this.#viewport;
    const { scale, x, y } = (this.#camera = camera);
    this.#root.classList.toggle("gliding", glide);
    this.#root.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${scale / this.#laidOut})`;
    const [right, bottom] = toScreen(camera, [bounds[2], bounds[3]]);
    const beyond = { left: x < 0, right: right > width, up: y < 0, down: bottom > height };
    for (const [side, more] of Object.entries(beyond)) this.#frame.classList.toggle(`more-${side}`, more);
    this.#frame.classList.toggle("zoomable", Math.max(smallestCell(), scale) > fit(this.#viewport).scale);
    this.#drawArrows();
  }

  #drawArrows() {
    this.#point(part("pin-arrow"), this.#pin, PIN_INSET);
    this.#point(part("goal-arrow"), same(this.#goal, this.#pin) ? null : this.#goal, GOAL_INSET);
  }

  /** Points from the edge of the viewport to a cell that is out of sight. @type {(arrow: HTMLElement, at: Pos | null, inset: number) => void} */
  #point(arrow, at, inset) {
    if (!at) return show(arrow, false);
    const cell = toScreen(this.#camera, this.#middleOf(at));
    /** @type {(by: number) => Point} */
    const nearest = (by) => [clamp(cell[0], by, this.#room[0] - by), clamp(cell[1], by, this.#room[1] - by)];
    const [x, y] = nearest(inset);
    show(arrow, gap(cell, nearest(0)) > 0);
    arrow.style.translate = `${x}px ${y}px`;
    arrow.style.setProperty("--towards", `${Math.atan2(cell[1] - y, cell[0] - x)}rad`);
  }
}
