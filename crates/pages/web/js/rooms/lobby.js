// A room's own page: joining, the owner's controls, and the way into each round.
/** @import { RoomNews } from "../types/room.js" */

import { request } from "../api.js";
import { ask } from "../confirm.js";
import { copy, element, fill, find, icon, setText, show, toast } from "../dom.js";
import { routeAddress } from "../hosting.js";
import { clock, t } from "../i18n.js";
import { control, part } from "../mines/parts.js";
import { arm } from "../press-guard.js";
import { freshPage } from "../refresh.js";
import { field, nameFields, puzzleFields } from "./choices.js";
import { moment, postAsPlayer } from "./common.js";
import { keepFitted } from "./projector.js";
import { drawRemoved, drawSeat } from "./seat.js";
import { drawHomework, drawMembers, drawPodium, isRanked, roundOf } from "./standings.js";
import { RoomWatch } from "./watch.js";

const root = find("[data-lobby]", HTMLElement);
const { code = "", address = "", suggestion } = root.dataset;
const ROUTE = `/api/rooms/${code}`;
const query = new URLSearchParams(location.search);
const isProjector = query.has("projector");
const watch = new RoomWatch(code, draw);
const isHomework = () => watch.room?.pace === "own";
const dialog = find("dialog", HTMLDialogElement, root);
const lock = field(root, "locked");
const form = (/** @type {string} */ name) => find(`[data-form=${name}]`, HTMLFormElement);
const puzzles = puzzleFields(form("puzzle"), isHomework);
const names = nameFields(form("names"), showProblem);
const ownName = field(form("join"), "nickname");
const memberName = field(dialog, "nickname");
const listedName = find("select", HTMLSelectElement, dialog);
const notYou = element("p", { class: "muted" });
find("h2", HTMLElement, dialog).after(notYou);

/** The round that the player has stepped out of, and is not sent back into. @type {number | undefined} */
let skipped;
/** Whose name the dialog shows. */
let edited = { seat: 0, nickname: "" };
/** The settings that the form was last filled with. */
let settings = "";
/** Whether the room had begun, and the device's seat, as last drawn. */
let scene = "";
let isBusy = false;

/** @type {(path: string, body?: unknown) => Promise<RoomNews>} */
const post = (path, body) => request("POST", `${ROUTE}/${path}`, body);

/** @param {{ message: string }} error */
function showProblem({ message }) {
  const problem = dialog.open ? find(".problem", HTMLElement, dialog) : part("problem");
  problem.textContent = message;
  if (message) problem.scrollIntoView({ block: "nearest" });
}

/** One request at a time, with any refusal shown. @type {(work: () => Promise<unknown>) => Promise<void>} */
async function perform(work) {
  if (isBusy) return;
  isBusy = true;
  showProblem({ message: "" });
  await work().catch(showProblem);
  isBusy = false;
}

/** @param {RoomNews} room */
function statusOf({ state, round_of_match: round, you, locked, names: naming, ends_at: end }) {
  const { me } = watch;
  if (!watch.isConnected) return t("room.reconnecting");
  if (isHomework() && state === "ended") return t("room.status.closed");
  if (!me && !you.is_owner && !isProjector) return t(`room.status.${locked ? "locked" : { typed: "open", list: "pick", generated: "generated" }[naming]}`);
  if (state === "waiting" && isProjector) return t(locked ? "room.status.ready" : "room.status.projector");
  if (state === "waiting") return t(`room.status.${you.is_owner ? (isHomework() ? "homework_ready" : "ready") : "waiting"}`);
  if (isHomework()) return t("room.homework_until", { date: moment(Number(end)) });
  if (state === "running" && me?.done && !me.begun && !isProjector) return t("room.status.sits_out");
  return t(`room.status.${state}`, { round });
}

function drawClock() {
  const { state, starts_at: start, ends_at: end } = watch.room ?? {};
  const untilStart = Math.ceil(((start ?? 0) - watch.now) / 1000);
  setText(part("clock"), state !== "running" || isHomework() ? "" : untilStart > 0 ? String(untilStart) : clock(watch.timeLeft(end ?? 0) / 1000));
}

