// All that a player has achieved: one set of names with bits that are only ever set, so copies merge without loss.
//
// Every page imports this, and so sends what the server still lacks. Streaks are derived from the set.

import { isEmbedded, isStatic, routeAddress } from "./hosting.js";
import { onReturn } from "./refresh.js";
import { askToPersist, load, save } from "./settings.js";

/** @typedef {Record<string, number>} Achievements */

export const MEDALS = { crossed: 1, cleared: 2, proved: 4 };
/** Of a day's board or maze. The first two are of the first attempt, and `later` is a finish at any other. */
export const DAY = { finished: 1, tried: 2, later: 4 };

const DAY_MS = 24 * 60 * 60 * 1000;
const LONGEST_STREAK = 3660;
/** The setting that holds the server's last answer. */
const ON_SERVER = "achievements.on-server";

/** What this page knows, which is all there is while storage is closed. @type {Achievements} */
let unsaved = {};
/** What the server has heard from this page. It keeps nothing for a visitor who is no player. @type {Achievements} */
let offered = {};
/** Once the player has left, an answer that was on its way must not bring theirs back. */
let hasLeft = false;

/** @type {(date: string, days: number) => string} */
export const addDays = (date, days) => new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/** @type {(...copies: Achievements[]) => Achievements} */
function merged(...copies) {
  /** @type {Achievements} */
  const all = {};
  for (const [name, bits] of copies.flatMap(Object.entries)) if (bits > 0 && bits === (bits | 0)) all[name] |= bits;
  return all;
}

/** The days that the last daily maze's own record counts in its streak. @returns {Achievements} */
function mazeDays() {
  const { date, streak } = load("maze.daily", { date: "", streak: 0 });
  const length = Number.isFinite(Date.parse(date)) ? Math.min(Number(streak) || 0, LONGEST_STREAK) : 0;
  return Object.fromEntries(Array.from({ length }, (_, back) => [`maze-${addDays(date, -back)}`, DAY.finished]));
}

export const achievements = () => merged(load("achievements", {}), mazeDays(), unsaved);

/** @param {Achievements} more */
function keep(more) {
  if (Object.keys(more).length === 0) return;
  const all = merged(achievements(), more);
  unsaved = save("achievements", all) ? {} : all;
  askToPersist();
}

/** Says whether they are stored. @type {(name: string, bits: number) => boolean} */
export function achieve(name, bits) {
  keep({ [name]: bits });
  sendNews();
  return !(name in unsaved);
}

function unsent() {
  const sent = merged(load(ON_SERVER, {}), offered);
  return Object.entries(achievements()).filter(([name, bits]) => bits & ~sent[name]);
}

/** Sends what is unsent and takes in the answer, which may be another player's than the last. @returns {Promise<boolean>} */
async function exchange() {
  if (isStatic || isEmbedded) return false;
  const news = Object.fromEntries(unsent());
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(news) };
  const theirs = await fetch(routeAddress("/api/player/achievements"), request)
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  if (!theirs || hasLeft) return false;
  offered = merged(offered, news, theirs);
  keep(theirs);
  save(ON_SERVER, theirs);
  return unsent().length === 0 || exchange();
}

/** A failure is made up for by the next call, on whichever page. */
const sendNews = () => void (unsent().length > 0 && exchange());

/** Merges both ways with the player on the server, and says whether that worked. */
export function syncAchievements() {
  offered = {};
  return exchange();
}

/** For a page that shows them: calls `draw` now, and whenever another tab or device has added to them. @param {() => void} draw */
export function watchAchievements(draw) {
  let drawn = "";
  const redraw = () => drawn !== (drawn = JSON.stringify(achievements())) && draw();
  const catchUp = () => (redraw(), exchange().then(redraw));
  addEventListener("storage", redraw);
  onReturn(catchUp);
  void catchUp();
}

/** For when the player leaves this browser. */
export function forgetAchievements() {
  [unsaved, hasLeft] = [{}, true];
  for (const name of ["achievements", ON_SERVER, "maze.daily"]) save(name, null);
}

/** The days in a row up to `today`. Until today's is tried, yesterday's streak is alive. @type {(game: "board" | "maze", today: string) => number} */
export function streakOf(game, today) {
  const all = achievements();
  const bitsOf = (/** @type {number} */ back) => all[`${game}-${addDays(today, -back)}`];
  const first = bitsOf(0) & (DAY.finished | DAY.tried) ? 0 : 1;
  let days = 0;
  while (bitsOf(first + days) & DAY.finished) days++;
  return days;
}

sendNews();
onReturn(sendNews);
