// Fits the board into the room there is. One that would be too small to touch follows the token.

/** @import { Pos } from "../types/wire.js" */
/** @import { Bounds } from "./grid.js" */

const LARGEST_CELL = 112;
const SMALLEST_TOUCHED_CELL = 44;
const SMALLEST_POINTED_CELL = 34;
/** Cells kept in sight beyond the followed one: the longest hint reaches two. */
const LOOK_AHEAD = 2.6;
/** Room for the board's rim, in pixels. */
const RIM = 5;
const touched = matchMedia("(pointer: coarse), (max-width: 600px), (max-height: 500px)");

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

export class Camera {
  #viewport;
  #board;
  #room = { width: 0, height: 0 };
  #columns = 1;
  #rows = 1;
  /** The cell size that the player chose, if any. 0 is the whole board. @type {number | null} */
  #chosen = null;
  #overview = false;
  /** The size that cells are laid out at. During a pinch they are only scaled, which is cheaper. */
  #laidOut = 0;
  #cell = 0;
  #x = 0;
  #y = 0;
  /** @type {Pos | null} */
  #followed = null;

  /**
   * @param {HTMLElement} viewport
   * @param {HTMLElement} board
   */
  constructor(viewport, board) {
    this.#viewport = viewport;
    this.#board = board;
    new ResizeObserver(() => this.#refit()).observe(viewport);
  }

  /**
   * @param {Bounds} bounds
   * @param {Pos | null} target
   * @param {boolean} overview prefers the whole board to cells large enough to touch
   */
  frame({ left, width: columns, height: rows }, target, overview) {
    /** @type {Pos | null} */
    const followed = target && [target[0] - left, target[1]];
    const moved = String(followed) !== String(this.#followed);
    this.#followed = followed;
    if (columns !== this.#columns || rows !== this.#rows || overview !== this.#overview) {
      if (overview !== this.#overview) this.#chosen = null;
      [this.#columns, this.#rows, this.#overview] = [columns, rows, overview];
      this.#refit();
    } else if (moved) {
      this.#follow();
      this.#place(true);
    }
  }

  /**
   * The cell under a point of the screen.
   * @type {(clientX: number, clientY: number) => Pos}
   */
  cellAt(clientX, clientY) {
    // The ground, since it is what the player sees even halfway through a scroll.
    const box = (this.#board.querySelector(".ground") ?? this.#board).getBoundingClientRect();
    const cell = box.width / this.#columns;
    return [Math.floor((clientX - box.left) / cell), Math.floor((clientY - box.top) / cell)];
  }

  /** @type {(dx: number, dy: number) => void} */
  pan(dx, dy) {
    this.#x += dx;
    this.#y += dy;
    this.#place(false);
  }

  /**
   * Zooms about a point of the screen. `settle` sharpens the result.
   * @type {(factor: number, clientX: number, clientY: number) => void}
   */
  pinch(factor, clientX, clientY) {
    const box = this.#viewport.getBoundingClientRect();
    const cell = clamp(this.#cell * factor, this.#whole(), LARGEST_CELL);
    const kept = 1 - cell / this.#cell;
    this.#chosen = this.#cell = cell;
    this.pan((clientX - box.left - RIM - this.#x) * kept, (clientY - box.top - RIM - this.#y) * kept);
  }

  settle() {
    this.#laidOut = this.#cell = Math.max(1, Math.floor(this.#cell));
    this.#board.style.fontSize = `${this.#cell}px`;
    this.#place(false);
  }

  /** @param {number} factor */
  zoom(factor) {
    this.#chosen = this.#cell * factor;
    this.#refit();
  }

  /** Switches between the whole board and cells large enough to play on. */
  toggleWhole() {
    this.#chosen = this.#cell > this.#whole() ? 0 : this.#smallest();
    this.#refit();
  }

  #smallest() {
    return touched.matches ? SMALLEST_TOUCHED_CELL : SMALLEST_POINTED_CELL;
  }

  #whole() {
    const { width, height } = this.#room;
    return Math.floor(Math.min(width / this.#columns, height / this.#rows, LARGEST_CELL));
  }

  #refit() {
    this.#room = { width: this.#viewport.clientWidth - 2 * RIM, height: this.#viewport.clientHeight - 2 * RIM };
    const wanted = this.#chosen ?? (this.#overview ? 0 : this.#smallest());
    this.#cell = Math.floor(clamp(wanted, this.#whole(), LARGEST_CELL));
    this.#follow();
    this.settle();
  }

  #follow() {
    if (!this.#followed) return;
    /** @type {(offset: number, index: number, room: number) => number} */
    const keepInSight = (offset, index, room) => {
      const margin = Math.min((LOOK_AHEAD + 0.5) * this.#cell, room / 2);
      const centre = (index + 0.5) * this.#cell;
      return clamp(offset, margin - centre, room - margin - centre);
    };
    this.#x = keepInSight(this.#x, this.#followed[0], this.#room.width);
    this.#y = keepInSight(this.#y, this.#followed[1], this.#room.height);
  }

  /** @param {boolean} glide */
  #place(glide) {
    const spareX = this.#room.width - this.#columns * this.#cell;
    const spareY = this.#room.height - this.#rows * this.#cell;
    this.#x = spareX >= 0 ? spareX / 2 : clamp(this.#x, spareX, 0);
    this.#y = spareY >= 0 ? spareY / 2 : clamp(this.#y, spareY, 0);
    const scale = this.#cell / (this.#laidOut || 1);
    this.#board.classList.toggle("gliding", glide);
    this.#board.style.transform = `translate(${Math.round(this.#x) + RIM}px, ${Math.round(this.#y) + RIM}px) scale(${scale})`;
    const beyond = { left: this.#x < -1, right: this.#x > spareX + 1, up: this.#y < -1, down: this.#y > spareY + 1 };
    for (const [side, more] of Object.entries(beyond)) this.#viewport.classList.toggle(`more-${side}`, more);
    this.#viewport.classList.toggle("zoomable", Math.max(this.#smallest(), this.#cell) > this.#whole());
  }
}