/** @param {RoomNews} room */
function drawControls(room) {
  const { state, you } = room;
  show(part("rounds"), you.is_owner && !(isHomework() && state === "ended"));
  show(control("start"), state !== "running");
  setText(find("span", HTMLElement, control("start")), t(isHomework() ? "room.open" : state === "ended" ? "room.next_round" : "room.start"));
  show(control("rematch"), state === "ended");
  show(control("end"), state === "running");
  setText(control("end"), t(isHomework() ? "room.close" : "room.end"));
  show(part("settings"), you.is_owner && !isProjector);
  show(part("downloads"), room.round > 0);
  show(part("change"), !isHomework() || state === "waiting");
  setText(part("expiry"), t("room.expiry", { date: moment(room.expires_at) }));
  /** @type {(_: unknown, index: number) => HTMLElement} */
  const earlier = (_, index) =>
    element("a", { class: "button", href: routeAddress(`${ROUTE}/results.csv?match=${index + 1}`) }, icon("download"), t("room.results.earlier", { number: index + 1 }));
  fill(part("matches"), String(room.matches), () => Array.from({ length: room.matches - 1 }, earlier));
  if (!isBusy) lock.checked = room.locked;
  if (settings === `${room.minutes} ${room.clock}`) return;
  settings = `${room.minutes} ${room.clock}`;
  field(form("puzzle"), "minutes").valueAsNumber = room.minutes;
  field(form("puzzle"), "clock").checked = room.clock;
  puzzles.draw();
}

function draw() {
  const { room, me, refusal } = watch;
  if (refusal) {
    setText(part("status"), refusal);
    root.dataset.state = "refused";
  }
  if (!room || refusal) return;
  const { state, round, players, you } = room;
  const canPlay = watch.hasTurn && !isProjector;
  skipped ??= query.has("watch") ? round : 0;
  if (canPlay && round !== skipped) {
    skipped = round;
    location.replace(String(control("enter").getAttribute("href")));
  }
  if (root.dataset.state !== state) arm(part("rounds"));
  Object.assign(root.dataset, { state, role: you.is_owner ? "owner" : "guest" });
  root.toggleAttribute("data-racing", state === "ended" || (state === "running" && !isHomework()));
  setText(part("room-title"), room.title || t("room.code"));
  setText(part("status"), statusOf(room));
  drawClock();
  drawSeat(room, me, isProjector);
  drawControls(room);
  show(control("enter"), canPlay);
  show(control("projector"), you.is_owner || !me);
  drawHomework(part("homework"), room, (!isProjector && me?.turns) || []);
  setText(part("count"), t(isRanked(room) ? "room.totals" : "room.count", { count: players.length }));
  show(part("empty"), players.length === 0 && (you.is_owner || isProjector));
  const absent = (room.free_names ?? []).filter((name) => players.every(({ nickname }) => nickname !== name));
  show(part("absent"), you.is_owner && !isProjector && absent.length > 0);
  setText(part("absent"), t("room.absent", { count: absent.length, names: absent.join(", ") }));
  drawMembers(part("players"), room, isProjector);
  drawPodium(part("podium"), room);
  drawRemoved(isProjector ? [] : you.removed);
  const solved = state !== "ended" ? [] : isHomework() ? room.puzzles.map((_, index) => roundOf(room, index)) : [round];
  const picture = (/** @type {number} */ number) => element("img", { src: routeAddress(`${ROUTE}/rounds/${number}/answer`), alt: t("room.answer.about") });
  show(part("answer"), solved.length);
  fill(find("div", HTMLElement, part("answer")), String(solved), () => solved.map(picture));
  followScene(`${state === "waiting"} ${me?.seat}`);
}

/** On a phone the cards then change size and place, which can take what to do next off the screen. @param {string} next */
function followScene(next) {
  if (scene && scene !== next) part("status").scrollIntoView({ block: "nearest" });
  scene = next;
}

/** @type {(name: string, values?: Record<string, string>) => Promise<boolean>} */
const agreed = (name, values) => ask(name, { question: t(`room.${name}.question`, values), warning: t(`room.${name}.warning`), yes: t(`room.${name}.yes`) });

