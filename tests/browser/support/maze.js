// Works the maze page as a player would, and looks at what it paints.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";

import { fit, toScreen } from "../../../crates/pages/web/js/camera.js";
import { expect } from "./fixtures.js";
import { BINARY } from "./server.js";

export const COLOURS = { blue: [20, 99, 255], red: [216, 50, 42], green: [13, 133, 73], wall: [20, 32, 30], solution: [238, 106, 14], floor: [224, 236, 223] };
const KEYS = { right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft", up: "ArrowUp", "up left": "KeyQ", "up right": "KeyE", "down left": "KeyZ", "down right": "KeyC" };

export const surface = (page) => page.locator("[data-maze]");
export const action = (page, name) => page.locator(`[data-action=${name}]`);
export const figure = (page, name) => page.locator(`[data-figure=${name}]`);
export const field = (page, name) => page.locator(`[data-making] [name=${name}]`);
export const problem = (page) => page.locator("[data-making] .problem");
export const format = (page, name) => downloaded(page, () => page.locator(`[data-format=${name}]`).click());
export const expectStrokes = (page, count) => expect(surface(page)).toHaveAttribute("data-strokes", String(count));

export async function openMaze(page, path = "/maze") {
  await page.goto(path);
  await expect(surface(page)).toHaveAttribute("data-tool");
}

export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();

export async function enter(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press("Enter");
}

/** The page's SVG is the one that the command line writes when given its address. */
export async function expectSameAsCommandLine(page) {
  const svg = execFileSync(BINARY, ["maze", "--format", "svg", "--link", page.url()]);
  expect((await format(page, "svg")).bytes.equals(svg)).toBe(true);
}

/** Drags through points given as shares of the drawing surface. One point is a click. */
export async function drag(page, ...shares) {
  const box = await surface(page).boundingBox();
  await dragThrough(page, shares.map(([x, y]) => [box.x + x * box.width, box.y + y * box.height]));
}

export async function dragThrough(page, [first, ...rest]) {
  await page.mouse.move(...first);
  await page.mouse.down();
  // Sent one by one, each would wait for a frame. They keep their order, and the page reads every one.
  await Promise.all(rest.map((point) => page.mouse.move(...point)));
  await page.mouse.up();
}

/** Each argument lists where the fingers are at one moment. */
export async function touch(page, first, ...rest) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points) => session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  for (let count = 1; count <= first.length; count++) await send("touchStart", first.slice(0, count));
  for (const points of rest) await send("touchMove", points);
  await send("touchEnd", []);
}

/** The maze on the page, in the command line's JSON, and where each cell is in the window. */
export async function mazeOn(page) {
  const { search, pathname } = new URL(page.url());
  const { link, bounds } = pathname.includes("daily")
    ? JSON.parse(await page.locator("#maze-setup").textContent()).sheet
    : await (await page.request.get(`/api/maze/sheet${search}`)).json();
  const maze = await (await page.request.get(`/api/maze/file?${link}&format=json`)).json();
  const box = await surface(page).boundingBox();
  // The page has taken in a change of size once its canvases have.
  const height = Math.round(box.height * (await page.evaluate(() => devicePixelRatio)));
  await expect(surface(page).locator("canvas").first()).toHaveJSProperty("height", height);
  const camera = fit({ ...box, bounds });
  const points = maze.cells.map(([x, y]) => toScreen(camera, [x * 100, y * 100]));
  return { ...maze, points: points.map(([x, y]) => [box.x + x, box.y + y]) };
}

/** Leads the token from the start to the goal with the mouse, and says in how many steps. */
export async function traceSolution(page) {
  const { solution, points } = await mazeOn(page);
  await dragThrough(page, solution.map((cell) => points[cell]));
  return solution.length - 1;
}

/** Searches for the goal by key, knowing only what a screen reader is told. Says whether it was reached. */
export async function walkByEar(page) {
  const said = await page.locator("[data-announce]").textContent();
  const ways = said.match(/Open: (.*?)\./)?.[1].split(", ");
  if (!ways) return true;
  expect(said).not.toContain("Wall");
  for (const way of ways.filter((way) => way in KEYS)) {
    await page.keyboard.press(KEYS[way]);
    if (await walkByEar(page)) return true;
    await page.keyboard.press("Backspace");
  }
  return false;
}

export async function downloaded(page, start) {
  const [download] = await Promise.all([page.waitForEvent("download"), start()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** The size of a PNG, or of the canvas at a selector, and the box that holds each of COLOURS found in it. */
export function coloursIn(page, source) {
  const given = typeof source === "string" ? { selector: source } : { png: source.toString("base64") };
  return page.evaluate(
    async ({ selector, png, colours }) => {
      const file = png && new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]);
      const picture = await createImageBitmap(file || document.querySelector(selector));
      const { width, height } = picture;
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(picture, 0, 0);
      const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
      const found = { width, height, isClear: pixels[0] === 0 };
      for (const [name, channels] of Object.entries(colours)) {
        const [wanted] = new Uint32Array(Uint8Array.of(...channels, 255).buffer);
        for (let at = pixels.indexOf(wanted); at >= 0; at = pixels.indexOf(wanted, at + 1)) {
          const [x, y] = [at % width, Math.floor(at / width)];
          const box = (found[name] ??= { left: x, top: y, right: x });
          Object.assign(box, { left: Math.min(box.left, x), right: Math.max(box.right, x), bottom: y });
        }
      }
      return found;
    },
    { ...given, colours: COLOURS },
  );
}

/** Waits until one of the surface's canvases (1 the maze, 2 the drawing) shows just these of COLOURS. */
export async function expectPainted(page, layer, names) {
  const painted = async () => Object.keys(await coloursIn(page, `[data-maze] canvas:nth-child(${layer})`)).filter((key) => key in COLOURS);
  await expect.poll(painted).toEqual(names);
}
