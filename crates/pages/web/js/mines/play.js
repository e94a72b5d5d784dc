// The play page: connects its keys, pointers and buttons to the game, and opens the run.

import { playsLocally } from "../api.js";
import { find, show } from "../dom.js";
import { isEmbedded, isServed } from "../hosting.js";
import { adjust, loudness, play } from "../sound.js";
import { COMMANDS } from "./commands.js";
import { same } from "./grid.js";
import { listenToKeys } from "./keyboard.js";
import { drawLessonCards } from "./lessons.js";
import { chord, isMaybe, nextMark, setMarks } from "./marking.js";
import { isPin, tap } from "./moves.js";
import { Page } from "./page.js";
import { part } from "./parts.js";
import { listenToBoard } from "./pointer.js";
import { listenToNavigation, rememberedRun } from "./revisit.js";
import { inPlay, isInking } from "./state.js";
import { webSocket } from "./transport.js";

const { mode: modeText = "", opening, run, companion } = part("game").dataset;
const mode = JSON.parse(modeText);
// The engine goes by the device's day.
if (playsLocally && mode.kind === "daily") delete mode.date;
// Without a server, one page stands for every link, every day and every board of the journey.
if (!isServed) {
  const query = new URLSearchParams(location.search);
  if (mode.kind === "practice") mode.link = location.search.slice(1);
  if (mode.kind === "past_daily") mode.date = query.get("date") ?? "";
  if (mode.kind === "journey") mode.number = Number(query.get("number") ?? 1) >>> 0;
  const named = mode.link ?? (mode.kind === "journey" ? `number=${mode.number}` : mode.date && `date=${mode.date}`);
  if (named) part("game").dataset.path = String(part("game").dataset.path).replace(/\?.*/, () => `?${named}`);
}
const engine = playsLocally ? await import("../local/engine.js") : undefined;
const underWay = await engine?.prepare(String(part("game").dataset.path));
// A room plays whichever round has come.
const remembered = underWay || isEmbedded || mode.kind === "room" ? undefined : rememberedRun(opening === "intro");
const { Companion } = companion ? await (companion.endsWith("puzzles.js") ? import("./puzzles.js") : import("./journey.js")) : {};
const page = new Page(mode, remembered ?? run, engine?.localTransport ?? webSocket);
page.companion = Companion && new Companion(page);
const { state } = page;
const volume = find("input[name=volume]", HTMLInputElement);

document.addEventListener("click", ({ target, detail }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (target === part("modes")) COMMANDS["close-modes"](page);
  if (!button || !state.view) return;
  page.boardView.stopWaiting();
  page.perform(() => COMMANDS[button.dataset.action ?? ""]?.(page, button));
  // After a click, even in the header, Space and Enter belong to the board again. A keyboard user keeps their place.
  const left = detail > 0 || button.getClientRects().length === 0;
  if (left && !button.matches("[data-menu]")) page.focusBoard();
});
for (const dialog of part("play").querySelectorAll("dialog")) dialog.addEventListener("close", () => page.focusBoard());

volume.valueAsNumber = loudness.volume;
volume.addEventListener("change", () => {
  adjust({ volume: volume.valueAsNumber, muted: false });
  play("item");
  page.draw();
});
volume.addEventListener("pointerup", () => setTimeout(() => page.focusBoard()));

listenToKeys(page);
listenToNavigation(page);
listenToBoard(page.boardView, {
  point(at) {
    if (same(at, state.pointed) || at === state.pointed) return;
    state.pointed = at;
    page.drawSoon();
  },
  tap: (at, aimed) => page.perform(() => tap(page, at, aimed)),
  brush(at, secondary) {
    const marks = (state.tool === "mark" || isMaybe(state.tool)) && !isPin(state, at);
    return secondary || marks ? nextMark(page, at, secondary ? "mark" : state.tool) : undefined;
  },
  chord: (at) => page.perform(() => chord(page, at)),
  draw: (at) => (isInking(state) && inPlay(state) ? (page.pen?.press(at) ?? {}) : undefined),
  paint(cells, mark) {
    state.cursor = null;
    page.perform(() => setMarks(page, cells, mark));
  },
});

// Like a board of the journey, one about an idea has no clock to be ready for.
const isIdeaLink = !isEmbedded && new URLSearchParams(mode.link).get("board") === "idea";
// Without a server the start screen cannot describe a link's board, and its author has just pressed Play.
const isFromEditor = !isServed && mode.kind === "practice" && /\/mines\/editor\b/.test(document.referrer);
drawLessonCards();
if (remembered || underWay) show(part("intro"), false);
if (remembered || (underWay && mode.kind !== "journey") || opening === "resume") page.session.resume(state.mode, state.run);
else if (opening === "start" || isIdeaLink || isFromEditor) void page.startScreen.start();
page.draw();
