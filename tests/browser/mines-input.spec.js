// Keys, mouse and touch. Most of these play on the tutorial's board, which is always the same.

import { PHONE } from "./support/checks.js";
import { expect, test } from "./support/fixtures.js";
import { action, board, cell, cross, expectAt, expectPhase, look, part, pressKeys, start, startTutorial, walk } from "./support/mines.js";

const outlines = (page) => board(page).locator(".outline");

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test.describe("keys", () => {
  test("a held key stops at unknown ground, a cell marked as mined takes a second press, and a known mine blocks", async ({ page }) => {
    await startTutorial(page);
    for (let repeats = 0; repeats < 8; repeats++) await page.keyboard.down("ArrowDown");
    await page.keyboard.up("ArrowDown");
    await expectAt(page, 0, 2);
    await expect(board(page)).toHaveAttribute("data-lives", "9");

    await page.keyboard.press("Shift+ArrowDown");
    await expect(cell(page, 0, 3)).toHaveAttribute("data-mark", "mine");
    await expect(part(page, "mines-value")).toHaveText("1 / 4");
    await walk(page, "D");
    await expect(part(page, "news")).toContainText("Press again");
    await expectAt(page, 0, 2);

    await walk(page, "D");
    await expect(board(page)).toHaveAttribute("data-lives", "8");
    await expectAt(page, 0, 0);
    await walk(page, "DDDDD");
    await expectAt(page, 0, 2);
    await expect(board(page)).toHaveAttribute("data-lives", "8");
  });

  test("WASD goes by the place of a key, in Korean input mode and on AZERTY", async ({ page }) => {
    await startTutorial(page);
    const presses = [["KeyD", "ㅇ"], ["KeyD", "Process"], ["KeyS", "ㄴ"], ["KeyS", "s"], ["KeyA", "q"], ["KeyW", "z"]];
    for (const [code, key] of presses) await page.locator(":focus").dispatchEvent("keydown", { code, key });
    await expectAt(page, 1, 1);
    await expect(action(page, "walk")).toHaveAttribute("aria-pressed", "true");
  });

  test("shortcuts sleep in the name field and in dialogs", async ({ page }) => {
    await page.goto("/mines");
    const nickname = page.locator("input[name=nickname]");
    await nickname.clear();
    await nickname.pressSequentially("wasd mq1");
    await expect(nickname).toHaveValue("wasd mq1");
    await page.keyboard.press("Enter");
    await expect(board(page)).toBeFocused();

    await action(page, "give-up").click();
    await pressKeys(page, ["KeyD", "KeyS", "KeyM", "KeyQ", "Escape"]);
    await expectAt(page, 0, 0);
    await expect(action(page, "mute")).toHaveAttribute("aria-pressed", "false");
    await expect(action(page, "walk")).toHaveAttribute("aria-pressed", "true");
  });

  test("Space outlines every hint that has something to say, and the cursor reads, outlines and marks any cell", async ({ page }) => {
    await startTutorial(page);
    await expect(board(page).locator(".spent")).toHaveCount(4);
    await page.keyboard.down("Space");
    await expect(outlines(page)).toHaveCount(5);
    await page.keyboard.up("Space");
    await expect(outlines(page)).toHaveCount(0);

    await page.keyboard.press("KeyQ");
    await walk(page, "RRD");
    await expect(outlines(page)).toHaveCount(1);
    await expect(part(page, "announcer")).toHaveText("Column 3, row 2: safe, 1.");
    await walk(page, "RRR");
    for (const mark of ["mine", "safe"]) {
      await page.keyboard.press("Enter");
      await expect(cell(page, 5, 1)).toHaveAttribute("data-mark", mark);
    }
    await page.keyboard.press("Enter");
    await expectAt(page, 0, 0);
    await expect(cell(page, 5, 1)).not.toHaveAttribute("data-mark");
    await pressKeys(page, ["Escape", "KeyD"]);
    await expectAt(page, 1, 0);
  });

  test("an item is spent only if it has a cell to act on, and costs its bonus", async ({ page }) => {
    await start(page, "/mines/practice/play?width=8&height=8&density=5&seed=1");
    await page.keyboard.press("Digit3");
    await expect(part(page, "news")).toContainText("you keep it");
    await expect(part(page, "radar-count")).toHaveText("1");

    const { cells } = await look(page);
    await walk(page, cells[1].state === "safe" ? "R" : "D");
    await page.keyboard.press("Digit1");
    await expect(part(page, "lens-count")).toHaveText("4");
    await expect(board(page).locator("[data-state=seen]")).toHaveCount(1);
    await action(page, "scope").click();
    await expect(part(page, "scope-count")).toHaveText("2");
    await expect(part(page, "no_items-value")).toHaveText("lost");
  });

  test("the hammer breaks the wall that is chosen", async ({ page }) => {
    await start(page, "/mines/practice/play?challenge=intermediate-04&seed=1");
    const sides = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };
    const wallBeside = ({ cells, player: [x, y] }) =>
      Object.entries(sides)
        .map(([key, [dx, dy]]) => ({ key, at: [x + dx, y + dy] }))
        .find(({ at }) => cells.some((it) => String(it.at) === String(at) && it.state === "wall"));
    await cross(page, { press: (_, keys) => page.keyboard.press(keys[0]), enough: wallBeside });
    const { key, at } = wallBeside(await look(page));
    await pressKeys(page, ["Digit4", key, key]);
    await expectAt(page, ...at);
    await expect(part(page, "hammer-count")).toHaveText("6");
  });
});

