import { PHONE } from "./support/checks.js";
import { expect, test } from "./support/fixtures.js";
import { action, expectPainted, expectStrokes, figure, mazeOn, openMaze, surface, touch, traceSolution, walkByEar } from "./support/maze.js";

const result = (page) => page.locator("[data-result]");
const expectSteps = (page, steps) => expect(figure(page, "steps")).toHaveText(new RegExp(`^${steps} /`));

/** A sidewinder's top row is open from end to end. */
const TOP_ROW_OPEN = "/maze?size=6&algorithm=sidewinder&seed=1";

for (const [shape, size] of [["rings", 3], ["triangle", 4]]) {
  test(`the ${shape} shape is walked to its finish by key, and again by tracing`, async ({ page }) => {
    await openMaze(page, `/maze?shape=${shape}&size=${size}&algorithm=prim&seed=2`);
    await page.keyboard.press("KeyG");
    expect(await walkByEar(page)).toBe(true);
    await expect(result(page)).toContainText("fewest");

    await action(page, "again").click();
    const steps = await traceSolution(page);
    await expect(result(page)).toContainText("A perfect walk!");
    await expectSteps(page, steps);
  });
}

test("one press runs to the next junction, walls hold, and the walk and the mute survive a reload", async ({ page }) => {
  await openMaze(page, "/maze?size=12&seed=1");
  const { solution, passages } = await mazeOn(page);
  const run = solution.findIndex((cell, step) => step > 0 && passages.flat().filter((end) => end === cell).length !== 2);
  expect(run).toBeGreaterThan(2);
  await page.keyboard.press("ArrowUp");
  await expect(page.locator("[data-announce]")).toContainText("Wall.");
  await expectSteps(page, 0);
  await page.keyboard.press(solution[1] === 1 ? "ArrowRight" : "ArrowDown");
  await expectSteps(page, run);
  await action(page, "mute").click();
  await page.reload();
  await expect(action(page, "unmute")).toBeVisible();
  await page.keyboard.press("Backspace");
  await expectSteps(page, 2 * run);
  await expect(page.locator("[data-announce]")).toContainText("Start.");
});

test("a double click in a corridor runs it once", async ({ page }) => {
  await openMaze(page, "/maze?size=12&seed=1");
  await action(page, "walk").click();
  const { solution, points, passages } = await mazeOn(page);
  const run = solution.findIndex((cell, step) => step > 0 && passages.flat().filter((end) => end === cell).length !== 2);
  await page.mouse.dblclick(...points[solution[run - 1]]);
  await expectSteps(page, run);
});

test("keys go by their place in Korean input mode, do not repeat, and sleep in text fields and dialogs", async ({ page }) => {
  await openMaze(page, TOP_ROW_OPEN);
  const sendKey = (init) => surface(page).dispatchEvent("keydown", { key: "ㅇ", code: "KeyD", ...init });
  await sendKey({ repeat: true });
  await page.getByLabel("In the shape of").pressSequentially("dnh");
  await page.getByLabel("In the shape of").clear();
  await action(page, "paint").click();
  await page.getByRole("radio", { name: "Fine" }).press("KeyD");
  await page.keyboard.press("Escape");
  await expectSteps(page, 0);
  await expect(surface(page)).toHaveAttribute("data-seed", "1");
  await sendKey({});
  await expectSteps(page, "[1-5]");
});

test("the keyboard alone draws, changes the maze and looks closer", async ({ page }) => {
  await openMaze(page, TOP_ROW_OPEN);
  await page.keyboard.press("Digit2");
  await page.keyboard.press("Shift+ArrowRight");
  await expectPainted(page, 2, ["red"]);
  await page.keyboard.press("Delete");
  await expectStrokes(page, 0);
  await page.keyboard.press("KeyH");
  await expectPainted(page, 1, ["wall", "solution"]);
  await page.keyboard.press("KeyM");
  await expect(page.locator("[data-legend]")).toContainText(/\d+ steps/);
  await expect(page.locator("[data-caption]")).toContainText("longest walk from the start");
  await page.keyboard.press("Equal");
  await expect(surface(page)).toHaveAttribute("data-zoom", "1.50");
  await page.keyboard.press("KeyN");
  await expect(surface(page)).not.toHaveAttribute("data-seed", "1");
  await expectPainted(page, 1, ["wall"]);

  await openMaze(page, "/maze?size=6&seed=1");
  const square = page.getByRole("radio", { name: "Square" });
  while (!(await square.evaluate((radio) => radio === document.activeElement))) await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/shape=circle/);
  await expectSteps(page, 0);
});

