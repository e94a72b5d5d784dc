// Each mode to its end, and what explains a board: the tutorial, the coach, the review and the replay.

import { hurriedTest } from "./support/clock.js";
import { expect, test } from "./support/fixtures.js";
import {
  action, blunder, board, cell, cross, expectPhase, finalScore, giveUp, look, part, start, startTutorial, walk,
} from "./support/mines.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function shared(page, name) {
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => navigator.clipboard.writeText("nothing yet"));
  await action(page, name).click();
  await expect.poll(read).not.toBe("nothing yet");
  return read();
}

test("a challenge teaches its rules before the clock starts, and its score is listed", async ({ page }) => {
  await page.goto("/mines/challenges/expert-03");
  for (const lesson of ["extreme", "hammer"]) await expect(page.locator(`[data-teaches=${lesson}]`)).toBeVisible();
  await action(page, "start").click();
  await expect(board(page).locator("[data-state=wall]").first()).toBeVisible();
  await expect(action(page, "coach")).toBeHidden();
  await cross(page);
  await expect(part(page, "headline")).toHaveText("You made it across");
  const score = await finalScore(page);
  const { entries } = await (await page.request.get("/api/leaderboards/expert-03")).json();
  expect(entries.map((entry) => entry.score)).toContain(score);
});

hurriedTest("survival scrolls by the server's clock, and time ends a run unasked", async ({ page, clockedServer }) => {
  await start(page, "/mines/survival");
  await expect(part(page, "scroll-value")).toHaveText(/^\d+ s$/);
  // The server says nothing while the player stands still.
  await expect(part(page, "score-value")).not.toHaveText("0");
  await expect(board(page).locator(".pickup").first()).toBeVisible();
  await cross(page, { enough: ({ player }) => player[0] >= 3 });
  clockedServer.setClock("+30");
  await expect(cell(page, 15, 0)).toBeVisible();
  await expect(cell(page, 0, 0)).toHaveCount(0);
  clockedServer.setClock("+200");
  await expect(part(page, "headline")).toHaveText("Left behind");
  await expect(page.locator(".final-grade")).toBeVisible();
  expect(await finalScore(page)).toBeGreaterThan(0);

  await start(page, "/mines/challenges/beginner-01");
  clockedServer.setClock("+290");
  await expect(part(page, "headline")).toHaveText("Out of time");
  await finalScore(page);
  await page.keyboard.press("KeyR");
  await expectPhase(page, "playing");
});

test("the daily gives a streak and a result that spoils nothing, and keeps its mines closed", async ({ page }) => {
  await start(page, "/mines/daily");
  await cross(page);
  await page.reload();
  await expect(part(page, "result")).toContainText("1 day in a row");
  await expect(part(page, "result")).toContainText("Mines, review and replay open");
  await expect(part(page, "replay")).toBeHidden();
  await expect(board(page).locator("[data-state=hidden]").first()).toBeVisible();
  expect(await shared(page, "share")).toMatch(
    /^Treadlight · Daily \d{4}-\d\d-\d\d\nCrossed in \d+:\d\d · [\d,]+ points · 1 day in a row\nhttp\S+\/mines\/daily$/,
  );
});

test("a practice link gives a friend the same board", async ({ page, browser, problems }) => {
  await start(page, "/mines/practice/play?stage=12");
  const link = await shared(page, "share-board");
  expect(link).toBe(page.url());
  expect(link).toMatch(/seed=\d+/);
  const friend = await browser.newPage();
  problems.watch(friend.context());
  await start(friend, link);
  expect(await look(friend)).toEqual(await look(page));
  await friend.close();

  await cross(page);
  await expect(part(page, "result")).toContainText("not ranked");
  await page.getByRole("link", { name: "New board" }).click();
  await expect(action(page, "start")).toBeVisible();
  expect(page.url()).toContain("stage=12");
  expect(page.url()).not.toBe(link);
});

