// Pages that were left open, restored by Back or opened twice, and what they say of it.

import { expect, test } from "./support/fixtures.js";
import { action, blunder, board, cross, expectAt, expectPhase, giveUp, part, start, startTutorial, walk } from "./support/mines.js";

const field = (page) => page.locator("input[name=nickname]");
const rename = (page, nickname) => page.request.post("/api/player", { data: { nickname } });
const nameOf = async (page) => (await (await page.request.get("/api/player")).json()).nickname;
const question = (page, name) => page.locator(`[data-question=${name}]`);
const back = (page) => page.goBack({ waitUntil: "commit" });

async function pressStart(page) {
  await action(page, "start").click();
  await expectPhase(page, "playing");
}

test("Start puts no suggested, old or deleted name over a later one, and sends one that was typed", async ({ page }) => {
  for (const [path, name] of [["/mines/campaign", "First"], ["/mines/daily", "Second"]]) {
    await page.goto(path);
    await expect(part(page, "start-form")).toContainText("leaderboard");
    await rename(page, name);
    await pressStart(page);
    expect(await nameOf(page)).toBe(name);
  }
  await page.goto("/mines/practice/play?stage=1&seed=1");
  await expect(part(page, "start-form")).not.toContainText("leaderboard");
  await page.request.delete("/api/player");
  await pressStart(page);
  expect(await nameOf(page)).not.toBe("Second");
  await start(page, "/mines/survival", "Typed");
  expect(await nameOf(page)).toBe("Typed");
});

test("a start screen restored by Back shows the name of now, and then the run that began since", async ({ page, context }) => {
  await rename(page, "Old");
  await page.goto("/mines/campaign");
  await page.goto("/help");
  await rename(page, "New");
  await back(page);
  await expect(field(page)).toHaveValue("New");

  await page.goto("/help");
  await start(await context.newPage(), "/mines/campaign");
  await back(page);
  await expectPhase(page, "playing");
});

test("a play page restored by Back shows the steps taken since, and plays on", async ({ page, context }) => {
  await startTutorial(page);
  await page.goto("/help");
  const other = await context.newPage();
  await startTutorial(other);
  await walk(other, "RR");
  await expectAt(other, 2, 0);
  await back(page);
  await expectAt(page, 2, 0);
  await walk(page, "D");
  await expectAt(page, 2, 1);
});

test.describe("the daily", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  test("Play again after midnight starts nothing, and offers today's start screen", async ({ page }) => {
    // The server's day cannot be changed, so the page is told of an earlier one.
    await page.routeWebSocket("**/api/socket", (route) =>
      route.connectToServer().onMessage((message) => route.send(message.replace(/"date":"[\d-]+"/, '"date":"2020-02-02"'))),
    );
    await start(page, "/mines/daily");
    await expect(part(page, "standing")).toHaveText("Daily · February 2, 2020 · Ranked");
    await giveUp(page);
    await action(page, "retry").click();
    await expect(question(page, "new_day")).toBeVisible();
    await expectPhase(page, "over");
    const loaded = page.waitForEvent("load");
    await question(page, "new_day").getByRole("button", { name: "See today’s board" }).click();
    await loaded;
  });

  test("a retry says that it is not ranked, on the screen and when shared", async ({ page }) => {
    await page.goto("/mines/daily");
    await expect(part(page, "intro")).toContainText("Your first try counts");
    await pressStart(page);
    await giveUp(page);
    await action(page, "retry").click();
    await expectPhase(page, "playing");
    await expect(part(page, "standing")).toContainText("Not ranked");
    await cross(page);
    await action(page, "share").click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("Unranked retry · Crossed in");
  });
});

test("a second practice link asks before it ends the first, whose tab then shows how it ended", async ({ page, context }) => {
  await start(page, "/mines/practice/play?stage=1&seed=1");
  const second = await context.newPage();
  await second.goto("/mines/practice/play?stage=2&seed=1");
  await action(second, "start").click();
  await question(second, "replace").getByRole("button", { name: "Cancel" }).click();
  await page.keyboard.press("KeyP");
  await expect(part(page, "paused")).toBeVisible();

  await action(second, "start").click();
  await question(second, "replace").getByRole("button", { name: "Give up and start" }).click();
  await expectPhase(second, "playing");
  await expect(part(page, "headline")).toHaveText("Run ended");
  await expect(part(page, "taken-over")).toBeHidden();
});

test("a player who is deleted during play is told so, and can start afresh", async ({ page }) => {
  await start(page, "/mines/practice/play?stage=1&seed=1", "Deleted");
  await page.request.delete("/api/player");
  await page.keyboard.press("KeyP");
  await expect(part(page, "intro-news")).toContainText(/deleted|removed/);
  await expect(field(page)).not.toHaveValue("Deleted");
  await pressStart(page);
  await expect(board(page)).toBeVisible();
});

test("leaving a ranked stage asks first, and a run that ended meanwhile shows its result once", async ({ page, context, browser, problems }) => {
  const path = "/mines/challenges/beginner-02";
  await start(page, path);
  await page.locator(".brand").click();
  await question(page, "leave").getByRole("button", { name: "Cancel" }).click();
  const prompt = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.assign("/help")));
  expect((await prompt).type()).toBe("beforeunload");
  await (await prompt).dismiss();
  await page.locator(".brand").click();
  await question(page, "leave").getByRole("button", { name: "Leave" }).click();
  await expect(page).toHaveURL("/");

  const elsewhere = await browser.newPage({ storageState: { cookies: await context.cookies(), origins: [] } });
  problems.watch(elsewhere.context());
  await elsewhere.goto(new URL(path, page.url()).href);
  await giveUp(elsewhere);
  await elsewhere.close();
  await page.goto(path);
  await expect(part(page, "final-score")).toBeVisible();
  await page.goto(path);
  await expect(action(page, "start")).toBeVisible();
});

test("a review that fails to load says so, and its button tries again, after a run and in its replay", async ({ page }) => {
  await start(page, "/mines/challenges/beginner-01");
  for (const finish of [() => blunder(page), () => part(page, "replay").click()]) {
    await page.route("**/review", (route) => route.abort(), { times: 1 });
    await finish();
    await expect(part(page, "news")).toContainText("could not be loaded");
    await action(page, "review").click();
    await expect(part(page, "proof-title")).toHaveText("Blast 1 of 1");
    await action(page, "proof-close").click();
  }
});
