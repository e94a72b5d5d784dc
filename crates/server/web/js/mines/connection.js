// A socket that comes back by itself.

/** @import { Reply, Request } from "../types/wire.js" */

const PING_AFTER_MS = 20_000;
/** A socket that owes an answer for this long is taken for dead. */
const ANSWER_WITHIN_MS = 12_000;
const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 4_000;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #retry = 0;
  #ping = 0;
  #watchdog = 0;
  /** While the store is down the server holds every answer, so silence says nothing. */
  #held = false;
  #listener;

  /** @param {{ opened(): void, received(reply: Reply): void, lost(): void }} listener */
  constructor(listener) {
    this.#listener = listener;
    addEventListener("online", () => this.#retry && this.open());
  }

  /** Connects afresh, and keeps trying until `close`. */
  open() {
    this.close();
    const socket = new WebSocket(new URL("/api/socket", location.href.replace(/^http/, "ws")));
    this.#socket = socket;
    this.#held = false;
    this.#expectAnswer();
    socket.onopen = () => this.#listener.opened();
    socket.onclose = () => this.tryAgain();
    socket.onmessage = (message) => {
      const reply = /** @type {Reply} */ (JSON.parse(message.data));
      if (reply.type !== "error") this.#failures = 0;
      this.#quiet();
      this.#held = reply.type === "notice" && reply.notice === "store_down";
      this.#ping = setTimeout(() => this.send({ type: "ping" }), PING_AFTER_MS);
      this.#listener.received(reply);
    };
  }

  close() {
    this.#quiet();
    clearTimeout(this.#retry);
    this.#retry = 0;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * Drops the request if the socket is not open: the sender repeats what matters once it is.
   * @param {Request} request
   */
  send(request) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(request));
    this.#expectAnswer();
  }

  #expectAnswer() {
    if (!this.#held) this.#watchdog ||= setTimeout(() => this.tryAgain(), ANSWER_WITHIN_MS);
  }

  #quiet() {
    clearTimeout(this.#ping);
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
  }

  /** Gives this socket up, and opens another after a wait that grows with each failure. */
  tryAgain() {
    this.close();
    const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    // Spread out, so that a restarted server is not met by everyone at once.
    this.#retry = setTimeout(() => this.open(), wait * (0.5 + Math.random() / 2));
    this.#listener.lost();
  }
}