test.describe("mouse", () => {
  test("travel goes round the goal, which would end the stage", async ({ page }) => {
    await startTutorial(page);
    await walk(page, "RRDRRDDRLD");
    await expectAt(page, 4, 4);
    await cell(page, 5, 3).click();
    await expectAt(page, 5, 3);
    await cell(page, 4, 4).click();
    await expectAt(page, 4, 4);
    await expectPhase(page, "playing");
  });

  test("a right click or a drag marks, pointing outlines a hint, and a click steps or travels but never guesses", async ({ page }) => {
    await startTutorial(page);
    await cell(page, 3, 2).click({ button: "right" });
    await cell(page, 0, 4).hover();
    await page.mouse.down({ button: "right" });
    await cell(page, 4, 4).hover();
    await page.mouse.up({ button: "right" });
    await expectAt(page, 0, 0);
    await expect(board(page).locator("[data-mark=mine]")).toHaveCount(6);
    await expect(outlines(page)).toHaveCount(0);
    await cell(page, 1, 1).hover();
    await expect(outlines(page)).toHaveCount(1);

    await cell(page, 2, 1).click();
    await expectAt(page, 2, 1);
    await cell(page, 3, 1).click();
    await expectAt(page, 3, 1);
    await cell(page, 5, 0).click();
    await expect(part(page, "news")).toContainText("beside you");
    await expectAt(page, 3, 1);
  });
});

test.describe("touch", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  async function fingers(page) {
    const browser = await page.context().newCDPSession(page);
    return (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  test("a long press outlines a hint and takes no step, and taps finish the tutorial", async ({ page }) => {
    await startTutorial(page);
    const touch = await fingers(page);
    await touch("touchStart", await centre(cell(page, 1, 0)));
    await expect(outlines(page)).toHaveCount(1);
    await touch("touchEnd");
    await expect(outlines(page)).toHaveCount(0);
    await expectAt(page, 0, 0);

    const title = part(page, "guide-title");
    await cell(page, 2, 1).tap();
    await expect(title).toHaveText("A hint counts mines");
    await cell(page, 3, 1).tap();
    await expect(title).toHaveText("Find a mine");
    await action(page, "mark").tap();
    await cell(page, 3, 2).tap();
    await expect(title).toHaveText("The rest is safe");
    await expect(part(page, "guide-task")).toContainText("Switch back to Walk");
    await expectAt(page, 3, 1);
    await action(page, "walk").tap();
    for (const [x, y] of [[4, 1], [4, 2], [4, 3], [5, 3], [5, 4]]) {
      await cell(page, x, y).tap();
      await expectAt(page, x, y);
    }
    await page.getByRole("link", { name: "Play the campaign" }).tap();
    await expect(action(page, "start")).toBeVisible();
  });

  test("a pinch zooms, and neither marks nor steps", async ({ page }) => {
    await start(page, "/mines/practice/play?stage=45&seed=1");
    await action(page, "mark").tap();
    const { x, y } = await centre(cell(page, 5, 5));
    const touch = await fingers(page);
    const apart = (by) => [{ x: x - by, y, id: 1 }, { x: x + by, y, id: 2 }];
    await touch("touchStart", ...apart(40));
    for (const by of [50, 60, 70, 80]) await touch("touchMove", ...apart(by));
    await touch("touchEnd");
    await expect.poll(async () => (await cell(page, 5, 5).boundingBox()).width).toBeGreaterThan(80);
    await expectAt(page, 0, 0);
    await expect(board(page).locator("[data-mark]")).toHaveCount(0);
  });

  test("a 40 × 30 board keeps 44 px cells and follows the token, upright and sideways", async ({ page }) => {
    await start(page, "/mines/practice/play?width=40&height=30&density=15&seed=1");
    for (const [viewport, column] of [[PHONE, 12], [{ width: PHONE.height, height: PHONE.width }, 16]]) {
      await page.setViewportSize(viewport);
      await cross(page, { enough: ({ player }) => player[0] >= column });
      const here = board(page).locator("[data-here]");
      await expect(here).toBeInViewport({ ratio: 0.99 });
      await expect.poll(async () => (await here.boundingBox()).width).toBeGreaterThanOrEqual(43.9);
      await action(page, "whole").tap();
      await expect(board(page)).toBeInViewport({ ratio: 0.99 });
      await action(page, "whole").tap();
    }
  });
});
