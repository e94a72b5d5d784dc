// The maze page's first load, and the work of its frames from the smallest maze to the largest.
//
//     cargo build && npm run bench:maze-page [-- SHAPE:SIZE...]
//
// A frame's work is the processor time of the page's main thread. Chromium runs with no GPU here, so that
// includes filling every pixel of the canvases.

import { chromium } from "@playwright/test";

import { DESKTOP } from "../tests/browser/support/checks.js";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { openMaze, surface } from "../tests/browser/support/maze.js";
import { firstLoad, traceFrames } from "../tests/browser/support/measure.js";
import { Server } from "../tests/browser/support/server.js";

const MAZES = process.argv.length > 2 ? process.argv.slice(2) : ["square:3", "square:20", "square:200", "hexagon:200", "rings:200"];
const WATCH_MS = 800;

const scribble = Array.from({ length: 30 }, (_, step) => [400 + 10 * step, 450 + 80 * Math.sin(step / 2)]);

/** Each move waits for its frame, as a hand's would. */
async function dragSlowly(page, [first, ...rest]) {
  await page.mouse.move(...first);
  await page.mouse.down();
  for (const point of rest) await page.mouse.move(...point);
  await page.mouse.up();
}

const DOINGS = {
  Draw: (page) => dragSlowly(page, scribble),
  async Walk(page) {
    for (const key of "DSDSASDWDSAS") await page.keyboard.press(`Key${key}`, { delay: 70 });
  },
  async "Zoom and pan"(page) {
    for (let notch = 0; notch < 10; notch++) await page.mouse.wheel(0, -60);
    await dragSlowly(page, scribble.slice(0, 15));
    await page.keyboard.press("Digit0", { delay: WATCH_MS });
  },
  async "Distance map"(page) {
    await page.keyboard.press("KeyM");
    await page.locator("[data-legend]").waitFor();
    await page.waitForTimeout(WATCH_MS);
  },
  async Carving(page) {
    await page.keyboard.press("KeyB");
    await surface(page).and(page.locator("[data-tool=carving]")).waitFor();
    await page.waitForTimeout(WATCH_MS);
  },
};

async function row(page, maze) {
  const [shape, size] = maze.split(":");
  await openMaze(page, `/maze?shape=${shape}&size=${size}&seed=1`);
  await page.waitForTimeout(WATCH_MS);
  const bytes = await page.evaluate(() => performance.getEntriesByType("navigation")[0].encodedBodySize);
  const cells = [`${shape} ${size}`, await page.locator("[data-figure=cells]").textContent(), `${Math.round(bytes / 1000)} KB`];
  for (const doing of Object.values(DOINGS)) {
    const frames = await traceFrames(page, () => page.keyboard.press("Digit0").then(() => doing(page)));
    const times = frames.map((frame) => frame.cpu).sort((one, other) => one - other);
    cells.push([0.5, 0.95].map((share) => times[Math.ceil(share * times.length) - 1].toFixed(1)).join(" / "));
  }
  return cells;
}

const server = new Server();
await server.start();
const browser = await chromium.launch(launchOptions);
try {
  const options = { baseURL: server.url, viewport: DESKTOP };
  const heads = ["Maze", "Cells", "Page", ...Object.keys(DOINGS)];
  console.log(`Milliseconds a frame, median / p95:\n\n| ${heads.join(" | ")} |\n|---|${"--:|".repeat(heads.length - 1)}`);
  const page = await browser.newPage(options);
  for (const maze of MAZES) console.log(`| ${(await row(page, maze)).join(" | ")} |`);
  for (const locale of ["en", "ko"]) {
    const bytes = await firstLoad(browser, { ...options, locale }, openMaze);
    console.log(`\nFirst load of /maze (${locale}): ${(bytes / 1000).toFixed(1)} KB compressed`);
  }
} finally {
  await browser.close();
  await server.dispose();
}
