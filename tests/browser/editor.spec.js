// The board editor, served and on a static site.

import { readFileSync } from "node:fs";

import { PHONE } from "./support/checks.js";
import { expect, test } from "./support/fixtures.js";
import { downloaded } from "./support/maze.js";
import { action, board, cell, cross, part, start } from "./support/mines.js";
import { StaticHost } from "./support/static-host.js";

const expectFairness = (page, fairness) => expect(part(page, "verdict")).toHaveAttribute("data-fairness", fairness);
const brush = (page, name) => page.getByRole("radio", { name }).check();
const mines = (page) => board(page).locator("[data-state=mine]");

async function paste(page, text) {
  await page.locator("textarea").fill(text);
  await action(page, "import").click();
}

async function drawRepairAndWin(page, browser, root) {
  await page.goto(`${root}/mines/editor`);
  await expectFairness(page, "fair");
  for (const at of [[2, 0], [0, 2], [4, 3], [6, 1], [5, 5]]) await cell(page, ...at).click();
  await brush(page, "Wall");
  await cell(page, 2, 1).dragTo(cell(page, 2, 5));
  await expectFairness(page, "no_path");
  await expect(action(page, "play")).toHaveAttribute("aria-disabled", "true");
  await cell(page, 2, 4).click();
  await page.locator("select[name=shape]").selectOption("plus");
  await page.locator("select[name=sign]").selectOption("odd");
  await cell(page, 4, 2).click();
  await expect(cell(page, 4, 2)).toHaveAttribute("data-shows", "odd");
  await expectFairness(page, "unfair");
  await expect(board(page).locator(".ring-blast")).not.toHaveCount(0);

  await action(page, "repair").click();
  await expectFairness(page, "fair");
  await page.keyboard.press("Control+KeyZ");
  await expectFairness(page, "unfair");
  await action(page, "redo").click();
  await page.reload();
  await expectFairness(page, "fair");

  const friend = await browser.newPage({ locale: "en-GB" });
  await start(friend, await action(page, "play").evaluate((link) => link.href));
  await expect(board(friend)).toHaveAttribute("data-mines", String(await mines(page).count()));
  await expect(part(friend, "standing")).toContainText("Not ranked");
  await cross(friend);
  await expect(part(friend, "outcome")).toHaveAttribute("data-ending", "won");
  await friend.goto(friend.url().replace(/(code=.{9})./, "$1"));
  // A static page first reads its link when Start is pressed.
  if (await action(friend, "start").isVisible()) await action(friend, "start").click();
  await expect(friend.getByText("damaged or cut short")).toBeVisible();
  await friend.close();
}

test("a board is drawn, repaired, and won from its link in a fresh browser", ({ page, browser, server }) => drawRepairAndWin(page, browser, server.url));

test("the same works with no server", async ({ page, browser, problems }) => {
  const host = new StaticHost();
  await host.start();
  problems.origin = new URL(host.url).origin;
  await drawRepairAndWin(page, browser, host.url).finally(() => host.dispose());
});

test("JSON, typed grids and links go out and come back, and a bad one loses nothing", async ({ page }) => {
  await page.goto("/mines/editor");
  await page.locator("input[type=file]").setInputFiles("crates/mines/tests/boards/every-hint.json");
  await expect(board(page).locator("[data-shows=sum]")).not.toHaveCount(0);
  await expect(action(page, "json")).toHaveAttribute("aria-disabled", "false");
  const json = (await downloaded(page, () => action(page, "json").click())).bytes;
  expect(JSON.parse(json)).toMatchObject(JSON.parse(readFileSync("crates/mines/tests/boards/every-hint.json")));
  const link = await action(page, "play").getAttribute("href");

  await paste(page, "....\r\n..#.\r\n.*..\r\n");
  await expect(mines(page)).toHaveCount(1);
  await paste(page, "....\n..?.");
  await expect(part(page, "problem")).toContainText("not a board");
  expect(String((await downloaded(page, () => action(page, "grid").click())).bytes).trim()).toBe("....\n..#.\n.*..");
  await paste(page, link);
  await expect(action(page, "play")).toHaveAttribute("href", link);
});

test("no press loses work: a change of size, Play and Back, or a hint that counts too few cells", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto("/mines/editor");
  for (const at of [[7, 0], [5, 5], [3, 3]]) await cell(page, ...at).click();
  await expectFairness(page, "fair");
  await expect(part(page, "verdict")).toBeInViewport({ ratio: 1 });
  const link = await action(page, "play").getAttribute("href");
  for (const [key, left] of [["ArrowDown", 1], ["ArrowUp", 3]]) {
    for (let step = 0; step < 3; step++) await page.getByLabel("Width").press(key);
    await expect(mines(page)).toHaveCount(left);
  }
  await expect(action(page, "play")).toHaveAttribute("href", link);

  await action(page, "clear").click();
  await expectFairness(page, "fair");
  await action(page, "play").click();
  await expect(action(page, "start")).toBeVisible();
  await page.goto("/mines/editor");
  await action(page, "undo").click();
  await expect(mines(page)).toHaveCount(3);

  await page.locator("select[name=shape]").selectOption("free");
  for (const [checked, x] of [[false, 1], [true, 2]]) {
    for (const box of await page.locator("[name=cell]").all()) await box.setChecked(checked);
    await expect(part(page, "brush-problem")).toHaveText(checked ? "" : /at least two/);
    await cell(page, x, 1).click();
  }
  await expect(action(page, "play")).toHaveAttribute("href", link);
  await page.evaluate(() => {
    const draft = JSON.parse(localStorage["treadlight.v1.mines.draft"]);
    draft.cells[1].hint = { shape: "free", cells: [], shows: 0 };
    localStorage["treadlight.v1.mines.draft"] = JSON.stringify(draft);
  });
  await page.reload();
  await expect(action(page, "play")).toHaveAttribute("href", link);
});

test("a board of one's own embeds, and is a room's puzzle", async ({ page }) => {
  await page.goto("/mines/editor");
  await paste(page, "....\n..#.\n.*..");
  await expect(mines(page)).toHaveCount(1);
  await expectFairness(page, "fair");
  const link = await action(page, "play").getAttribute("href");
  await action(page, "room").click();
  await page.getByRole("button", { name: "Make a room" }).click();
  await action(page, "join").click();
  await expect(part(page, "players").locator("li")).toHaveCount(1);
  await action(page, "start").press("Enter");
  await expect(cell(page, 2, 1)).toHaveAttribute("data-state", "wall");

  await page.goto(link.replace("/mines/practice/play", "/embed/mines"));
  await expect(page.locator(".invitation h1")).toHaveText("Avoid Mines");
  await start(page, link.replace("/mines/practice/play", "/embed/mines"));
  await expect(cell(page, 2, 1)).toHaveAttribute("data-state", "wall");
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("a tap paints, and so do keys", async ({ page }) => {
    await page.goto("/mines/editor");
    await cell(page, 3, 3).tap();
    await board(page).focus();
    for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    await expect(mines(page)).toHaveCount(2);
    await expect(cell(page, 0, 1)).toHaveAttribute("data-shows", "1");
  });
});
