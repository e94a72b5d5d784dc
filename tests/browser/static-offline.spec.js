// The static site with no network: what a first visit keeps, and how updates arrive.

import { rmSync } from "node:fs";
import { join } from "node:path";

import { expect } from "./support/fixtures.js";
import { downloaded, format, openMaze, surface, walkByEar } from "./support/maze.js";
import { action, board, cross, expectAt, expectPhase, look, part, start, walk } from "./support/mines.js";
import { offlineReady, test } from "./support/static-site.js";

const fetched = (host, pattern) => host.requests.map(({ pathname }) => pathname).filter((path) => pattern.test(path));

test("after one visit of under 50 requests, everything works with the host gone", async ({ page, host }) => {
  await start(page, `${host.url}/mines/journey/play/index.html?number=1`);
  await offlineReady(page);
  await expect(page.getByRole("link", { name: "Ready offline" })).toBeVisible();
  console.log(`| A first visit | ${host.requests.length} requests |`);
  expect(host.requests.length).toBeLessThan(50);
  const order = fetched(host, /\.wasm/).map((path) => /(\w+)_bg/.exec(path)[1]);
  expect(order.at(-1)).toBe("print");
  await host.stop();

  await start(page, `${host.url}/mines`);
  await cross(page);
  await page.keyboard.press("Enter");
  await expect(board(page)).toHaveAttribute("data-stage", "2");
  await cross(page, { enough: ({ player }) => player[0] + player[1] > 0 });
  const before = await look(page);
  await page.reload();
  await expectPhase(page, before.phase);
  expect(await look(page)).toEqual(before);
  await expect(part(page, "standing")).toContainText("Not ranked");

  await openMaze(page, `${host.url}/maze/?seed=4&size=5`);
  await action(page, "walk").click();
  expect(await walkByEar(page)).toBe(true);
  await openMaze(page, `${host.url}/maze/?v=2&seed=4&word=하늘🦕`);
  expect((await format(page, "pdf")).bytes.subarray(0, 4).toString()).toBe("%PDF");

  await page.goto(`${host.url}/maze/print/?preset=names`);
  await page.locator("[data-list-file]").setInputFiles("crates/sheets/tests/sheets/lists/register.ods");
  await page.getByLabel("Name 2").fill("ليلى");
  await expect(page.locator("[data-summary]")).toHaveText("3 mazes · 3 pages");
  await expect(page.locator("[data-preview]")).toHaveAttribute("data-state", "ready");
  expect((await downloaded(page, () => action(page, "download").click())).bytes.subarray(0, 4).toString()).toBe("%PDF");

  await page.goto(`${host.url}/mines/editor/`);
  await expect(part(page, "verdict")).toHaveAttribute("data-fairness");
  await action(page, "play").and(page.locator("[aria-disabled=false]")).click();
  await expectPhase(page, "playing");
  await page.goto(`${host.url}/no/such/page`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("No path leads here");
  await page.goto(`${host.url}/about/`);
  await page.getByRole("link", { name: "Read the licence texts" }).click();
  await expect(page.locator("body")).toContainText("SIL OPEN FONT LICENSE");
});

test("a visitor who saves data fetches only what they use, and keeps a link whose font is missing", async ({ page, context, host, problems }) => {
  problems.allow(/\/fonts\//);
  await context.addInitScript(() => Object.defineProperty(navigator.connection, "saveData", { value: true }));
  await openMaze(page, `${host.url}/maze/?seed=3&size=5`);
  await expect(page.locator("html")).toHaveAttribute("data-offline", "unasked");
  expect(fetched(host, /offline\/|game_bg|print_bg|fonts/)).toEqual([]);

  const link = `${host.url}/maze/?v=2&seed=3&word=Mina`;
  host.edit = (path, bytes) => (path.includes("/fonts/") ? undefined : bytes);
  await page.goto(link);
  await expect(page.getByRole("alert").filter({ hasText: "could not be loaded" })).toBeVisible();
  expect(page.url()).toBe(link);
  host.edit = (path, bytes) => bytes;
  await page.getByRole("link", { name: "Try again" }).click();
  await expect(surface(page)).toHaveAttribute("data-seed", "3");

  await page.goto(`${host.url}/about/`);
  await action(page, "keep").click();
  await offlineReady(page);
});

test("the old build serves until the new one is whole, which fetches only what has changed", async ({ page, context, host }) => {
  await start(page, `${host.url}/mines/tutorial`);
  await offlineReady(page);
  const kept = (tab) => tab.evaluate(() => caches.keys());
  const [old] = await kept(page);
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing;
      while (worker && !["redundant", "activated"].includes(worker.state)) await new Promise((changed) => (worker.onstatechange = changed));
    });
  const later = await context.newPage();
  const isNew = async () => {
    await later.goto(`${host.url}/mines/tutorial/`);
    await expectPhase(later, "playing");
    return (await later.locator("meta[property='og:title']").count()) > 0;
  };

  // Half an upload: the pages name files that are not there yet, and the pack breaks off.
  rmSync(join(host.folder, "offline"), { recursive: true });
  host.publish("--url", "https://ada.example");
  host.edit = (path, bytes) => (path.endsWith("/") ? String(bytes).replaceAll("/assets/", "/assets/next") : path.endsWith(".bin") ? bytes.subarray(0, 9000) : bytes);
  await update();
  expect(await isNew()).toBe(false);
  await later.goto("about:blank");

  Object.assign(host, { requests: [], edit: (path, bytes) => bytes });
  await expect(async () => {
    await update();
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).active.state)).toBe("activated");
    expect(fetched(host, /offline\//).length).toBeGreaterThan(0);
  }).toPass();
  expect(new Set(fetched(host, /offline\/|assets\//)).size).toBe(1);
  await host.stop();
  await walk(page, "R");
  await expectAt(page, 1, 0);
  expect(await kept(page)).toContain(old);

  await page.close();
  expect(await isNew()).toBe(true);
  await expectAt(later, 1, 0);
  await offlineReady(later);
  await expect.poll(() => kept(later)).not.toContain(old);
});