test("the carving can be watched, and stepped through to its first backtrack", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openMaze(page, "/maze?size=3&seed=1");
  await action(page, "watch").click();
  const caption = page.locator("[data-caption]");
  await expect(caption).toContainText("Step 0 of");
  for (let step = 1; !(await caption.textContent()).includes("backs up"); step++) {
    await page.keyboard.press("ArrowRight");
    await expect(caption).toContainText(`Step ${step} of`);
  }
  await page.getByRole("button", { name: "Fast" }).click();
  await action(page, "play").click();
  await expect(caption).toContainText(/Step (\d+) of \1\./);
  await page.keyboard.press("Escape");
  await expect(action(page, "pen")).toBeVisible();
});

test("the daily maze is everybody's, hides its way until solved, and keeps a streak", async ({ page, context, request }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const setupOf = (html) => JSON.parse(html.match(/id="maze-setup">(.*?)<\/script>/)[1]);
  // One copy of the page serves the whole test, so midnight cannot fall in the middle of it.
  const [copy, strangers] = [await page.request.get("/maze/daily"), await (await request.get("/maze/daily")).text()];
  const { day, sheet } = setupOf(await copy.text());
  expect(setupOf(strangers).sheet.link === sheet.link).toBe(setupOf(strangers).day === day);
  await page.route("**/maze/daily", (route) => route.fulfill({ response: copy }));
  const finishedDaysAgo = async (days) => {
    const date = new Date(Date.parse(day) - days * 86_400_000).toISOString().slice(0, 10);
    await page.evaluate(() => localStorage.removeItem("treadlight.v1.achievements"));
    await page.evaluate((finish) => localStorage.setItem("treadlight.v1.maze.daily", JSON.stringify(finish)), { date, streak: 4, elapsed: 1, steps: 1 });
    await openMaze(page, "/maze/daily");
  };
  await openMaze(page, "/maze/daily");
  await finishedDaysAgo(2);
  await expect(figure(page, "streak")).toHaveText("0");
  await finishedDaysAgo(1);
  await expect(figure(page, "streak")).toHaveText("4");
  await page.keyboard.press("KeyH");
  await expect(page.getByLabel("Solution")).toBeDisabled();
  await expect(page.getByLabel("Solution")).not.toBeChecked();

  const steps = await traceSolution(page);
  await page.reload();
  await expect(figure(page, "streak")).toHaveText("5");
  await expect(page.getByLabel("Solution")).toBeEnabled();
  await action(page, "share").click();
  await expect(page.locator(".toasts")).toHaveText("Copied");
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toMatch(new RegExp(`^Treadlight · Daily maze · ${day}\n[★☆]{5} \\d+:\\d\\d · \\d+ steps \\(fewest ${steps}\\)\n5 days in a row\nhttp://[\\d.:]+/maze/daily$`));
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("a finger cannot pull the token through a wall, and a tap runs a corridor", async ({ page }) => {
    await openMaze(page, "/maze?size=12&seed=1");
    await action(page, "walk").tap();
    const { solution, points } = await mazeOn(page);
    const behindWall = solution[1] === 1 ? 12 : 1;
    await touch(page, [points[0]], [points[behindWall]], [points[0]]);
    await expectSteps(page, 0);
    await touch(page, [points[solution[2]]]);
    await expectSteps(page, "([3-9]|\\d\\d+)");
  });
});
