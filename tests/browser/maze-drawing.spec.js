import { PHONE } from "./support/checks.js";
import { expect, test } from "./support/fixtures.js";
import { returnTo } from "./support/history.js";
import { action, coloursIn, downloaded, drag, expectPainted, expectStrokes, openMaze, surface, touch } from "./support/maze.js";

const LINE = [[0.4, 0.3], [0.5, 0.4], [0.6, 0.3]];

test("a first visitor draws, reloads, resizes and saves the maze whole, at print size", async ({ page }) => {
  await openMaze(page);
  const seed = await surface(page).getAttribute("data-seed");
  await expect(page).toHaveURL(new RegExp(`\\?v=2&seed=${seed}&`));
  await drag(page, ...LINE);
  await page.getByRole("button", { name: "Red", exact: true }).click();
  await drag(page, [0.5, 0.6]);
  await page.getByRole("button", { name: "Green" }).click();
  await drag(page, [0.4, 0.7], [0.6, 0.7]);
  await expectStrokes(page, 3);
  const save = () => downloaded(page, () => action(page, "save").click());
  const before = await save();

  await page.reload();
  await page.setViewportSize(PHONE);
  await expect(surface(page)).toHaveAttribute("data-seed", seed);
  await expectStrokes(page, 3);
  await expectPainted(page, 2, ["blue", "red", "green"]);
  await action(page, "zoom-in").click();
  const after = await save();
  expect(after.name).toBe(`maze-${seed}.png`);
  expect(after.bytes.equals(before.bytes), "neither the window nor the zoom changes the picture").toBe(true);

  const { width, height, wall, blue, red, green } = await coloursIn(page, after.bytes);
  expect(width).toBeGreaterThanOrEqual(2000);
  for (const margin of [wall.left, wall.top, width - wall.right, height - wall.bottom]) {
    expect(margin / width).toBeCloseTo(0.06, 1);
  }
  expect([blue.bottom < red.top, red.bottom < green.top]).toEqual([true, true]);
  expect(red.right - red.left, "a click makes a dot").toBeLessThan(width / 50);
});

test("a tall maze is still saved wide enough to print", async ({ page }) => {
  await openMaze(page, "/maze?size=3x200");
  const { bytes } = await downloaded(page, () => action(page, "save").click());
  const { width, height, wall } = await coloursIn(page, bytes);
  expect([width >= 2000, wall.top > 0, wall.bottom < height - 1]).toEqual([true, true, true]);
});

test("the eraser takes only what it touches, and every change can be undone and redone", async ({ page }) => {
  await openMaze(page);
  await drag(page, [0.3, 0.5], [0.7, 0.5]);
  await action(page, "eraser").click();
  await drag(page, [0.75, 0.5], [0.5, 0.5]);
  await expectStrokes(page, 1);
  const reach = async () => {
    const { blue, width } = await coloursIn(page, "[data-maze] canvas:nth-child(2)");
    return blue?.right / width;
  };
  await expect.poll(reach).toBeCloseTo(0.48, 1);
  await drag(page, [0.5, 0.5], [0.25, 0.5]);
  await expectStrokes(page, 0);
  await action(page, "undo").click();
  await page.keyboard.press("Control+KeyZ");
  await expect.poll(reach).toBeCloseTo(0.7, 1);
  await action(page, "clear").click();
  await expectPainted(page, 2, []);
  await action(page, "undo").click();
  await expectStrokes(page, 1);
  await action(page, "redo").click();
  await expectStrokes(page, 0);
});

async function expectBackToKeepTheDrawing(page) {
  const seed = await surface(page).getAttribute("data-seed");
  await action(page, "new").click();
  await expect(surface(page)).not.toHaveAttribute("data-seed", seed);
  await expectStrokes(page, 0);
  await page.goBack();
  await expect(surface(page)).toHaveAttribute("data-seed", seed);
  await expectStrokes(page, 1);
}

test("Back returns to the last maze and its drawing, and so does the bare address", async ({ page }) => {
  await openMaze(page);
  await drag(page, ...LINE);
  await expectBackToKeepTheDrawing(page);
  await openMaze(page);
  await expectStrokes(page, 1);
});

test("two tabs merge their lines and erasures, even while a pen is down", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await openMaze(tab, "/maze?size=8&seed=1");
  await drag(page, [0.4, 0.2], [0.6, 0.2]);
  await expectStrokes(other, 1);

  const box = await surface(page).boundingBox();
  await page.keyboard.press("Digit2");
  await page.mouse.move(box.x + box.width * 0.4, box.y + box.height * 0.5);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * 0.6, box.y + box.height * 0.5);
  await other.keyboard.press("Digit3");
  await drag(other, [0.4, 0.8], [0.6, 0.8]);
  await other.keyboard.press("KeyX");
  await drag(other, [0.35, 0.2], [0.65, 0.2]);
  await page.waitForFunction(() => Object.values(localStorage).some((text) => /"strokes":\[\{"colour":"green"/.test(text)));
  await page.mouse.up();

  await page.reload();
  await returnTo(other);
  for (const tab of [page, other]) await expectPainted(tab, 2, ["red", "green"]);
});

