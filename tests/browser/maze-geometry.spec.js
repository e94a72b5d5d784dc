// What the maze page works out from a maze's geometry, checked without a browser.

import { expect, test } from "@playwright/test";

import { along } from "../../crates/pages/web/js/geometry.js";
import { claim, wayFor } from "../../crates/pages/web/js/maze/compass.js";
import { stepsByPen } from "../../crates/pages/web/js/maze/pen-route.js";
import { Sheet } from "../../crates/pages/web/js/maze/sheet.js";
import { Server } from "./support/server.js";

const SHAPES = ["square", "circle", "rings", "triangle", "hexagon"];
const server = new Server();
test.beforeAll(() => server.start());
test.afterAll(() => server.dispose());

async function made(query) {
  const get = async (route) => (await fetch(`${server.url}/api/maze/${route}&v=2&${query}`)).json();
  const sheet = new Sheet(await get("sheet?"));
  return { sheet, route: (await get("file?format=json")).solution.map((cell) => sheet.centre(cell)) };
}

const solves = (sheet, ...lines) => stepsByPen(sheet, lines.map((line) => ({ pieces: [line] }))) > 0;

/** Straight lines from side to side, a third of a cell apart, across and then down. */
function hatching({ bounds: [left, top, right, bottom] }) {
  const stops = (from, to) => Array.from({ length: Math.ceil((to - from) / 33) }, (_, index) => from + 33 * index);
  return [...stops(top, bottom).map((y) => [[left, y], [right, y]]), ...stops(left, right).map((x) => [[x, top], [x, bottom]])];
}

test("every passage has a key of its own, however many meet and at whatever angles", async () => {
  for (const shape of SHAPES) {
    const { sheet } = await made(`shape=${shape}&size=12&loops=100&seed=1&algorithm=kruskal`);
    const cells = [...Array(sheet.measures.cells).keys()];
    const bearings = cells.map((cell) => sheet.neighbours(cell).map((next) => sheet.bearingTo(cell, sheet.centre(next))));
    expect(bearings.map((ways) => claim(ways).map((direction) => wayFor(ways, direction)))).toEqual(bearings.map((ways) => [...ways.keys()]));
  }
});

test("a wobbly line solves a maze once it reaches the goal, and no scribble does", async () => {
  const kinds = [...SHAPES.map((shape) => `shape=${shape}`), "weave=100", "loops=30", "doors=true"];
  for (const query of kinds.flatMap((kind) => [1, 2, 3].map((seed) => `${kind}&size=${4 + 2 * seed}&seed=${seed}`))) {
    const { sheet, route } = await made(query);
    const line = route.map((point, step) => point.map((value) => value + (step % 2 ? 20 : -20)));
    const lines = hatching(sheet);
    const zigzag = lines.flatMap((ends, index) => (index % 2 ? ends.toReversed() : ends));
    const verdicts = {
      whole: solves(sheet, line),
      inParts: solves(sheet, line.slice(0, -2), line.slice(-3)),
      afterScribble: solves(sheet, zigzag, line),
      short: solves(sheet, line.slice(0, -2)),
      hatched: solves(sheet, ...lines),
      scribbled: solves(sheet, zigzag),
    };
    expect(verdicts, query).toEqual({ whole: true, inParts: true, afterScribble: true, short: false, hatched: false, scribbled: false });
  }
});

test("a pen may be lifted under a bridge, but a line over the bridge opens no tunnel", async () => {
  const { sheet, route } = await made("size=9&seed=3&weave=70");
  const mouth = route.findIndex(([x, y], step) => Math.hypot(route[step + 1][0] - x, route[step + 1][1] - y) === 200);
  const [near, far] = route.slice(mouth);
  const lines = [route.slice(0, mouth + 1), route.slice(mouth + 1), [along(near, far, 0.5)]];
  expect(solves(sheet, ...lines)).toBe(false);
  expect(solves(sheet, ...lines, [near, along(near, far, 0.2)], [along(near, far, 0.8), far])).toBe(true);
});
