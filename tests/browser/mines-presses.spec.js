// Double taps, and other presses that could land on what has just moved there.

import { DESKTOP, PHONE } from "./support/checks.js";
import { expect, test } from "./support/fixtures.js";
import {
  KEYS, action, actionsSent, board, cell, cross, expectAt, expectPhase, look, part, pinned, sendKeys, start, startTutorial, walk,
} from "./support/mines.js";
import { Hand, centreOf } from "./support/touch.js";

const STAGE_45 = "/mines/practice/play?stage=45&seed=7";
const HELD = { upright: PHONE, sideways: { width: PHONE.height, height: PHONE.width } };

/** Numbers from 0 to 1 that are the same on every run. */
const seeded = (seed) => () => (seed = (seed * 48271) % 2147483647) / 2147483647;

/** Waits out the camera's pause and its slide. */
const atRest = (page) =>
  board(page).evaluate(async (root) => {
    await new Promise((done) => setTimeout(done, 400));
    await Promise.allSettled(root.getAnimations().map((it) => it.finished));
  });

async function askCoach(page) {
  await action(page, "coach").tap();
  await expect(part(page, "proof")).toBeVisible();
  const arrow = JSON.stringify(await action(page, "proof-on").boundingBox());
  while (await action(page, "proof-on").isEnabled()) await action(page, "coach").press("Enter");
  expect(JSON.stringify(await action(page, "proof-on").boundingBox())).toBe(arrow);
  await atRest(page);
  return pinned(page);
}

test.describe("with a mouse and keys", () => {
  test("a double click on Give up only asks, and Enter continues after the theme switch or Esc", async ({ page }) => {
    await start(page);
    for (const viewport of [DESKTOP, ...Object.values(HELD)]) {
      await page.setViewportSize(viewport);
      const [x, y] = await centreOf(action(page, "give-up"));
      await page.mouse.dblclick(x, y, { delay: 60 });
      await expect(action(page, "confirm")).toBeVisible();
      const [answerX, answerY] = await centreOf(action(page, "confirm"));
      expect(Math.hypot(answerX - x, answerY - y)).toBeGreaterThan(88);
      await action(page, "play-on").click();
    }
    await expectPhase(page, "playing");

    await page.setViewportSize(DESKTOP);
    await cross(page);
    await action(page, "give-up").click();
    await page.keyboard.press("Escape");
    await expect(board(page)).toBeFocused();
    await page.locator("[data-theme-switch]").click();
    await page.keyboard.press("Enter");
    await expect(board(page)).toHaveAttribute("data-stage", "2");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  });
});

