// The ways into a game: the home page and the two pickers.

import { PHONE, expectAccessible, expectNoOverflow, expectTargets } from "./support/checks.js";
import { REGULAR, cookieOf, test } from "./support/crowd.js";
import { expect } from "./support/fixtures.js";
import { action, cross, expectPhase, start } from "./support/mines.js";

// A zone where it is about noon, so that the day cannot end during a test.
const hoursPastNoon = new Date().getUTCHours() - 12;
test.use({ serverArguments: [["--time-zone", `Etc/GMT${hoursPastNoon < 0 ? "" : "+"}${hoursPastNoon}`], { scope: "worker" }] });

test("a first visit is two clicks from play, and home then offers to continue", async ({ page }) => {
  await page.goto("/");
  await expect(page.locator("[data-resume]")).toHaveCount(0);
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await action(page, "start").click();
  await expectPhase(page, "playing");

  await start(page, "/mines/campaign");
  await page.goto("/");
  await expectAccessible(page);
  await page.locator("[data-resume]").getByRole("link", { name: "Campaign" }).click();
  await expectPhase(page, "playing");
});

test("the pictures are new on each visit, and a phone shows both games without scrolling", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const pictures = async () => {
    await page.goto("/");
    return page.locator(".frame").evaluateAll((frames) => frames.map((frame) => frame.innerHTML));
  };
  const all = [...(await pictures()), ...(await pictures())];
  expect(new Set(all).size).toBe(4);

  await page.setViewportSize(PHONE);
  await page.goto("/");
  for (const card of await page.locator(".game-card").all()) await expect(card).toBeInViewport({ ratio: 1 });
  await page.getByRole("link", { name: "Make a maze" }).click();
  await expect(page.locator("[data-maze]")).toBeVisible();
});

test("the pictured walk plays once, unless motion is unwelcome", async ({ page }) => {
  const dark = page.locator(".board-picture :is(.unseen, .untrodden)");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.goto("/");
  expect(await dark.count()).toBeGreaterThan(0);
  await page.clock.runFor(5000);
  expect(await dark.count()).toBe(0);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  expect(await dark.count()).toBe(0);
});

test("the picker shows every map with a picture and your best", async ({ page, context, server }) => {
  await context.addCookies([cookieOf(server, REGULAR)]);
  await page.goto("/mines/challenges");
  await expect(page.locator(".map .board-picture")).toHaveCount(21);
  const card = page.getByRole("link", { name: "Expert 2" });
  await expect(card).toContainText(/9 × 9 · 30 mines.*Best 4,321/);
  await expect(card.getByRole("img")).toHaveAccessibleName("Difficulty 3 of 5");
  await expect(page.getByRole("link", { name: "Expert 3" })).toContainText("Not played yet");
  await card.press("Enter");
  await expect(page).toHaveURL("/mines/challenges/expert-02");
});

/** The query that the practice form sends. */
async function submitted(page) {
  const sent = page.waitForRequest(/\/mines\/practice\/play/);
  await page.getByRole("button", { name: "Start practice" }).press("Enter");
  const { searchParams } = new URL((await sent).url());
  await expect(action(page, "start")).toBeVisible();
  return Object.fromEntries(searchParams);
}

test("the practice form sends only the fields of the chosen kind of board", async ({ page }) => {
  await page.goto("/mines/practice");
  await page.locator("[name=stage]").selectOption("45");
  expect(await submitted(page)).toEqual({ v: "1", board: "stage", stage: "45", layout: "fair", clock: "on" });

  await page.goto("/mines/practice");
  await page.getByRole("radio", { name: "A stage" }).press("ArrowRight");
  await page.locator("[name=challenge]").selectOption("labyrinth-01");
  await page.getByLabel("Seed").fill(" 7 ");
  expect(await submitted(page)).toEqual({ v: "1", board: "challenge", challenge: "labyrinth-01", layout: "fair", clock: "on", seed: "7" });
});

test("a custom board states its limits, keeps to them, and is remembered", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("/mines/practice");
  await page.getByRole("radio", { name: "Custom" }).check();
  await expectNoOverflow(page);
  await expectTargets(page);
  await expectAccessible(page);

  const width = page.getByLabel("Width");
  await expect(width).toHaveAccessibleName(/From 5 to 40/);
  await width.fill("41");
  await page.getByRole("button", { name: "Start practice" }).click();
  await expect(width).toBeFocused();
  await width.fill("15");
  await page.getByRole("radio", { name: "Off" }).check();
  expect(await submitted(page)).toMatchObject({ board: "custom", width: "15", height: "9", density: "25", hints: "plain", level: "2", clock: "off" });

  await page.goto("/mines/practice");
  await expect(width).toBeVisible();
  await expect(width).toHaveValue("15");
});

test("help draws each hint as the game does", async ({ page }) => {
  await page.goto("/help");
  await expect(page.locator("#shapes [data-shape]")).toHaveCount(8);
  await expect(page.locator("#signs [data-shows]")).toHaveCount(7);
});

test("today's board shows your rank and streak on the home page, and on its table", async ({ page }) => {
  await start(page, "/mines/daily", "Early Bird");
  await cross(page);
  await expectPhase(page, "over");
  await page.goto("/");
  await expect(page.getByRole("link", { name: /^Daily board/ })).toContainText(/Your rank: 1.*1 day in a row.*1 has played/);
  await page.goto("/daily");
  await expect(page.getByRole("link", { name: "Board, Today, finished" })).toBeVisible();
  await page.goto("/leaderboards?table=daily");
  await expect(page.locator("tr.you")).toContainText("Early Bird");
});
