// The strip above a room's round: the countdown, the time left and everybody's progress.
/** @import { Standing, Turn } from "../types/room.js" */

import { element, fill, find, setText, show } from "../dom.js";
import { pageAddress } from "../hosting.js";
import { clock, t } from "../i18n.js";
import { roomClock } from "../mines/transport.js";
import { play } from "../sound.js";
import { RoomWatch } from "./watch.js";

/** How long a player sees their own finish before the results take its place. */
const LINGER_MS = 2500;

const banner = find("[data-room]", HTMLElement);
const countdown = find("[data-countdown]", HTMLElement);
const track = find(".track", HTMLElement, banner);
const code = String(banner.dataset.room);
const round = Number(banner.dataset.round);
let leaving = 0;

export const watch = new RoomWatch(code, draw);
export const serverTime = () => watch.room && Math.round(watch.now);
roomClock.read = serverTime;

/** @param {number} delay */
export function backToLobby(delay = LINGER_MS) {
  leaving ||= setTimeout(() => location.replace(pageAddress(`/r/${code}`)), delay);
}

/** This round's place among the puzzles of homework. */
const puzzleIndex = () => (watch.room ? watch.room.puzzles.length - 1 - (watch.room.round - round) : 0);

/** @type {(player: Standing | undefined) => Turn | undefined} */
const turnOf = (player) => (player?.turns ? player.turns[puzzleIndex()] : player);

/** Undefined with no clock, and until the room knows that it has started. */
function timeLeft() {
  const end = watch.room?.pace === "own" ? turnOf(watch.me)?.ends_at : watch.room?.ends_at;
  return end ? watch.timeLeft(end) : undefined;
}

/** The player's time as the room counts it. @param {number} [stopped] stands in until the room has their finish */
export function elapsed(stopped) {
  const limit = watch.room?.limit_ms ?? 0;
  return turnOf(watch.me)?.time_ms ?? stopped ?? Math.max(0, limit - (timeLeft() ?? limit));
}

function draw() {
  const { room, me } = watch;
  if (!room && !watch.refusal) return;
  const turn = turnOf(me);
  const isHomework = room?.pace === "own";
  if (watch.refusal || !room || !turn || (!isHomework && room.round !== round)) return backToLobby(0);
  if (room.state === "ended" || (isHomework && turn.done)) backToLobby();
  const players = room.players.filter((player) => (isHomework ? player === me : player.presence === "seated" || player.begun));
  const left = timeLeft();
  const race = [
    turn.place ? t("room.your_place", { place: turn.place }) : t("room.round", { round: room.round_of_match }),
    t("room.done_count", { done: players.filter(({ place }) => place).length, count: players.length }),
  ];
  const facts = [
    me?.nickname,
    ...(isHomework ? [t("room.numbered", { number: puzzleIndex() + 1 })] : race),
    (room.stopped_until ?? 0) > watch.now && left !== undefined && t("room.stopped"),
    (room.puzzles[puzzleIndex()] ?? room.game) === "maze" && left !== undefined && clock(left / 1000),
  ];
  const ended = isHomework ? t("room.status.closed") : t("room.status.ended", { round: room.round_of_match });
  const status = room.state === "ended" ? ended : facts.filter(Boolean).join(" · ");
  setText(find("[data-race-status]", HTMLElement), watch.isConnected ? status : t("room.reconnecting"));
  banner.toggleAttribute("data-untimed", room.limit_ms === null);
  fill(track, String(players.map(({ seat }) => seat)), () => players.map(({ seat }) => element("i", { class: seat === me?.seat && "mine" })));
  track.querySelectorAll("i").forEach((dot, index) => {
    dot.style.left = `${10 * (turnOf(players[index])?.progress ?? 0)}%`;
    dot.style.top = `${(100 * (index + 0.5)) / players.length}%`;
  });
  const count = room.state === "running" && !isHomework ? Math.ceil((Number(room.starts_at) - watch.now) / 1000) : 0;
  if (count > 0 && countdown.textContent !== String(count)) play("tick");
  show(countdown, count > 0);
  setText(countdown, count > 0 ? String(count) : "");
}

setInterval(draw, 100);
