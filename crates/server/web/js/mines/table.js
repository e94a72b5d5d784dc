// The board under its camera, as both the play page and the replay page set it up.

/** @import { State, Told } from "./state.js" */
import { Board } from "./board.js";
import { Camera } from "./camera.js";
import { same } from "./grid.js";
import { part } from "./parts.js";
import { sceneOf } from "./scene.js";

export class Table {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.board = new Board(root, true);
    this.camera = new Camera(part("viewport"), root);
  }

  /**
   * @param {State} state
   * @param {Told} told
   * @param {boolean} overview
   */
  draw(state, told, overview) {
    const scene = sceneOf(state, told);
    this.board.draw(scene);
    const slide = state.proof?.slides[state.proof.index];
    // The coach's proof is followed until the player sets off for its step.
    const studied = slide && (slide.blast || same(state.proof?.from, scene.token)) ? (slide.hints[0] ?? slide.step) : null;
    const followed = state.cursor ?? studied ?? scene.token;
    this.camera.frame(scene.bounds, followed ?? null, overview);
  }
}
