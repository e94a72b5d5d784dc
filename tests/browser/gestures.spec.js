// The camera and the gesture reader that both games share: palms, pens and a zoom that stays.

import { expect, test } from "./support/fixtures.js";
import { action, coloursIn, expectStrokes, openMaze, surface } from "./support/maze.js";
import { cell, expectAt, startTutorial } from "./support/mines.js";
import { Hand, centreOf } from "./support/touch.js";

test.use({ viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true });

const [FINGER, PALM] = [1, 2];
const HEEL = [600, 800];
const row = (from, to) => Array.from({ length: (to - from) / 20 }, (_, index) => [from + 20 * (index + 1), 500]);

/** The only thing drawn is one level line, from x = 200 to 600, and the view has not moved. */
async function expectWholeLine(page) {
  await expectStrokes(page, 1);
  await expect(surface(page)).toHaveAttribute("data-zoom", "1.00");
  await expect(async () => {
    const { blue } = await coloursIn(page, "[data-maze] canvas:nth-child(2)");
    expect(blue.right - blue.left).toBeGreaterThan(398);
    expect(blue.bottom - blue.top).toBeLessThan(12);
  }).toPass({ timeout: 10_000 });
}

for (const [screen, radius, pause] of [["reports no sizes", 1, 400], ["reports a wide palm", 40, 0]]) {
  test.describe(`on a screen that ${screen}`, () => {
    test("a palm that lands and smears during a line leaves it whole", async ({ page }) => {
      await openMaze(page);
      const hand = await Hand.on(page);
      await hand.land(FINGER, [200, 500]);
      await hand.slide(FINGER, ...row(200, 400));
      await hand.land(PALM, HEEL, radius);
      for (const [x, y] of row(400, 600)) {
        await hand.slide(FINGER, [x, y]);
        await hand.slide(PALM, [x + 200, HEEL[1]]);
      }
      await hand.lift(FINGER);
      await hand.lift(PALM);
      await expectWholeLine(page);
    });

    for (const order of [[PALM, FINGER], [FINGER, PALM]]) {
      test(`a resting palm does not block a line, when it lands ${order[0] === PALM ? "first" : "second"}`, async ({ page }) => {
        await openMaze(page);
        const hand = await Hand.on(page);
        for (const id of order) {
          await (id === PALM ? hand.land(PALM, HEEL, radius) : hand.land(FINGER, [200, 500]));
          await hand.wait(pause);
        }
        await hand.slide(FINGER, ...row(200, 600));
        await hand.lift(FINGER);
        await hand.lift(PALM);
        await expectWholeLine(page);
      });
    }

    test("a finger steps on the board beside a resting palm", async ({ page }) => {
      await startTutorial(page);
      const hand = await Hand.on(page);
      await hand.land(PALM, await centreOf(cell(page, 0, 2)), radius);
      await hand.wait(pause);
      await hand.tap(await centreOf(cell(page, 2, 0)));
      await hand.lift(PALM);
      await expectAt(page, 2, 0);
    });
  });
}

test("a pen wins over touches before, during and just after its line", async ({ page }) => {
  await openMaze(page);
  const hand = await Hand.on(page);
  await hand.land(PALM, HEEL);
  await hand.pen("Pressed", [200, 500]);
  await hand.land(FINGER, [500, 900]);
  for (const point of row(200, 600)) await hand.pen("Moved", point);
  await hand.pen("Released", [600, 500]);
  await hand.slide(PALM, [650, 800], [700, 800]);
  await hand.lift(PALM);
  await hand.lift(FINGER);
  await hand.tap(HEEL);
  await expectWholeLine(page);
});

test("long after a pen's line a palm still does nothing", async ({ page }) => {
  await openMaze(page);
  const [hand, seed] = [await Hand.on(page), await surface(page).getAttribute("data-seed")];
  await hand.pen("Pressed", [200, 500]);
  await hand.pen("Moved", [600, 500]);
  await hand.pen("Released", [600, 500]);
  for (const radius of [1, 15, 40]) {
    hand.skip(2000);
    await hand.land(PALM, HEEL, radius);
    await hand.slide(PALM, [625, 800], [650, 800]);
    await hand.land(3, [500, 850], radius);
    await hand.slide(PALM, [700, 800]);
    await hand.lift(PALM);
    await hand.lift(3);
    if (radius === 15) continue;
    hand.skip(2000);
    await hand.land(PALM, await centreOf(action(page, "new").locator("visible=true")), radius);
    await hand.lift(PALM);
  }
  await expectWholeLine(page);
  await expect(surface(page)).toHaveAttribute("data-seed", seed);
});

test("a pen is remembered on the next page, until a finger taps twice", async ({ page }) => {
  await openMaze(page);
  const hand = await Hand.on(page);
  for (const step of ["Pressed", "Released"]) await hand.pen(step, [200, 500]);
  await startTutorial(page);
  const at = await centreOf(cell(page, 2, 0));
  hand.skip(2000);
  await hand.tap(at);
  await expect(page.locator(".toast")).toContainText("Double-tap");
  await expectAt(page, 0, 0);
  await hand.tap(at);
  await expectAt(page, 2, 0);
});

test("a hand that only rests leaves no dot, and fingers that land one after the other still pinch", async ({ page }) => {
  await openMaze(page);
  const hand = await Hand.on(page);
  await hand.land(PALM, HEEL);
  await hand.wait(900);
  await hand.lift(PALM);
  await hand.land(1, [350, 500]);
  await hand.wait(400);
  await hand.land(2, [450, 500]);
  for (let by = 10; by <= 50; by += 10) {
    await hand.slide(1, [350 - by, 500]);
    await hand.slide(2, [450 + by, 500]);
  }
  await expect(surface(page)).toHaveAttribute("data-zoom", "2.00");
  await expectStrokes(page, 0);
});

test("the zoom outlasts a change of tool, and of the window's size", async ({ page }) => {
  await page.setViewportSize({ width: 412, height: 800 });
  await openMaze(page, "/maze/daily");
  await page.keyboard.press("Equal");
  const painted = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  for (const change of [...["pen", "eraser", "walk"].map((tool) => () => action(page, tool).tap()), () => page.setViewportSize({ width: 800, height: 412 })]) {
    await change();
    await painted();
    await expect(surface(page)).toHaveAttribute("data-zoom", "1.50");
  }
});
