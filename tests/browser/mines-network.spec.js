// A slow line, a lost one, a server that restarts, and a second tab.

import { expect, test as base } from "./support/fixtures.js";
import {
  action, board, cell, cross, expectAt, expectPhase, finalScore, giveUp, look, part, sendKeys, start, startTutorial, walk,
} from "./support/mines.js";
import { SlowProxy } from "./support/proxy.js";

const test = base.extend({
  line: async ({ baseURL, problems }, use) => {
    const line = await SlowProxy.open(baseURL, 200);
    problems.allow(new RegExp(`another host: ${line.url}/`));
    await use(line);
    line.close();
  },
});

test("on a slow line the token answers each key at once", async ({ page, line }) => {
  await start(page, `${line.url}/mines/tutorial`);
  // All in one task, so that neither a frame nor an answer can come between a key and the look at its effect.
  const seen = await board(page).evaluate((root) =>
    ["KeyD", "KeyD", "KeyD", "KeyS"].map((code) => {
      root.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
      const { x, y } = root.querySelector("[data-here]").dataset;
      return `${x},${y} ${root.querySelector(".token").style.transform} ${root.dataset.pending}`;
    }),
  );
  expect(seen).toEqual(["1,0 translate(1em, 0em) 1", "2,0 translate(2em, 0em) 2", "3,0 translate(3em, 0em) 3", "3,1 translate(3em, 1em) 4"]);
  await expectAt(page, 3, 1);
  await expect(cell(page, 4, 2)).toHaveAttribute("data-shows", "2");
});

test("keys typed before a blast was known are dropped, and steps that never arrived are sent again", async ({ page, line }) => {
  await start(page, `${line.url}/mines/tutorial`);
  // Onto the mine at 0,3 and back up to 0,1, which would be a lawful step from the start.
  await sendKeys(page, ["KeyS", "KeyS", "KeyS", "KeyW", "KeyW"]);
  await expect(board(page)).toHaveAttribute("data-lives", "8");
  await expectAt(page, 0, 0);
  line.losing.requests = true;
  await walk(page, "RRR");
  await expect(board(page)).toHaveAttribute("data-pending", "3");
  line.cut();
  await expectAt(page, 3, 0);
  await expect(cell(page, 3, 0)).toHaveAttribute("data-state", "safe");
});

test("a silent line shows within 2 s, and the token waits on known ground", async ({ page, line }) => {
  await page.clock.install();
  await start(page, `${line.url}/mines/tutorial`);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await walk(page, "RR");
  const frame = () => page.clock.runFor(20).then(() => board(page).getAttribute("data-pending"));
  await expect.poll(frame).toBe("0");

  line.losing.requests = line.losing.answers = true;
  await walk(page, "R");
  await page.clock.runFor(2000);
  await expect(part(page, "news")).toContainText("No answer");
  await walk(page, "RRD");
  await expect(cell(page, 2, 0)).toHaveAttribute("data-here");
  await expect(board(page)).toHaveAttribute("data-pending", "1");

  line.cut();
  await page.clock.resume();
  await expectAt(page, 3, 0);
  await expect(part(page, "news")).toBeEmpty();
});

test("a silent line shows to a player who is only thinking, and a reconnection leaves the run with the device in use", async ({ page, context, line }) => {
  await start(page, `${line.url}/mines/tutorial`);
  line.losing.answers = true;
  await expect(part(page, "news")).toContainText("No answer", { timeout: 10_000 });
  line.losing.answers = false;
  await expect(part(page, "game")).toHaveAttribute("data-link", "live");

  line.losing.requests = line.losing.answers = true;
  const phone = await context.newPage();
  await startTutorial(phone);
  line.cut();
  await expect(part(page, "taken-over")).toBeVisible();
  await walk(phone, "RR");
  await expectAt(phone, 2, 0);
  await expect(part(phone, "taken-over")).toBeHidden();
});

test("an action whose answer was lost has no second effect", async ({ page, line }) => {
  await start(page, `${line.url}/mines/practice/play?stage=1&seed=1`);
  await cross(page, { enough: ({ player }) => player[0] + player[1] > 0 });
  line.losing.answers = true;
  await page.keyboard.press("Digit1");
  await expect(board(page)).toHaveAttribute("data-pending", "1");
  await expect.poll(() => line.lostAnswers).toBeGreaterThan(0);
  line.cut();
  await expect(board(page)).toHaveAttribute("data-pending", "0");
  await expect(part(page, "lens-count")).toHaveText("4");
});

