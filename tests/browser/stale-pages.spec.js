// Pages that were left open or restored by Back, and what they say around midnight.

import { test } from "./support/clock.js";
import { expect } from "./support/fixtures.js";
import { goBack, returnTo } from "./support/history.js";
import { action, cross, expectPhase, giveUp, start } from "./support/mines.js";

const rename = (page, nickname) => page.request.post("/api/player", { data: { nickname } });
const storedName = async (page) => (await (await page.request.get("/api/player")).json()).nickname;
const rows = (page) => page.locator("[data-runs] tbody tr");

test("the home page, restored from the back/forward cache, offers the run just begun", async ({ page }) => {
  await rename(page, "Ada");
  await page.goto("/");
  await page.evaluate(() => addEventListener("pageshow", ({ persisted }) => (document.body.dataset.restored = persisted)));
  await page.getByRole("link", { name: "Campaign", exact: true }).click();
  await action(page, "start").click();
  await expectPhase(page, "playing");
  page.on("dialog", (dialog) => dialog.accept());
  await goBack(page);
  await expect(page.locator("body")).toHaveAttribute("data-restored", "true");
  await expect(page.locator("[data-resume]")).toContainText("Campaign");
});

test("the picker shows a win after Back, and no trophy for no points", async ({ page }) => {
  await start(page, "/mines/challenges/beginner-02");
  await giveUp(page);
  await page.goto("/mines/challenges");
  await expect(page.locator("#best-beginner-02")).toHaveText("No score yet");
  await page.getByRole("link", { name: "Beginner 1" }).click();
  await action(page, "start").click();
  await expectPhase(page, "playing");
  await cross(page);
  await expectPhase(page, "over");
  await goBack(page);
  await expect(page.getByRole("link", { name: "Beginner 1" })).toContainText(/Best [1-9]/);
});

test("a leaderboard left open catches up, but not under a finger", async ({ page, context }) => {
  await page.clock.install();
  await page.goto("/leaderboards");
  await page.mouse.move(5, 500);
  await page.mouse.down();
  const other = await context.newPage();
  await start(other, "/mines/campaign", "Latecomer");
  await giveUp(other);
  await Promise.all([page.waitForEvent("requestfinished"), page.clock.fastForward(61_000)]);
  await expect(page.getByText("The top spot is free")).toBeVisible();
  await page.mouse.up();
  await expect(page.locator("[data-leaderboard]")).toContainText("Latecomer");
});

test("a stale profile never undoes a rename, and keeps what is being typed", async ({ page }) => {
  const field = page.getByLabel("Nickname");
  await rename(page, "Old");
  await page.goto("/me");
  await rename(page, "New");
  await field.press("Enter");
  await expect(page.getByText("Nickname saved")).toBeVisible();
  expect([await field.inputValue(), await storedName(page)]).toEqual(["New", "New"]);

  await field.fill("Half typ");
  await rename(page, "Newer");
  await returnTo(page);
  await expect(field).toHaveAttribute("value", "Newer");
  await expect(field).toHaveValue("Half typ");
  await expect(field).toBeFocused();
});

test("a stale profile does not delete a player whom it never showed", async ({ page, context }) => {
  await rename(page, "Shown");
  await page.goto("/me");
  await page.getByRole("button", { name: "Delete my data" }).click();
  await context.clearCookies();
  await rename(page, "Other");
  await page.getByRole("button", { name: "Delete for good" }).click();
  await expect(page.locator(".toasts")).toContainText("nothing was done");
  await expect(page.getByLabel("Nickname")).toHaveValue("Other");
  expect(await storedName(page)).toBe("Other");
});

test("a run is still offered after the wall clock has jumped past its limit", async ({ page, context, clockedServer }) => {
  await start(page, "/mines/campaign");
  clockedServer.setClock("2031-06-16 20:00:00");
  const home = await context.newPage();
  await home.goto("/");
  await expect(home.locator("[data-resume]")).toContainText("Campaign");
});

test("a daily that ends after midnight keeps its day, and has a replay only once that opens", async ({ page, clockedServer }) => {
  const replays = page.locator("a[href^='/replays/']");
  await start(page, "/mines/daily", "Night Owl");
  clockedServer.setClock("2031-06-17 00:00:05");
  await giveUp(page);
  for (const path of ["/me", "/leaderboards?table=daily&period=all", "/leaderboards?table=daily&date=2031-06-16"]) {
    await page.goto(path);
    await expect(page.locator("tbody tr").last()).toContainText("16 Jun 2031");
    await expect(replays).toHaveCount(0);
  }
  await expect(page.getByRole("link", { name: "16 Jun 2031" })).toHaveAttribute("aria-current", "true");

  clockedServer.setClock("2031-06-17 09:00:00");
  await returnTo(page);
  expect((await page.request.get(await replays.first().getAttribute("href"))).status()).toBe(200);
});

test("the profile marks a retry of the daily, and says which board was practised", async ({ page }) => {
  await start(page, "/mines/daily");
  await giveUp(page);
  await page.keyboard.press("KeyR");
  await expectPhase(page, "playing");
  await giveUp(page);
  for (const link of ["stage=12&seed=7", "challenge=expert-01&seed=8", "width=6&height=5&density=10&seed=9"]) {
    await start(page, `/mines/practice/play?${link}`);
    await giveUp(page);
  }
  await page.goto("/me");
  await expect(rows(page).locator("small")).toHaveText(["6 × 5 · 3 mines · Seed 9", "Expert 1 · Seed 8", "Stage 12 · Seed 7", /^\d+ \w+ \d{4} · Retry · unranked$/, /^\d+ \w+ \d{4}$/]);
});
