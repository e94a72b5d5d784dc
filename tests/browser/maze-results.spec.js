// What a maze's result says of how it was reached, and that it outlasts a reload but not the day.

import { PHONE } from "./support/checks.js";
import { test as testWithClock } from "./support/clock.js";
import { expect, test } from "./support/fixtures.js";
import { returnTo } from "./support/history.js";
import { action, drag, dragThrough, expectStrokes, figure, mazeOn, openMaze, surface, traceSolution } from "./support/maze.js";

const SMALL = "/maze?size=5&seed=1";
const result = (page) => page.locator("[data-result]");

/** Drags along the first steps of the solution. */
async function traceSteps(page, count) {
  const { solution, points } = await mazeOn(page);
  await dragThrough(page, solution.slice(0, count + 1).map((cell) => points[cell]));
}

async function shared(page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await action(page, "share").click();
  await expect(page.locator(".toasts")).toHaveText("Copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a peek before the first step outlasts a reload and Walk again, as do the tool and the result", async ({ page }) => {
  await openMaze(page, SMALL);
  for (const key of ["KeyH", "KeyH"]) await page.keyboard.press(key);
  await page.reload();
  await action(page, "walk").click();
  await traceSolution(page);
  await page.reload();
  await expect(surface(page)).toHaveAttribute("data-tool", "walk");
  await expect(result(page)).toContainText(/You made it!.*with a peek/);
  await action(page, "again").click();
  await traceSolution(page);
  await expect(result(page)).toContainText(/You made it!.*with a peek/);
});

test("a walk that was started over is not perfect", async ({ page }) => {
  await openMaze(page, SMALL);
  await action(page, "walk").click();
  await traceSteps(page, 3);
  await action(page, "restart").click();
  await traceSolution(page);
  await expect(result(page)).toContainText(/You made it!.*after starting over/);
});

test("Start over asks before ending a long walk, and the daily maze goes on counting", async ({ page }) => {
  await openMaze(page, "/maze/daily");
  await traceSteps(page, 25);
  await action(page, "restart").dblclick();
  await page.getByRole("dialog").getByRole("button", { name: "Start over" }).press("Enter");
  await expect(page.locator("[data-announce]")).toContainText("Start.");
  const steps = await traceSolution(page);
  expect(await shared(page)).toMatch(new RegExp(`★☆+ .* ${steps + 25} steps`));
});

test("the clock runs on under the pen and after a reload, and starts anew once the drawing is cleared", async ({ page }) => {
  const expectAfter = async (milliseconds, time) => {
    await page.clock.fastForward(milliseconds);
    await expect(figure(page, "time")).toHaveText(time);
  };
  await page.clock.install();
  await openMaze(page, SMALL);
  await traceSteps(page, 2);
  await expectAfter(60_000, /^1:/);
  await page.reload();
  await expectStrokes(page, 1);
  await expectAfter(60_000, /^2:/);
  await traceSolution(page);
  await expect(result(page)).toContainText(/2:\d\d .* by pen/);

  await action(page, "clear").click();
  await expectAfter(60_000, "0:00");
  await action(page, "undo").click();
  await expect(result(page)).toContainText(/2:\d\d .* by pen/);
  await action(page, "clear").click();
  await traceSteps(page, 2);
  await expectAfter(60_000, /^1:/);
  await traceSolution(page);
  await expect(result(page)).toContainText(/1:\d\d .* by pen/);

  await action(page, "again").click();
  await traceSteps(page, 2);
  await page.reload();
  await expect(figure(page, "steps")).toContainText("2 /");
  await expectAfter(180_000, /^3:/);
});

test("a line along the passages solves the daily maze, and a scribble across its walls does not", async ({ page }) => {
  await openMaze(page, "/maze/daily");
  await action(page, "pen").click();
  const { points } = await mazeOn(page);
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => [Math.min, Math.max].map((end) => end(...points.map((point) => point[axis]))));
  const rows = Math.ceil(2.5 * Math.sqrt(points.length));
  const row = (index) => [left, right].map((x) => [x, top + ((bottom - top) * index) / rows]);
  await dragThrough(page, Array.from({ length: rows + 1 }, (_, index) => row(index)).flat());
  await expectStrokes(page, 1);
  await action(page, "clear").click();
  await expect(figure(page, "streak")).toHaveText("0");
  const steps = await traceSolution(page);
  await expect(figure(page, "streak")).toHaveText("1");
  expect(await shared(page)).toContain(`${steps} steps (fewest ${steps}) · by pen`);
});

for (const viewport of [{ width: 1024, height: 768 }, PHONE, { width: 844, height: 390 }]) {
  test(`neither the sheet nor the tools move during play at ${viewport.width} px`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await openMaze(page, "/maze?size=3&seed=1");
    const boxes = () => Promise.all([surface(page), action(page, "undo"), action(page, "pen")].map((it) => it.boundingBox()));
    const before = await boxes();
    for (const tool of ["pen", "eraser", "walk"]) {
      await action(page, tool).click();
      expect(await boxes(), tool).toEqual(before);
    }
    await traceSolution(page);
    await expect(result(page)).toBeInViewport({ ratio: 1 });
    expect(await boxes()).toEqual(before);
  });
}

testWithClock("the daily maze left open overnight becomes today's, but not in the middle of a walk", async ({ page, clockedServer }) => {
  const day = page.locator("[data-day]");
  await page.clock.install();
  await openMaze(page, "/maze/daily");
  clockedServer.setClock("2031-06-17 08:00:00");
  await returnTo(page);
  await expect(day).toContainText("17");

  await traceSteps(page, 3);
  clockedServer.setClock("2031-06-18 00:00:01");
  await Promise.all([page.waitForEvent("requestfinished"), returnTo(page)]);
  await drag(page, [0.02, 0.02]);
  await expect(day).toContainText("17");
  await page.clock.fastForward("08:00:00");
  await expect(day).toContainText("18");
});
