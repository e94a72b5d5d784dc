// How the play page looks and sounds, and whom it is open to.

import { DESKTOP, PHONE, expectAccessible, expectNoOverflow, expectTargets } from "./support/checks.js";
import { expect, test } from "./support/fixtures.js";
import { action, board, cross, expectAt, expectPhase, giveUp, part, start, startTutorial, walk } from "./support/mines.js";

for (const [colorScheme, viewport, locale] of [["dark", DESKTOP, "en"], ["light", PHONE, "ko"]]) {
  test.describe(`${colorScheme}, ${viewport.width} px wide, in ${locale}`, () => {
    test.use({ colorScheme, viewport, locale, reducedMotion: "reduce" });

    test("every state is accessible, fits the screen and has targets of 44 px", async ({ page }) => {
      test.slow();
      const check = async (shown) => {
        await expect(shown).toBeVisible();
        await expectAccessible(page);
        await expectTargets(page);
        await expectNoOverflow(page);
      };
      await page.goto("/mines");
      await check(action(page, "start"));
      await action(page, "start").click();
      await expectPhase(page, "playing");
      await cross(page);
      await check(action(page, "continue"));
      await giveUp(page);
      await check(part(page, "replay"));
      await part(page, "replay").click();
      await check(action(page, "play"));

      await start(page, "/mines/practice/play?challenge=expert-03&seed=1");
      await page.keyboard.press("KeyC");
      await check(part(page, "proof"));
      await page.keyboard.press("KeyP");
      await check(part(page, "paused"));

      await startTutorial(page);
      await walk(page, "DDD");
      if (viewport === PHONE) await action(page, "legend").click();
      await action(page, "lesson").click();
      await check(part(page, "legend-card"));
      await action(page, "give-up").click();
      await check(action(page, "confirm"));
      await action(page, "confirm").click();
      await action(page, "review").click();
      await check(part(page, "proof"));
    });
  });
}

test("every shape has a silhouette of its own, so that colour is never needed", async ({ page }) => {
  await page.goto("/mines/challenges/expert-06");
  const shapes = ["row", "column", "plus", "x", "h", "i", "free"];
  const outlines = shapes.map((shape) => page.locator(`[data-teaches=${shape}] .silhouette`).getAttribute("d"));
  expect(new Set(await Promise.all(outlines)).size).toBe(shapes.length);
  const colours = await page.locator("[data-teaches] .silhouette").evaluateAll((all) => all.map((it) => getComputedStyle(it).color));
  expect(new Set(colours).size).toBe(shapes.length);
  expect(colours, "a colour with no token is the ink's").not.toContain("rgb(20, 32, 30)");
});

test("a screen reader hears the position, the hints around it and each result", async ({ page }) => {
  await startTutorial(page);
  const heard = part(page, "announcer");
  await expect(heard).toContainText("Tutorial, 6 columns by 5 rows. Column 1, row 1: safe, 0.");
  await walk(page, "RRD");
  await expect(heard).toContainText("Column 3, row 2: safe, 1. up: safe, 0. right: unknown, 1. down: safe, 1.");
  await walk(page, "DR");
  await expect(page.getByRole("status").filter({ hasText: "A mine! Back to the start. Spare lives: 8." })).toBeVisible();
  await giveUp(page);
  await expect(heard).toContainText("Run ended. Final score 0.");
});

test("steps make a sound until it is muted, and mute and volume are remembered", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  const notes = () => page.evaluate(() => new Promise((done) => setTimeout(() => done(window.notes))));
  await startTutorial(page);
  await walk(page, "R");
  await expect.poll(notes).toBeGreaterThan(0);
  await page.locator("input[name=volume]").fill("0.3");
  await action(page, "mute").click();

  await startTutorial(page);
  await walk(page, "R");
  await expectAt(page, 2, 0);
  expect(await notes()).toBe(0);
  await expect(page.locator("input[name=volume]")).toHaveValue("0.3");
});

test("a blast shakes the board, unless the player has asked for less motion", async ({ page }) => {
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.moved = [];
    Element.prototype.animate = function (...how) {
      window.moved.push(this.className);
      return animate.apply(this, how);
    };
  });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await startTutorial(page);
  await walk(page, "DDD");
  await expect(board(page)).toHaveAttribute("data-lives", "8");
  expect(await page.evaluate(() => window.moved)).toEqual([]);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await walk(page, "DDRRR");
  await expect(board(page)).toHaveAttribute("data-lives", "7");
  expect(String(await page.evaluate(() => window.moved))).toContain("board");
});

test.describe("in Korean", () => {
  test.use({ locale: "ko", hasTouch: true, isMobile: true });

  test("on small phones labels keep apart, and a stage's score is in sight", async ({ page }) => {
    const viewports = [{ width: 844, height: 390 }, { width: 360, height: 640 }];
    await start(page, "/mines/practice/play?stage=45&seed=7");
    for (const viewport of viewports) {
      await page.setViewportSize(viewport);
      const labels = await page.locator(".utility:visible span").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
      for (const [index, label] of labels.slice(1).entries()) {
        if (label.top === labels[index].top) expect(label.left - labels[index].right).toBeGreaterThanOrEqual(4);
      }
      await expectNoOverflow(page);
    }
    await start(page, "/mines/campaign");
    await cross(page);
    await expect(part(page, "headline-score")).toHaveText(/^\+[\d,]+$/);
    for (const viewport of viewports) {
      await page.setViewportSize(viewport);
      await expect(part(page, "headline-score")).toBeInViewport({ ratio: 1 });
      await expect(action(page, "continue")).toBeInViewport({ ratio: 1 });
    }
  });
});

test("keys and the Modes menu work in a browser with no popovers and no checkVisibility", async ({ page }) => {
  await page.addInitScript(() => {
    delete Element.prototype.checkVisibility;
    const { querySelector } = Document.prototype;
    Document.prototype.querySelector = function (selector) {
      return querySelector.call(this, selector.replace(":popover-open", ":unknown"));
    };
  });
  await startTutorial(page);
  await action(page, "walk").press("Enter");
  await walk(page, "R");
  await expectAt(page, 1, 0);
  await expect(page.locator("[popover]")).toHaveCount(0);
  await action(page, "modes").click();
  await expectAccessible(page);
  await action(page, "close-modes").click();
  await expect(part(page, "modes")).toBeHidden();
  await expect(board(page)).toBeFocused();
});

test("a flag at the edge points to a goal that is out of sight", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await start(page, "/mines/practice/play?width=14&height=6&density=15&seed=9");
  const [goal, arrow] = [board(page).locator(".goal"), part(page, "goal-arrow")];
  await expect(goal).not.toBeInViewport();
  await expect(arrow).toBeInViewport({ ratio: 1 });
  const [from, to] = [await arrow.boundingBox(), await goal.boundingBox()];
  expect(from.x).toBeGreaterThan(340);
  expect(Math.abs(from.y + from.height / 2 - to.y - to.height / 2)).toBeLessThan(to.height);
  await action(page, "whole").click();
  await expect(goal).toBeInViewport();
  await expect(arrow).toBeHidden();
});

for (const lang of ["en", "ko"]) {
  test(`the daily board's Start is on the smallest phone's first screen, ${lang}`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto(`/mines/daily?lang=${lang}`);
    await expect(action(page, "start")).toBeInViewport({ ratio: 1 });
  });
}