test.describe("by touch", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  for (const [held, viewport] of Object.entries(HELD)) {
    test(`double taps through stages take only the steps that their first taps ask for, ${held}`, async ({ page }) => {
      await page.setViewportSize(viewport);
      const [sent, asked, random] = [actionsSent(page), [], seeded(viewport.width)];
      const hand = await Hand.on(page);
      /** Walks by key as far as a step that `isTapped` picks, and takes that one by a double tap. */
      const stepping = (isTapped) => async (_, keys) => {
        const view = await look(page);
        let to = view.player;
        const tapped = keys.findIndex((key) => {
          to = to.map((value, axis) => value + KEYS[key][axis]);
          asked.push({ kind: "step", to });
          return isTapped(to, view);
        });
        await sendKeys(page, tapped < 0 ? keys : keys.slice(0, tapped));
        if (tapped < 0) return;
        await look(page);
        await atRest(page);
        const first = (await centreOf(cell(page, ...to))).map((value) => value + 28 * (random() - 0.5));
        await hand.doubleTap(first, 60 + 360 * random(), first.map((value) => value + 24 * (random() - 0.5)));
        await expectAt(page, ...to);
        expect(sent).toEqual(asked);
      };

      await start(page, STAGE_45);
      // Each step beyond the farthest so far makes the camera follow.
      const axis = held === "upright" ? 0 : 1;
      let farthest = 5;
      await cross(page, { press: stepping((to) => to[axis] > farthest && (farthest = to[axis])), enough: () => farthest >= 10 });
      await start(page, "/mines/campaign");
      await cross(page, { press: stepping((to, { goal }) => String(to) === String(goal)) });
      await atRest(page);
      await expectPhase(page, "cleared");
      expect(sent).toEqual(asked);
      await action(page, "continue").tap();
      await expect(board(page)).toHaveAttribute("data-stage", "2");
    });
  }

  test("a double tap on Continue takes no step on the next board", async ({ page }) => {
    await page.setViewportSize(HELD.sideways);
    const sent = actionsSent(page);
    await start(page);
    await cross(page);
    await action(page, "continue").tap({ trial: true });
    const [hand, at] = [await Hand.on(page), await centreOf(action(page, "continue"))];
    await hand.doubleTap(at, 300);
    await expect(board(page)).toHaveAttribute("data-stage", "2");
    await atRest(page);
    expect(sent.at(-1)).toEqual({ kind: "next" });
    await expect(part(page, "news")).toBeEmpty();
  });

  test("every item fits a narrow phone, and a double tap or a held Enter spends one", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    const sent = actionsSent(page);
    await start(page, "/mines/survival");
    await expect(action(page, "hammer")).toBeInViewport({ ratio: 1 });
    const [x, y] = await centreOf(action(page, "lens"));
    await (await Hand.on(page)).doubleTap([x - 15, y], 120, [x + 15, y]);
    await action(page, "scope").focus();
    for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("Enter");
    await expectAt(page, 0, 0);
    expect(sent.map(({ item }) => item)).toEqual(["lens", "scope"]);
  });

  test("a double tap does not overrule a mark, and quick taps on different cells all count", async ({ page }) => {
    await startTutorial(page);
    const hand = await Hand.on(page);
    const way = await Promise.all([[1, 0], [1, 1], [1, 2], [0, 2]].map((at) => centreOf(cell(page, ...at))));
    const sent = [];
    for (const at of way) {
      await hand.tap(at);
      sent.push(await board(page).locator("[data-here]").evaluate(({ dataset }) => `${dataset.x},${dataset.y}`));
    }
    expect(sent).toEqual(["1,0", "1,1", "1,2", "0,2"]);
    await page.keyboard.press("Shift+ArrowDown");
    await atRest(page);
    await hand.doubleTap(await centreOf(cell(page, 0, 3)), 150);
    await expect(part(page, "news")).toContainText("Press again");
    await expectAt(page, 0, 2);
    await expect(board(page)).toHaveAttribute("data-lives", "9");
  });

  test("every pin of the coach is in sight and takes a tap, in either tool, and the board stays put as its card closes", async ({ page }) => {
    await start(page, STAGE_45);
    const hand = await Hand.on(page);
    let far = 0;
    for (let turn = 0; turn < 4 || far === 0; turn++) {
      expect(turn).toBeLessThan(40);
      const pin = await askCoach(page);
      await expect(cell(page, ...pin)).toBeInViewport({ ratio: 0.99 });
      const { player } = await look(page);
      if (Math.abs(pin[0] - player[0]) + Math.abs(pin[1] - player[1]) > 1) far++;
      if (turn % 2) await action(page, "mark").tap();
      await board(page).evaluate((root) => {
        const place = () => JSON.stringify(root.getBoundingClientRect());
        const [card, before] = [document.querySelector("[data-part=proof]"), place()];
        let lifted;
        addEventListener("pointerup", () => (lifted = performance.now()), { once: true, capture: true });
        window.jumped = (async () => {
          while (!card.hidden) await new Promise(requestAnimationFrame);
          await new Promise(requestAnimationFrame);
          return place() !== before && performance.now() - lifted < 340;
        })();
      });
      await hand.doubleTap(await centreOf(cell(page, ...pin)), 200);
      await expectAt(page, ...pin);
      expect(await page.evaluate(() => window.jumped)).toBe(false);
    }
    await expect(board(page).locator("[data-mark]")).toHaveCount(0);
  });

  test("an arrow leads back to a pin that is out of sight", async ({ page }) => {
    await start(page, STAGE_45);
    const pin = await askCoach(page);
    await expect(part(page, "pin-arrow")).toBeHidden();
    const hand = await Hand.on(page);
    await hand.land(0, [370, 300]);
    await hand.slide(0, [300, 300], [20, 300]);
    await hand.lift(0);
    await part(page, "pin-arrow").tap();
    await expect(cell(page, ...pin)).toBeInViewport({ ratio: 0.99 });
    await expect(part(page, "pin-arrow")).toBeHidden();
  });

  test("in Mark mode a swipe moves a large board, a hold and drag marks, and the page says so", async ({ page }) => {
    await start(page, STAGE_45);
    await action(page, "mark").tap();
    await expect(part(page, "news")).toContainText("Swipe to move the board");
    const hand = await Hand.on(page);
    const [x, y] = await centreOf(cell(page, 7, 5));
    await hand.land(0, [x, y]);
    await hand.slide(0, [x - 50, y], [x - 200, y]);
    await hand.lift(0);
    await expect.poll(async () => (await centreOf(cell(page, 7, 5)))[0]).toBeLessThan(x - 140);
    await expect(board(page).locator("[data-mark]")).toHaveCount(0);

    await hand.land(0, await centreOf(cell(page, 7, 5)));
    await atRest(page);
    await hand.slide(0, await centreOf(cell(page, 9, 5)));
    await hand.lift(0);
    await expect(board(page).locator("[data-mark=mine]")).toHaveCount(3);
  });

  test("buttons that appear unasked take no press at first, though keys work at once", async ({ page }) => {
    await page.clock.install();
    await startTutorial(page);
    await walk(page, "RRDRRDDRL");
    await expectAt(page, 4, 3);
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
    await walk(page, "RD");
    await expect.poll(() => page.clock.runFor(20).then(() => action(page, "retry").isVisible())).toBe(true);
    await page.touchscreen.tap(...(await centreOf(action(page, "retry"))));
    await expect(action(page, "retry")).toHaveAttribute("aria-disabled", "false");
    await expectPhase(page, "over");
    await page.keyboard.press("KeyR");
    await expectPhase(page, "playing");
  });
});