test("a reload brings the run back, marks and all, in whichever mode it is, and its ranked clock counts sleep", async ({ page }) => {
  await start(page, "/mines/challenges/beginner-02");
  await cross(page, { enough: ({ player }) => player[0] + player[1] > 0 });
  const hidden = (await look(page)).cells.findLast(({ state }) => state === "hidden");
  await cell(page, ...hidden.at).click({ button: "right" });
  const before = await look(page);
  await page.goto("/mines");
  await expectPhase(page, "playing");
  expect(await look(page)).toEqual(before);
  await expect(cell(page, ...hidden.at)).toHaveAttribute("data-mark", "mine");
  await expect(part(page, "title")).toHaveText("Beginner 2");

  // As after the device has slept.
  await page.evaluate((now = Date.now) => void (Date.now = () => now() + 100_000));
  await expect(part(page, "time-value")).toHaveText("0:00");
});

test("a reload or Back brings back the lesson between stages and the result of a run, and a fresh visit the first screen", async ({ page }) => {
  await start(page);
  await cross(page);
  await page.reload();
  await expect(page.locator("[data-teaches=lens]")).toBeVisible();
  await action(page, "continue").click();
  await expect(board(page)).toHaveAttribute("data-stage", "2");
  await giveUp(page);
  const score = await finalScore(page);
  // This keeps the page out of the back/forward cache, so Back gets the markup of a run under way.
  await page.evaluate(() => void navigator.locks.request("held", () => new Promise(() => {})));
  await part(page, "replay").click();
  await expect(page).toHaveURL(/replays/);
  await page.goBack({ waitUntil: "commit" });
  expect(await finalScore(page)).toBe(score);
  await page.reload();
  expect(await finalScore(page)).toBe(score);
  await page.goto("/mines");
  await expect(action(page, "start")).toBeEnabled();
  await action(page, "start").click();
  await expectPhase(page, "playing");
});

test("a run of another mode that /mines resumed keeps its result and its retry", async ({ page }) => {
  await start(page, "/mines/survival");
  await page.goto("/mines");
  await giveUp(page);
  await page.reload();
  await expectPhase(page, "over");
  await page.keyboard.press("KeyR");
  await expectPhase(page, "playing");
  await expect(part(page, "scroll")).toBeVisible();
});

test("the page says that it is reconnecting, and a killed server takes no blast back", async ({ page, server }) => {
  await startTutorial(page);
  await walk(page, "DDD");
  await expect(board(page)).toHaveAttribute("data-lives", "8");
  await server.stop("SIGKILL");
  await expect(part(page, "news")).toContainText("Reconnecting");
  await walk(page, "R");
  await server.start();
  await expectAt(page, 1, 0);
  await expect(part(page, "news")).not.toContainText("Reconnecting");
  await expect(board(page)).toHaveAttribute("data-lives", "8");
  await expect(cell(page, 0, 3)).toHaveAttribute("data-state", "mine");
});

test("a second tab takes over, and the first is told and can take the run back", async ({ page, context }) => {
  await startTutorial(page);
  const second = await context.newPage();
  await startTutorial(second);
  await expect(part(page, "taken-over")).toBeVisible();
  await walk(second, "RR");
  await expectAt(second, 2, 0);
  await walk(page, "D");
  await expectAt(page, 0, 0);

  await action(page, "take-back").click();
  await expectAt(page, 2, 0);
  await expect(part(second, "taken-over")).toBeVisible();
});

test.describe("with the server's trouble acted out on its socket", () => {
  test("a failing store is announced, and play goes on when it returns", async ({ page }) => {
    let [socket, held] = [null, null];
    await page.routeWebSocket("**/api/socket", (route) => {
      socket = route;
      route.connectToServer().onMessage((message) => (held ? held.push(message) : route.send(message)));
    });
    await startTutorial(page);
    held = [];
    await walk(page, "RRR");
    socket.send(JSON.stringify({ type: "notice", notice: "store_down" }));
    await expect(part(page, "news")).toContainText("Saving is slow");
    await expect(cell(page, 3, 0)).toHaveAttribute("data-state", "hidden");

    socket.send(JSON.stringify({ type: "notice", notice: "store_back" }));
    for (const message of held) socket.send(message);
    held = null;
    await expectAt(page, 3, 0);
    await expect(part(page, "news")).toContainText("Play on");
  });

  /** The next socket gets this refusal instead of an answer. */
  async function refuseOnce(page, code) {
    let refused = false;
    await page.routeWebSocket("**/api/socket", (route) => {
      if (refused) return void route.connectToServer();
      refused = true;
      route.onMessage(() => route.send(JSON.stringify({ type: "error", code, message: "Not just now." })));
    });
  }

  test("a refused start gives the reason and can be tried again, and a resume that the store fails is repeated", async ({ page }) => {
    await refuseOnce(page, "too_many_runs");
    await page.goto("/mines");
    await action(page, "start").click();
    await expect(part(page, "intro-news")).toHaveText("Not just now.");
    await action(page, "start").click();
    await expectPhase(page, "playing");

    await refuseOnce(page, "store_down");
    await page.reload();
    await expectPhase(page, "playing");
  });
});