/** Asks, and then acts unless another round has come meanwhile. @type {(name: string, path: string) => Promise<void>} */
async function confirmed(name, path) {
  const { round } = watch.room ?? {};
  if ((await agreed(name)) && watch.room?.round === round) await perform(() => post(path));
}

/** @param {{ nickname?: string, seat?: number }} who */
async function join(who) {
  await postAsPlayer(`${ROUTE}/join`, who, suggestion);
  ownName.value = "";
  watch.reconnect();
}

/** @param {number | undefined} seat */
function openDialog(seat) {
  const { room } = watch;
  const member = room?.players.find((player) => player.seat === seat);
  if (!room || !member) return;
  const picks = room.names === "list" && !room.you.is_owner;
  edited = member;
  memberName.value = member.nickname;
  listedName.replaceChildren(...(picks ? [member.nickname, ...(room.free_names ?? [])] : []).map((name) => new Option(name, name)));
  for (const node of [memberName, listedName]) show(/** @type {HTMLElement} */ (node.parentElement), picks === (node === listedName));
  setText(find("h2 bdi", HTMLElement, dialog), member.nickname);
  setText(notYou, t("room.not_you", { name: member.nickname }));
  show(notYou, !room.you.is_owner && room.round > 0);
  show(part("discipline"), room.you.is_owner);
  show(control("free"), member.presence === "seated");
  find(".problem", HTMLElement, dialog).textContent = "";
  dialog.showModal();
}

/** For when the button that had the focus is about to go. */
const focusList = () => part("count").focus({ preventScroll: true });

/** @type {Record<string, (button: HTMLElement) => unknown>} */
const ACTIONS = {
  copy: () => copy(new URL(address, location.href).href),
  start: () => perform(() => post("start")),
  rematch: () => confirmed("rematch", "rematch"),
  end: () => confirmed(isHomework() ? "close" : "end", "end"),
  pick: ({ ariaDisabled, dataset }) => ariaDisabled === "true" || perform(() => join({ nickname: dataset.name })),
  return: ({ dataset }) => perform(() => join({ seat: Number(dataset.earlier) })),
  correct: () => openDialog(watch.me?.seat),
  leave: () => perform(() => post(`players/${watch.me?.seat}/leave`)),
  edit: (button) => openDialog(Number(button.closest("li")?.dataset.seat)),
  close: () => dialog.close(),
  free: () => perform(() => post(`players/${edited.seat}/leave`).then(() => dialog.close())),
  async remove() {
    const { seat, nickname: name } = edited;
    dialog.close();
    if (await agreed("remove", { name })) await perform(() => request("DELETE", `${ROUTE}/players/${seat}`).then(focusList));
  },
  restore: ({ dataset }) => perform(() => post(`players/${dataset.removed}/restore`).then(focusList)),
  unblock: ({ dataset }) => perform(() => post(`players/${dataset.removed}/leave`).then(focusList)),
};

/** @type {Record<string, () => Promise<unknown>>} */
const FORMS = {
  join: () => join({ nickname: ownName.value || undefined }),
  async member() {
    const nickname = listedName.value || memberName.value;
    if (nickname !== edited.nickname) await post(`players/${edited.seat}`, { nickname });
    dialog.close();
  },
  async puzzle() {
    await post("settings", puzzles.read());
    toast(t("room.changed"));
    setText(part("chosen"), (await freshPage())?.querySelector("[data-part=chosen]")?.textContent ?? "");
  },
  names: () => post("settings", names()).then(() => toast(t("room.saved"))),
};

root.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (button) ACTIONS[button.dataset.action ?? ""]?.(button);
});
root.addEventListener("submit", (event) => {
  event.preventDefault();
  void perform(FORMS[String(/** @type {HTMLElement} */ (event.target).dataset.form)]);
});
lock.addEventListener("change", () => perform(() => post("settings", { locked: lock.checked })));
document.body.classList.toggle("projector", isProjector);
if (isProjector) keepFitted(part("players"));
show(part("loopback"), /^(localhost|127\.|0\.0\.0\.0|\[::1\])/.test(new URL(address, location.href).hostname));
setInterval(drawClock, 200);
