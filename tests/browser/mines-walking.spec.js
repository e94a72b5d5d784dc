// Travel, Visit and Sweep, and the walker.

import { execFileSync } from "node:child_process";

import { expectUsable } from "./support/checks.js";
import { expect, test } from "./support/fixtures.js";
import { action, actionsSent, board, cell, expectAt, expectPhase, giveUp, look, part, sendKeys, start, startTutorial, walk } from "./support/mines.js";
import { BINARY, Server } from "./support/server.js";

/** Single hints settle all of it. */
const LINK = String(execFileSync(BINARY, ["mines", "link", "-"], { input: "......\n......\n......\n..*...\n......\n......" })).trim();
const walker = (page) => part(page, "board").locator(".token");
const left = (page) => part(page, "safe-value");

async function markSafe(page, ...cells) {
  for (const at of cells) {
    await cell(page, ...at).click({ button: "right" });
    await cell(page, ...at).click({ button: "right" });
    await expect(cell(page, ...at)).toHaveAttribute("data-mark", "safe");
  }
}

test("a far cell is travelled to only once it is marked safe, and Visit walks all that can be reached", async ({ page }) => {
  const sent = actionsSent(page);
  await start(page, LINK);
  await cell(page, 3, 0).click();
  await page.keyboard.press("KeyG");
  await expect(part(page, "news")).toContainText("Mark cells as safe first");
  expect(sent).toEqual([]);
  await markSafe(page, [3, 0], [0, 3], [0, 4], [4, 0], [5, 4]);
  await cell(page, 3, 0).click();
  await expectAt(page, 3, 0);
  await expect(left(page)).toHaveText("24");
  await sendKeys(page, ["KeyG", "KeyG"]);
  await expectAt(page, 0, 4);
  await expect(left(page)).toHaveText("21");
  expect(sent.filter(({ kind }) => kind === "step")).toHaveLength(12);
  await expect(board(page).locator("[data-mark=safe]")).toHaveCount(1);
});

test("Visit stops at a wrong mark, in ranked play it is there and Sweep is not", async ({ page }) => {
  await startTutorial(page);
  await markSafe(page, [0, 3], [4, 0], [3, 0], [0, 4]);
  await action(page, "visit").click();
  await expect(board(page)).toHaveAttribute("data-lives", "8");
  await expectAt(page, 0, 0);
  await expect(cell(page, 0, 4)).toHaveAttribute("data-mark", "safe");

  for (const path of ["/mines/campaign", "/mines/journey/play?number=1"]) {
    await start(page, path);
    await expect(action(page, "visit")).toBeVisible();
    await expect(action(page, "sweep")).toBeHidden();
  }
});

test("Sweep clears all but the goal, drops keys typed before its answer, is undone at once and is replayed", async ({ page }) => {
  const sent = actionsSent(page);
  await start(page, LINK);
  await expect(left(page)).toHaveText("25");
  await sendKeys(page, ["KeyT", "KeyD", "KeyT"]);
  await expect(left(page)).toHaveText("0");
  expect(sent).toEqual([{ kind: "sweep" }]);
  await expect(cell(page, 2, 3)).toHaveAttribute("data-mark", "mine");
  await action(page, "sweep").click();
  await expect(part(page, "news")).toContainText("No single hint");
  await page.reload();
  await expectPhase(page, "playing");
  await page.keyboard.press("KeyU");
  await expect(left(page)).toHaveText("25");
  await expectAt(page, 0, 0);

  await page.keyboard.press("KeyT");
  await expect(left(page)).toHaveText("0");
  await cell(page, 5, 5).click();
  await expect(walker(page)).toHaveAttribute("data-mood", "happy");
  await part(page, "replay").click();
  await expect(walker(page)).toHaveAttribute("data-mood", "happy", { timeout: 20_000 });
  await expect(left(page)).toHaveText("0");
});

test("a player who had taken Sweep's key keeps it", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("treadlight.v1.mines.keys", '{"right":"KeyT"}'));
  await start(page, LINK);
  await page.keyboard.press("KeyT");
  await expectAt(page, 1, 0);
  await page.keyboard.press(`Key${await action(page, "sweep").getAttribute("aria-keyshortcuts")}`);
  await expect(left(page)).toHaveText("0");
});

test("the walker faces where it goes, is dazed until the step after a blast, and never lies over the hint underfoot", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await startTutorial(page);
  for (const [way, facing] of [["R", "right"], ["D", "down"], ["L", "left"], ["U", "up"]]) {
    await walk(page, way);
    await expect(walker(page)).toHaveAttribute("data-facing", facing);
    // A free shape's dots, which lie farthest out of any hint, and the sign.
    const covering = await walker(page).evaluate((token) => {
      const { x, y, width } = token.getBoundingClientRect();
      const places = [0.1, 0.15, 0.5, 0.85, 0.9];
      token.style.pointerEvents = "auto";
      return places.flatMap((across) => places.map((down) => document.elementFromPoint(x + across * width, y + down * width))).filter((it) => it.matches(".walker *")).length;
    });
    expect(covering).toBe(0);
  }
  await walk(page, "DDD");
  await expect(walker(page)).toHaveAttribute("data-mood", "dazed");
  await walk(page, "R");
  await expect(walker(page)).not.toHaveAttribute("data-mood");
  await giveUp(page);
});

for (const locale of ["en", "ko"]) {
  test.describe(`on a narrow phone, in ${locale}`, () => {
    test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true, locale });

    test("Sweep is a button, and every figure is in sight", async ({ page }) => {
      await start(page, "/mines/practice/play?stage=45&seed=1");
      const before = await left(page).textContent();
      await action(page, "sweep").tap();
      await expect(left(page)).not.toHaveText(before);
      await expectUsable(page);
      await start(page, "/mines/campaign");
      // As they are at the campaign's end.
      const [first, last] = await page.locator(".hud").evaluate((hud) => {
        const widest = { stage: "45 / 45", time: "15:00", lives: "14", mines: "90 / 90", safe: "105", score: "250,000" };
        for (const [name, text] of Object.entries(widest)) hud.querySelector(`[data-part=${name}-value]`).textContent = text;
        return [hud.firstElementChild, hud.lastElementChild].map((figure) => figure.getBoundingClientRect().toJSON());
      });
      // Not `innerWidth`, which on a phone grows with what overflows.
      expect(last.right).toBeLessThanOrEqual(page.viewportSize().width);
      expect(last.top).toBe(first.top);
    });
  });
}

test("in the engine a proved step shows its hints with its key, and a guess waits until it is stored", async ({ page, problems }) => {
  const server = Object.assign(new Server(), { offline: true });
  await server.start();
  problems.origin = server.url;
  // In one task, so that no answer can come between the key and the look.
  const hintsShownAtOnce = async (code) => {
    await look(page);
    return board(page).evaluate((root, code) => {
      const count = () => root.querySelectorAll("[data-shows]").length;
      const before = count();
      root.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
      return count() - before;
    }, code);
  };
  try {
    // The mine could as well lie on 3,1.
    const link = String(execFileSync(BINARY, ["mines", "link", "-"], { input: "...*..\n......" })).trim();
    await start(page, server.url + link);
    await walk(page, "DR");
    expect(await hintsShownAtOnce("KeyD")).toBe(2);
    expect(await hintsShownAtOnce("KeyD")).toBe(0);
    await expect(cell(page, 4, 0)).toHaveAttribute("data-state", "seen");
  } finally {
    await server.dispose();
  }
});
