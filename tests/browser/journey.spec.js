// The journey, its medals, and the reasons to come back.

import { execFileSync } from "node:child_process";

import { expectAccessible, expectNoOverflow, expectTargets } from "./support/checks.js";
import { expect, test } from "./support/fixtures.js";
import { goBack } from "./support/history.js";
import { action, askForPin, board, cell, cross, expectPhase, look, part, pinned, routes, start, walk, walkTo } from "./support/mines.js";
import { BINARY } from "./support/server.js";

const medal = (page, kind) => part(page, "medals").locator(`[data-kind=${kind}]`);
const stop = (page, number) => page.locator(`a[data-number="${number}"]`);

test.use({ reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });

test("a newcomer plays in two presses, and each board leads to the next, and the last to Puzzles", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  const boards = await page.locator("a[data-number]").count();
  expect(boards).toBeGreaterThanOrEqual(60);
  await action(page, "start").click();
  for (const number of [1, 2, boards]) {
    if (number === boards) await page.goto(`/mines/journey/play?number=${boards}`);
    await expect(part(page, "guide-count")).toHaveText(`${number} / ${boards}`);
    await cross(page, { clear: true });
    await expect(part(page, "medals").locator("[data-won=true]"), `board ${number}`).toHaveCount(3);
    await expect(part(page, "ending")).toHaveText(number === boards ? /Boards crossed: 3 of \d+\. Medals: 9 of/ : "");
    await action(page, "next-board").click();
  }
  await expect(page).toHaveURL("/mines/puzzles");
  await page.goto("/mines/journey");
  await expect(page.locator("[data-medal=gold]")).toHaveCount(3);
});

test("the first board leads a newcomer to the goal, with no guess", async ({ page }) => {
  await start(page, "/mines/journey/play?number=1");
  for (const title of ["Cross to the flag", "A hint counts mines", "A hint counts mines", "Mines carry hints too", "Find a mine", "The rest is safe"]) {
    await expect(part(page, "guide-title")).toHaveText(title);
    if (title === "Find a mine") await page.keyboard.press("Shift+ArrowRight");
    else await walkTo(page, await pinned(page));
    await look(page);
  }
  await expect(part(page, "guide-title")).toHaveText("Your turn");
  await walkTo(page, [3, 3]);
  await expect(medal(page, "proved")).toHaveAttribute("data-won", "true");
});

test("no pin stays behind a player who goes another way", async ({ page }) => {
  await start(page, "/mines/journey/play?number=1");
  await walk(page, "DD");
  await expect(part(page, "guide-title")).toHaveText("Your turn");
  await walk(page, "UURR");
  await look(page);
  await action(page, "coach").click();
  await askForPin(page);
  await walk(page, "LLDDRRD");
  await expect(cell(page, 2, 3)).toHaveAttribute("data-here");
  await expect(board(page).locator(".ring-step rect")).toHaveCount(0);
  await action(page, "coach").click();
  await expect(part(page, "proof")).toContainText("Step on the flag");
  expect(await pinned(page)).toEqual([3, 3]);
});

test("the header leads where Play does", async ({ page }) => {
  await page.goto("/");
  const journey = await page.getByRole("link", { name: "Play", exact: true }).getAttribute("href");
  await page.getByRole("banner").getByRole("link", { name: "Avoid Mines" }).click();
  await expect(page).toHaveURL(journey);
});

for (const [stray, word] of [["marks the mine at once", ""], ["walks away from the pin", "RRRLLLD"]]) {
  test(`each pin can be reached by a player who ${stray}`, async ({ page }) => {
    await start(page, "/mines/journey/play?number=1");
    await walk(page, word);
    await cell(page, 3, 2).click({ button: "right" });
    await look(page);
    for (let pins = 0; pins < 5 && (await part(page, "guide-title").textContent()) !== "Your turn"; pins++) {
      const pin = await pinned(page);
      expect(routes(await look(page)).has(String(pin)), `a way to ${pin}`).toBe(true);
      await cell(page, ...pin).click();
      await look(page);
      await expect(cell(page, ...pin)).toHaveAttribute("data-here");
    }
    await expect(part(page, "guide-title")).toHaveText("Your turn");
  });
}

test("the player's marks are back once the coach shows its cell", async ({ page }) => {
  await start(page, "/mines/journey/play?number=1");
  await walk(page, "RRDD");
  await cell(page, 0, 3).click({ button: "right" });
  await look(page);
  await action(page, "coach").click();
  await askForPin(page);
  await expect(cell(page, 0, 3)).toHaveAttribute("data-mark", "mine");
});

