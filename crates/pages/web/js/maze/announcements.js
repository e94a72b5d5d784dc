// The walk in words, for the page and for screen readers.

import { find } from "../dom.js";
import { clock, number, t } from "../i18n.js";
import { DIRECTIONS, claim } from "./compass.js";

/** @import { Game } from "./state.js" */
/** @import { Score } from "./walk.js" */

/** @param {string} text */
export function announce(text) {
  // A new node each time, so that the same words are said again.
  find("[data-announce]", HTMLElement).replaceChildren(text);
}

/** Where the token stands, which keys lead on, and which way the goal lies.
 * @param {Game} game */
export function surroundings({ sheet, walk }) {
  const ways = walk.ways();
  /** @type {(direction: number) => string} */
  const named = (direction) => t(`maze.direction.${DIRECTIONS[direction].name}`);
  const open = claim(ways.map((way) => way.bearing)).map((direction, way) =>
    ways[way].back ? t("maze.say.back", { direction: named(direction) }) : `${named(direction)} ${sheet.exercise?.labels[ways[way].cells[0]] ?? ""}`.trim(),
  );
  const place = walk.here === sheet.start ? "start" : (["dead_end", "corridor"][ways.length - 1] ?? "junction");
  const goal = Math.round(sheet.bearingTo(walk.here, sheet.centre(sheet.goal)) / 45 + 8) % 8;
  const said = t("maze.say.place", { place: t(`maze.say.${place}`), ways: open.join(", "), goal: named(goal) });
  return `${questionAt(sheet, walk.here)} ${said}`.trim();
}

/** What an exercise's cell says, in full if that is a question's number. @type {(sheet: Game["sheet"], cell: number) => string} */
export function questionAt({ exercise }, cell) {
  const label = exercise?.labels[cell] ?? "";
  return (label && exercise?.questions.find((question) => question.startsWith(`${label} `))) || label;
}

/** @param {Score} score
 * @param {number} best */
export function scoreText({ elapsed, steps, helped, retried, byPen }, best) {
  return [
    t("maze.result.score", { time: clock(elapsed / 1000), steps: number(steps), best: number(best) }),
    byPen && t("maze.result.by_pen"),
    helped && t("maze.result.helped"),
    retried && t("maze.result.retried"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Game} game */
export function resultText({ sheet, walk: { score } }) {
  const best = sheet.measures.steps;
  const perfect = score.steps === best && !score.helped && !score.retried && !score.byPen;
  return { verdict: perfect ? t("maze.result.perfect") : t("maze.result.done"), score: scoreText(score, best) };
}