test("after a reload, undo brings back what was erased or cleared, and redo still works", async ({ page }) => {
  await openMaze(page, "/maze?size=8&seed=1");
  await drag(page, [0.4, 0.2], [0.6, 0.2]);
  await page.keyboard.press("Digit2");
  await drag(page, [0.4, 0.6], [0.6, 0.6]);
  await page.keyboard.press("KeyX");
  await drag(page, [0.35, 0.2], [0.65, 0.2]);
  await action(page, "clear").click();
  for (const [name, colours] of [["undo", ["red"]], ["undo", ["blue", "red"]], ["redo", ["red"]]]) {
    await page.reload();
    await action(page, name).click();
    await expectPainted(page, 2, colours);
  }
});

test("with storage blocked the player is told, and Back still works", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await openMaze(page);
  await drag(page, ...LINE);
  await expect(page.locator(".toasts")).toContainText("would not store");
  await expectBackToKeepTheDrawing(page);
});

test("work stored in version 1 opens, damaged work is passed over, and the oldest makes room", async ({ page }) => {
  const link = (seed) => `v=1&seed=${seed}&shape=square&size=5&algorithm=backtracker&goal=farthest&loops=0`;
  const work = (saved) =>
    `{"version":1,"saved":${saved},"strokes":[{"colour":"red","width":20,"pieces":[[[50,50],[150,50.5]]]}],` +
    `"walk":{"trail":[0],"steps":4,"elapsed":61000,"helped":false}}`;
  const stored = Array.from({ length: 40 }, (_, seed) => [`treadlight.maze:${link(seed)}`, seed === 9 ? work(9).slice(0, 60) : work(seed)]);
  const keptSeeds = () => page.evaluate(() => Object.keys(localStorage).flatMap((key) => key.match(/seed=(\d+)/)?.[1] ?? []));
  await page.goto("/healthz");
  await page.evaluate((entries) => entries.forEach((entry) => localStorage.setItem(...entry)), stored);

  await openMaze(page, `/maze?${link(5)}`);
  await expectPainted(page, 2, ["red"]);
  await expect(page.locator("[data-figure=time]")).toHaveText(/^1:/);
  await expect(surface(page)).toHaveAttribute("data-tool", "walk");
  await openMaze(page, `/maze?${link(9)}`);
  await expectStrokes(page, 0);

  await openMaze(page, `/maze?${link(77)}`);
  await drag(page, ...LINE);
  expect(await keptSeeds()).toHaveLength(40);
  expect(await keptSeeds()).not.toContain("0");

  await page.evaluate(() => {
    for (let size = 1 << 22, index = 0; size >= 1; index++) {
      try {
        localStorage.setItem(`filler${index}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await drag(page, ...LINE);
  await page.reload();
  await expectStrokes(page, 2);
  expect(await keptSeeds()).not.toContain("1");
  expect(await keptSeeds()).toContain("39");
});

test("a maze that was only walked makes room before any drawing", async ({ page }) => {
  const record = (saved, strokes) => JSON.stringify({ version: 1, saved, strokes, walk: { trail: [0], steps: 1, elapsed: 1 } });
  const dot = { colour: "red", width: 20, pieces: [[[50, 50]]] };
  const stored = Array.from({ length: 40 }, (_, age) => [`treadlight.maze:${age}`, record(age, age === 20 ? [] : [dot])]);
  await page.goto("/healthz");
  await page.evaluate((entries) => entries.forEach((entry) => localStorage.setItem(...entry)), stored);
  await openMaze(page);
  await drag(page, ...LINE);
  expect(await page.evaluate(() => [0, 20].map((age) => `treadlight.maze:${age}` in localStorage))).toEqual([true, false]);
});

test("the first drawing asks the browser to keep the site's storage", async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (document.body.dataset.persist = "asked")));
  await openMaze(page);
  await drag(page, ...LINE);
  await expect(page.locator("body")).toHaveAttribute("data-persist", "asked");
});

test("the wheel zooms and the page prints as the maze alone", async ({ page }) => {
  await openMaze(page);
  await drag(page, ...LINE);
  await page.mouse.wheel(0, -400);
  await expect(surface(page)).not.toHaveAttribute("data-zoom", "1.00");
  await expectStrokes(page, 1);

  await page.context().grantPermissions(["clipboard-write"]);
  await action(page, "link").click();
  await expect(page.locator(".toast")).toBeVisible();
  await page.emulateMedia({ media: "print" });
  expect(await page.locator(":is(button, a, .toast):visible").count()).toBe(0);
  const pdf = await page.pdf({ format: "A4" });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  expect(await coloursIn(page, ".maze-print")).toMatchObject({ wall: {}, blue: {} });
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("the options open over the tools, take the focus and give it back", async ({ page }) => {
    await openMaze(page);
    await action(page, "options").tap();
    await expect(action(page, "close-options")).toBeFocused();
    await page.getByRole("radio", { name: "Triangle" }).tap();
    await expect(page).toHaveURL(/shape=triangle/);
    const [maze, panel] = [await surface(page).boundingBox(), await page.locator("#maze-panel").boundingBox()];
    expect(maze.y + maze.height).toBeLessThanOrEqual(panel.y);
    await page.keyboard.press("Escape");
    await expect(action(page, "options")).toBeFocused();
  });

  test("one finger draws; two zoom and pan, and leave no mark", async ({ page }) => {
    await openMaze(page);
    await touch(page, [[150, 400], [250, 400]], [[120, 400], [280, 400]], [[100, 420], [300, 420]]);
    await expect(surface(page)).toHaveAttribute("data-zoom", "2.00");
    await expectStrokes(page, 0);
    await expect(action(page, "undo")).toBeDisabled();
    await touch(page, [[150, 400]], [[200, 450]]);
    await expectStrokes(page, 1);
  });
});