for (const locale of ["en", "ko"]) {
  test.describe(`on the smallest phone, ${locale}`, () => {
    test.use({ viewport: { width: 320, height: 568 }, locale, hasTouch: true });

    test("neither a lesson nor the coach moves a cell", async ({ page }) => {
      await start(page, "/mines/journey/play?number=1");
      const place = await cell(page, 3, 3).boundingBox();
      expect(place.width).toBeGreaterThanOrEqual(44);
      const expectStill = async () => {
        await look(page);
        await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
        expect(await cell(page, 3, 3).boundingBox()).toEqual(place);
      };
      for (const step of "RRDD") await walk(page, step).then(expectStill);
      await action(page, "coach").click();
      await askForPin(page).then(expectStill);
      await action(page, "proof-close").click();
      await page.keyboard.press("Shift+ArrowRight").then(expectStill);
    });

    test("the ending needs no scrolling", async ({ page }) => {
      await start(page, "/mines/journey/play?number=66");
      await cross(page);
      await expect(part(page, "ending")).not.toBeEmpty();
      for (const [width, height] of [[320, 568], [360, 640], [375, 667], [390, 750], [390, 780]]) {
        await page.setViewportSize({ width, height });
        await expect.poll(() => part(page, "summary").evaluate((it) => it.scrollHeight - it.clientHeight), `at ${height}`).toBeLessThanOrEqual(1);
      }
    });
  });
}

test("a lucky guess costs a medal, which a second try wins", async ({ page }) => {
  const { mines, walls } = JSON.parse(execFileSync(BINARY, ["mines", "generate", "--journey", "2", "--format", "json"]));
  await start(page, "/mines/journey/play?number=2");
  // The test knows the board, and walks straight through it.
  const passed = new Set(mines.map(String));
  for (let view; (view = await look(page)).phase === "playing"; ) {
    passed.add(String(view.player)).add(String(view.goal));
    await walkTo(page, [...routes(view).keys()].findLast((at) => !passed.has(at) && !walls.map(String).includes(at)) ?? view.goal);
  }
  await expect(medal(page, "cleared")).toHaveAttribute("data-won", "true");
  await expect(medal(page, "proved")).toHaveAttribute("data-won", "false");
  await expect(medal(page, "proved")).toContainText("could not yet be proved");
  await page.goto("/mines/journey");
  await expect(stop(page, 2)).toHaveAttribute("data-medal", "silver");

  await stop(page, 2).click();
  await expectPhase(page, "playing");
  await cross(page, { clear: true });
  await expect(medal(page, "proved")).toHaveAttribute("data-won", "true");
  await goBack(page);
  await expect(stop(page, 2)).toHaveAttribute("data-medal", "gold");
});

test("the journey speaks of neither lives nor scores nor stages, and a reload keeps its result", async ({ page }) => {
  const { mines } = JSON.parse(execFileSync(BINARY, ["mines", "generate", "--journey", "60", "--format", "json"]));
  await start(page, "/mines/journey/play?number=60");
  await expect(part(page, "announcer")).toContainText("Board 60, 5 columns");
  const isMineInReach = (view) => view.cells.find(({ at, state }) => state === "seen" && mines.map(String).includes(String(at)) && routes(view).has(String(at)));
  await cross(page, { enough: isMineInReach });
  await walkTo(page, isMineInReach(await look(page)).at);
  await expect(part(page, "news")).toHaveText("A mine! Back to the start.");
  await action(page, "give-up").click();
  await expect(part(page, "give-up")).not.toContainText("score");
  await action(page, "play-on").click();
  await cross(page);
  await page.reload();
  await expect(medal(page, "crossed")).toBeVisible();
});

test("yesterday's board and maze are played unranked, and the profile sums up by mode", async ({ page }) => {
  await page.goto("/daily");
  // Yesterday may lie in the month before.
  if ((await page.locator("[data-days] li").count()) === 1) await page.getByRole("button", { name: "Earlier month" }).click();
  const yesterday = page.locator("[data-days] li").filter({ hasNotText: "Today" }).first();
  await yesterday.getByRole("link", { name: /^Maze,/ }).click();
  await expect(page.locator("[data-maze]")).toHaveAttribute("data-tool");
  await goBack(page);
  await yesterday.getByRole("link", { name: /^Board,/ }).click();
  await action(page, "start").click();
  await expectPhase(page, "playing");
  await expect(part(page, "standing")).toContainText("Not ranked");
  await cross(page);
  await expect(part(page, "replay")).toBeVisible();
  await action(page, "share").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^Treadlight · Past daily ([\d-]{10})\nCrossed in .*\n.*past\?date=\1$/);
  await goBack(page);
  await expect(yesterday.getByRole("link", { name: /^Board,.*finished/ })).toBeVisible();
  await page.goto("/me");
  await expect(page.locator("[data-statistics] tbody tr")).toHaveText([/^Past daily/]);
});

test.describe("on a phone, in Korean", () => {
  test.use({ viewport: { width: 360, height: 640 }, locale: "ko", colorScheme: "light", hasTouch: true });

  test("a board and its medals are accessible", async ({ page }) => {
    await start(page, "/mines/journey/play?number=7");
    for (const name of ["legend", "lesson", "legend", "notes"]) {
      await action(page, name).first().tap();
      await expect(page.locator("[data-board] .goal")).toBeInViewport({ ratio: 0.99 });
    }
    for (const next of [() => cross(page), () => expect(medal(page, "crossed")).toBeVisible()]) {
      for (const check of [expectAccessible, expectTargets, expectNoOverflow]) await check(page);
      await next();
    }
  });
});

test("the tutorial shows its whole board on the shortest phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("/mines/tutorial");
  await expect(part(page, "guide")).toContainText("Cross to the flag");
  await expect(board(page)).toBeInViewport({ ratio: 1 });
});
