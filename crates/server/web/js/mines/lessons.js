// One small card with a board for each rule.

/** @import { Cell, Hint, Mark, PickupKind, Pos } from "../types/wire.js" */
/** @import { Ring, Scene } from "./board.js" */
import { element } from "../dom.js";
import { t } from "../i18n.js";
import { SHAPES } from "../shapes.js";
import { Board } from "./board.js";
import { indexed, offsetsOf } from "./grid.js";
import { paintTile } from "./tile.js";

/** The drawn shape that stands for all of them. @type {Pos[]} */
const SAMPLE_CELLS = [
  [0, -1],
  [1, -1],
  [0, 0],
  [-1, 1],
];

/** @type {(shape: string, shows: Hint["shows"]) => Hint} */
export const sampleHint = (shape, shows) =>
  /** @type {Hint} */ (shape in SHAPES ? { shape, shows } : { shape, shows, cells: SAMPLE_CELLS });

/**
 * In a picture `?` is hidden, `-` seen, `.` safe, `*` a mine and `#` a wall; `@` is the player, `G` the goal,
 * `H` the hint that is taught, and a digit a plain hint. `a` and `b` are seen cells that show 1 and 2.
 * @typedef {{ rows: string, hint?: Hint, ring?: Ring, pickup?: PickupKind }} Picture
 * @type {Record<string, Picture>}
 */
const PICTURES = {
  walk: { rows: "0000a??? 011@b??? 01*ab??? ???????G" },
  light: { rows: "?a1 ?b* ??G" },
  parity: { rows: "*.. .H* .*.", hint: sampleHint("block", "odd") },
  extreme: { rows: "-2- 1H2 -1-", hint: sampleHint("plus", "highest") },
  sum: { rows: "-1- 0H2 -1-", hint: sampleHint("plus", "sum") },
  lens: { rows: "????b ?---? ?-@-? ?---? ?????", ring: { at: [4, 0], kind: "step" } },
  scope: { rows: "????? ?---? ?-@-2 ?---? ?????", ring: { at: [4, 2], kind: "step" } },
  radar: { rows: "--* -@- ---", ring: { at: [2, 0], kind: "step" } },
  hammer: { rows: "..#? .@#? ..#G", ring: { at: [2, 1], kind: "wall" } },
  no_items: { rows: "..-? *.-? -@-G" },
  full_clear: { rows: "..*. *... ..@G" },
  moves: { rows: "..-? -.-- -.@G" },
  pickups: { rows: "..-? .@-? ---?", pickup: "life" },
};

/** Every shape is taught on this ground, and shows what it counts there. */
const SHAPE_GROUND = ["..*..", ".*..*", "*.H*.", ".**..", "....."];

/** @type {(shape: string) => Picture} */
function shapePicture(shape) {
  const mines = offsetsOf(sampleHint(shape, 0)).filter(([x, y]) => SHAPE_GROUND[y + 2]?.[x + 2] === "*");
  return { rows: SHAPE_GROUND.join(" "), hint: sampleHint(shape, mines.length) };
}

/** @type {Record<string, Cell["state"]>} */
const STATES = { "?": "hidden", "-": "seen", a: "seen", b: "seen", "*": "mine", "#": "wall" };

/** @type {(name: string, picture: Picture) => Scene} */
function sceneOfPicture(name, { rows, hint, ring, pickup }) {
  const lines = rows.split(" ");
  const signs = lines.flatMap((line, y) => [...line].map((sign, x) => ({ sign, at: /** @type {Pos} */ ([x, y]) })));
  /** @type {(wanted: string) => Pos | null} */
  const placeOf = (wanted) => signs.find(({ sign }) => sign === wanted)?.at ?? null;
  const cells = signs.map(({ sign, at }) => {
    const count = "012".includes(sign) ? Number(sign) : { a: 1, b: 2 }[sign];
    const shown = sign === "H" ? hint : count === undefined ? undefined : sampleHint("block", count);
    return { at, state: STATES[sign] ?? "safe", ...(shown && { hint: shown }) };
  });
  const taught = placeOf("H");
  return {
    id: name,
    bounds: { left: 0, width: lines[0]?.length ?? 0, height: lines.length },
    cells: indexed(cells),
    token: placeOf("@"),
    goal: placeOf("G"),
    outlines: taught ? [taught] : [],
    rings: ring ? [ring] : [],
    pickups: pickup ? [{ corner: [2, 1], kind: pickup }] : [],
  };
}

/** @type {(name: string) => string} */
export const lessonName = (name) => t(name in PICTURES ? `game.lesson.${name}.name` : `shape.${name}`);

/** @type {(name: string) => HTMLElement} */
export function lessonCard(name) {
  const scene = sceneOfPicture(name, PICTURES[name] ?? shapePicture(name));
  const picture = element("div");
  new Board(picture, false).draw(scene);
  picture.style.setProperty("--columns", String(scene.bounds.width));
  const title = element("strong", { class: "lesson-title" }, lessonName(name));
  const words = element("p", {}, title, t(`game.lesson.${name}.text`));
  const card = element("div", { class: "lesson" }, element("div", { class: "lesson-picture" }, picture), words);
  card.dataset.teaches = name;
  return card;
}

/**
 * A tile on its own, as a legend shows it.
 * @type {(cell: Omit<Cell, "at">, mark: Mark | undefined, goal: boolean) => HTMLElement}
 */
export function sampleTile(cell, mark, goal) {
  const tile = element("span", { class: "tile sample" });
  tile.setAttribute("aria-hidden", "true");
  paintTile(tile, cell, mark, goal);
  return tile;
}
