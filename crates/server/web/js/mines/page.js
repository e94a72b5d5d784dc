// Holds the state, the session and the board together, and draws the one from the other.

/** @import { Mode } from "../types/wire.js" */
/** @import { Told } from "./state.js" */
import { t } from "../i18n.js";
import { play } from "../sound.js";
import { react } from "./feedback.js";
import { drawClock, drawHud } from "./hud.js";
import { drawLegend } from "./legend.js";
import { drawOutcome } from "./outcome.js";
import { control, part, setAttribute, show } from "./parts.js";
import { drawProof } from "./proof.js";
import { Session } from "./session.js";
import { elapsedOf, inPlay, newState } from "./state.js";
import { Table } from "./table.js";
import { drawNews, drawTools } from "./tools.js";
import { drawTutorial } from "./tutorial.js";

const MESSAGE_MS = 5000;
const TICK_MS = 200;

export class Page {
  #root = part("board");
  #table = new Table(this.#root);
  #frame = 0;
  #expiry = 0;
  #warned = false;
  board = this.#table.board;
  camera = this.#table.camera;

  /** @param {Mode} mode */
  constructor(mode) {
    this.state = newState(mode);
    this.session = new Session(this.state, {
      changed: () => this.drawSoon(),
      heard: (reply, before) => react(this, reply, before),
    });
    setInterval(() => this.state.told && this.#tick(this.state.told), TICK_MS);
  }

  /**
   * Shows a line under the board for a while.
   * @param {string} text
   * @param {"plain" | "warning"} [tone]
   * @param {boolean} [lasting]
   */
  say(text, tone = "plain", lasting = false) {
    this.state.message = { text, tone };
    this.drawSoon();
    clearTimeout(this.#expiry);
    if (lasting) return;
    this.#expiry = setTimeout(() => {
      this.state.message = null;
      this.drawSoon();
    }, MESSAGE_MS);
  }

  /**
   * Tells screen readers alone.
   * @param {string} text
   */
  announce(text) {
    part("announcer").textContent = text;
  }

  focusBoard() {
    this.#root.focus({ preventScroll: true });
  }

  /** Gathers the server's answers into the next frame. */
  drawSoon() {
    this.#frame ||= requestAnimationFrame(() => this.draw());
  }

  /** Input draws at once, so that the token answers in the frame of its key. */
  draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { state } = this;
    const { told } = state;
    show(part("play"), told);
    if (told || state.link !== "connecting") show(part("intro"), !told);
    setAttribute(control("start"), "aria-disabled", state.link !== "idle");
    drawNews(state);
    if (!told) return;

    const { stage, status } = told;
    setAttribute(part("play"), "data-showing", state.proof?.source ?? (status.paused ? "paused" : status.phase));
    drawHud(state, told);
    this.#tick(told);
    drawTools(state, told);
    drawLegend(state, told);
    drawTutorial(state);
    drawProof(state);
    drawOutcome(state, told);
    this.#table.draw(state, told, status.phase !== "playing" && !state.proof);
    const facts = { stage: stage.number, lives: status.supplies.lives, mines: stage.mines, phase: status.phase, pending: state.pending.length };
    for (const [name, value] of Object.entries(facts)) setAttribute(this.#root, `data-${name}`, value);
  }

  /** @param {Told} told */
  #tick(told) {
    const urgent = drawClock(told, elapsedOf(told));
    if (urgent && !this.#warned && inPlay(this.state)) {
      play("warn");
      this.say(t("game.say.hurry"), "warning");
    }
    this.#warned = urgent;
  }
}