test("a pause hides the board and stops the clock, which warns at 30 seconds", async ({ page }) => {
  await page.clock.install();
  await start(page, "/mines/practice/play?stage=45&seed=1");
  await page.keyboard.press("KeyP");
  await expect(part(page, "paused")).toBeVisible();
  await expect(board(page).locator("[data-shows]")).toHaveCount(0);
  const stopped = await part(page, "time-value").textContent();
  await page.clock.fastForward(5000);
  await page.clock.runFor(400);
  await expect(part(page, "time-value")).toHaveText(stopped);

  await action(page, "unpause").click();
  await expect(board(page).locator("[data-shows]")).toHaveCount(9);
  await expect(part(page, "time")).not.toHaveClass(/urgent/);
  await page.clock.fastForward("14:31");
  await expect(part(page, "news")).toContainText("30 seconds");
});

test("the tutorial leads step by step, and one left half done does not get in the way", async ({ page }) => {
  await page.goto("/mines");
  await page.getByRole("link", { name: /one-minute tutorial/ }).click();
  const title = part(page, "guide-title");
  await expect(title).toHaveText("Cross to the flag");
  await walk(page, "RRDR");
  await expect(title).toHaveText("Find a mine");
  await page.goto("/mines");
  await expect(action(page, "start")).toBeVisible();

  await startTutorial(page);
  await page.keyboard.press("Shift+ArrowDown");
  for (const [expected, steps] of [["The rest is safe", "RD"], ["Mines carry hints too", "D"], ["Your turn", "RD"]]) {
    await expect(title).toHaveText(expected);
    await walk(page, steps);
  }
  await expect(part(page, "headline")).toHaveText("You are ready");
});

test("the review tells of each blast whether it could be proved, with the hints lit", async ({ page }) => {
  await startTutorial(page);
  for (const [steps, lives] of [["DDD", "8"], ["RRDDDD", "7"]]) {
    await walk(page, steps);
    await expect(board(page)).toHaveAttribute("data-lives", lives);
  }
  await giveUp(page);
  await action(page, "review").click();
  await expect(part(page, "proof-title")).toHaveText("Blast 1 of 2");
  await expect(part(page, "proof-verdict")).toContainText("This mine could be proved");
  await expect(board(page).locator(".letter").first()).toBeVisible();
  await expect(cell(page, 0, 3)).toHaveAttribute("data-state", "seen");

  while ((await part(page, "proof-title").textContent()) === "Blast 1 of 2") await page.keyboard.press("ArrowRight");
  await expect(cell(page, 2, 3)).toHaveAttribute("data-here");
  await page.keyboard.press("Escape");
  await expect(board(page).locator("[data-state=mine]")).toHaveCount(4);
});

test("the review admits that a cell could not be told, and shows the step that was safe", async ({ page }) => {
  await start(page, "/mines/practice/play?challenge=expert-02&seed=1");
  await blunder(page);
  await action(page, "review").click();
  const untold = part(page, "proof-verdict").filter({ hasText: "could not be told yet" });
  while (!(await untold.isVisible()) && (await action(page, "proof-on").isEnabled())) await page.keyboard.press("ArrowRight");
  await expect(untold).toBeVisible();
  await expect(board(page).locator(".ring-step")).toBeVisible();
});

test("anyone can play, pause, speed up and scrub a replay", async ({ page, context }) => {
  await start(page, "/mines", "Replayed <i>");
  await cross(page);
  await action(page, "continue").click();
  await expect(board(page)).toHaveAttribute("data-stage", "2");
  await giveUp(page);
  const link = (await shared(page, "share")).split("\n").at(-1);
  await context.clearCookies();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(link);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Replayed <i>");

  const [here, scrubber] = [page.locator("[data-here]"), page.locator("input[name=moment]")];
  await expect(here).toHaveAttribute("data-x", "0");
  await scrubber.press("End");
  await expect(here).toHaveAttribute("data-x", "5");
  await expect(part(page, "news")).toHaveText("Stage 1 cleared");
  await scrubber.press("Home");
  await expect(page.locator("[data-x][data-shows]")).toHaveCount(9);

  await page.locator("select[name=speed]").selectOption("16");
  await action(page, "play").click();
  await expect(part(page, "stage-value")).toHaveText("2 / 45");
  await expect(part(page, "news")).toHaveText("Run ended");
  await expect(action(page, "play")).toHaveText("Play");

  await page.locator("select[name=stage]").selectOption("1");
  await expect(part(page, "stage-value")).toHaveText("1 / 45");
  const labels = await action(page, "play").evaluate((button) => [1, 2].map(() => (button.click(), button.textContent)));
  expect(labels).toEqual(["Pause", "Play"]);
});
