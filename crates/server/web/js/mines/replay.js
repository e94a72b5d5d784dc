// The replay page: plays a finished run's frames on the same board.

/** @import { Replay, RunInfo } from "../types/wire.js" */
import { request } from "../api.js";
import { find } from "../dom.js";
import { t } from "../i18n.js";
import { absorb } from "./grid.js";
import { drawClock, drawHud } from "./hud.js";
import { isForThePage } from "./keyboard.js";
import { headline } from "./outcome.js";
import { calm, control, part, setAttribute, setText, show } from "./parts.js";
import { listenToPointers } from "./pointer.js";
import { drawProof, fetchReview, toggleReview, turnProof } from "./proof.js";
import { newState } from "./state.js";
import { Table } from "./table.js";

/** How long the end of a stage stays up before the next begins, on the replay's clock. */
const REST_MS = 1500;

const id = part("game").dataset.run ?? "";
const scrubber = find("input[name=moment]", HTMLInputElement);
const stages = find("select[name=stage]", HTMLSelectElement);
const speeds = find("select[name=speed]", HTMLSelectElement);
const table = new Table(part("board"));
const state = newState({ kind: "campaign" });
const reel = {
  run: /** @type {RunInfo | null} */ (null),
  replay: /** @type {Replay | null} */ (null),
  review: state.review,
  index: -1,
  time: 0,
  playing: false,
};

/** @type {(path: string) => Promise<any>} */
const get = (path) => request("GET", `/api/runs/${id}${path}`);

/** @param {unknown} error */
function fail(error) {
  setText(part("news"), error instanceof Error ? error.message : String(error));
  reel.playing = false;
  draw();
}

/** @param {number} number */
async function load(number) {
  stages.value = String(number);
  reel.replay = null;
  const replay = await get(`/stages/${number}`);
  if (stages.value !== String(number)) return;
  Object.assign(reel, { replay, review: null, index: -1 });
  scrubber.max = String(replay.frames.length - 1);
  jump(0);
  void fetchReview(id, number).then((review) => {
    if (reel.replay === replay) reel.review = review;
    draw();
  });
}

/** Brings the board to a frame. Frames are changes, so going back starts over. @param {number} index */
function seek(index) {
  const { run, replay } = reel;
  const frame = replay?.frames[index];
  if (!run || !replay || !frame) return;
  const onward = reel.index >= 0 && index >= reel.index;
  const cells = onward && state.told ? state.told.cells : new Map();
  for (const passed of replay.frames.slice(onward ? reel.index + 1 : 0, index + 1)) {
    absorb(cells, passed.cells, passed.status.window?.left ?? 0);
  }
  // A pause hid the board from the player. It need not hide it from us.
  state.told = { run, stage: replay.stage, status: { ...frame.status, paused: false }, cells, n: frame.n, at: 0 };
  state.proof = null;
  reel.index = index;
}

/** @param {number} index */
function jump(index) {
  seek(index);
  reel.time = state.told?.status.elapsed_ms ?? 0;
  draw();
}

const atEnd = () => reel.index + 1 === reel.replay?.frames.length;
const nextStage = () => (stages.selectedIndex + 1 < stages.length ? Number(stages.value) + 1 : null);

function draw() {
  const { told } = state;
  setAttribute(control("play"), "data-playing", reel.playing);
  setText(part("play-label"), t(reel.playing ? "game.replay.pause" : "game.replay.play"));
  if (!told) return;
  state.review = atEnd() ? reel.review : null;
  scrubber.value = String(reel.index);
  drawHud(state, told);
  drawClock(told, atEnd() ? told.status.elapsed_ms : reel.time);
  drawProof(state);
  table.draw(state, told, !state.proof);
  show(control("review"), reel.review?.blasts.length && !state.proof);
  setText(part("news"), told.status.phase === "playing" ? "" : headline(told));
  show(part("transport"), true);
}

/** @param {number} passed milliseconds on the replay's clock */
function advance(passed) {
  const frames = reel.replay?.frames;
  if (!frames) return;
  reel.time += passed;
  for (let next; (next = frames[reel.index + 1]) && next.status.elapsed_ms <= reel.time; ) {
    seek(reel.index + 1);
    for (const event of next.events) if (event.kind === "blast" || event.kind === "item") table.board.flash(event.at, event.kind);
  }
  const following = nextStage();
  if (atEnd() && !following) reel.playing = false;
  else if (atEnd() && following && reel.time > (frames.at(-1)?.status.elapsed_ms ?? 0) + REST_MS) load(following).catch(fail);
  draw();
}

let ticker = 0;

function togglePlay() {
  reel.playing = !reel.playing;
  state.proof = null;
  if (reel.playing && atEnd() && !nextStage()) load(1).catch(fail);
  let last = performance.now();
  const tick = () => {
    if (!reel.playing) return;
    const now = performance.now();
    // A hidden tab gets no frames, and should not come back to a replay that has run on without it.
    advance(Math.min(now - last, 250) * Number(speeds.value));
    last = now;
    ticker = requestAnimationFrame(tick);
  };
  cancelAnimationFrame(ticker);
  tick();
}

/** @param {number} index */
function scrub(index) {
  reel.playing = false;
  jump(index);
}

/** @type {Record<string, () => void>} */
const COMMANDS = {
  play: togglePlay,
  review() {
    if (!reel.review?.blasts.length) return;
    scrub(Number(scrubber.max));
    toggleReview(state);
  },
  "proof-back": () => (state.proof ? turnProof(state, -1) : scrub(reel.index - 1)),
  "proof-on": () => (state.proof ? turnProof(state, 1) : scrub(reel.index + 1)),
  "proof-close": () => void (state.proof = null),
};
/** @type {Record<string, string>} */
const KEYS = { Space: "play", KeyV: "review", ArrowLeft: "proof-back", ArrowRight: "proof-on", Escape: "proof-close" };

for (const [name, command] of Object.entries(COMMANDS)) {
  control(name).addEventListener("click", () => {
    command();
    draw();
  });
}
document.addEventListener("keydown", (event) => {
  const command = COMMANDS[KEYS[event.code] ?? ""];
  if (!command || !isForThePage(event)) return;
  event.preventDefault();
  command();
  draw();
});
scrubber.addEventListener("input", () => scrub(scrubber.valueAsNumber));
stages.addEventListener("change", () => load(Number(stages.value)).catch(fail));
listenToPointers(part("viewport"), table.camera, {
  point(at) {
    state.pointed = at;
    draw();
  },
});

try {
  const summary = await get("");
  reel.run = summary.run;
  for (let number = 1; number <= summary.replays; number++) {
    stages.add(new Option(t("game.replay.stage", { number }), String(number)));
  }
  show(part("stages"), summary.replays > 1);
  await load(1);
  if (!calm.matches) togglePlay();
} catch (error) {
  fail(error);
}
