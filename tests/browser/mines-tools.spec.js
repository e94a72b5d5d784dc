// Tools to think with, and the coach's proofs.

import { PHONE, expectAccessible } from "./support/checks.js";
import { expect, test } from "./support/fixtures.js";
import { action, board, cell, cross, expectAt, look, part, pinned, start, walk } from "./support/mines.js";
import { BINARY } from "./support/server.js";
import { execFileSync } from "node:child_process";

/** The 0 at 0,2 clears 0,3 and 1,3, and then the 1 at 1,2 shows the mine at 2,3. */
const LINK = String(execFileSync(BINARY, ["mines", "link", "-"], { input: "......\n......\n......\n..*...\n......\n......" })).trim();
const marks = (page) => board(page).locator("[data-mark]").evaluateAll((all) => all.map(({ dataset }) => `${dataset.x},${dataset.y} ${dataset.mark}`));
const expectMarks = (page, expected) => expect.poll(() => marks(page)).toEqual(expected);
const ink = (page) => board(page).locator(".ink path").last();

test("a chord marks a settled hint's cells and can be undone, and the pen draws, moves nobody and survives a reload", async ({ page }) => {
  await start(page, LINK);
  await cell(page, 1, 2).click({ button: "right" });
  await expect(part(page, "news")).toContainText("not settled");
  await cell(page, 0, 2).click({ button: "right" });
  await expectMarks(page, ["0,3 safe", "1,3 safe"]);
  await cell(page, 0, 2).click({ button: "right" });
  await expect(part(page, "news")).toContainText("already known or marked");
  await walk(page, "RDD");
  await page.keyboard.press("KeyE");
  await expectMarks(page, ["0,3 safe", "1,3 safe", "2,3 mine"]);
  await page.keyboard.press("KeyU");
  await expectMarks(page, ["0,3 safe", "1,3 safe"]);
  await action(page, "undo").click();
  await expectAt(page, 1, 1);

  await action(page, "pen").click();
  await cell(page, 1, 0).dragTo(cell(page, 3, 1));
  await board(page).focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Shift+ArrowDown");
  await expect(ink(page)).toHaveAttribute("d", /^M[^M]+M[^M]+$/);
  const drawn = await ink(page).getAttribute("d");
  await page.reload();
  await expectAt(page, 1, 1);
  await expect(ink(page)).toHaveAttribute("d", drawn);
});

test("options show what a number lacks, hide the clock and change a key, and are kept", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await start(page, LINK);
  await page.keyboard.press("KeyO");
  await expect(page.getByRole("button", { name: "Close" })).toBeInViewport({ ratio: 1 });
  await page.getByRole("switch", { name: /lacks/ }).check();
  await page.getByRole("switch", { name: /clock/ }).check();
  await page.locator("[data-key=right]").click();
  await page.keyboard.press("KeyL");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Close" }).click();
  await page.reload();
  await expectAt(page, 0, 0);
  await expect(part(page, "time")).toBeHidden();
  for (const key of ["KeyD", "KeyL", "Numpad2", "Numpad2", "Numpad3"]) await page.keyboard.press(key);
  await expectAt(page, 1, 2);
  await expectMarks(page, ["2,3 mine"]);
  await expect(cell(page, 1, 2).locator(".lacks")).toHaveText("0");

  await start(page, "/mines/campaign");
  await expect(part(page, "time")).toBeVisible();
  await expect(action(page, "undo")).toBeDisabled();
  await action(page, "maybe_a").click();
  await cell(page, 4, 4).click();
  await action(page, "clear-notes").click();
  await expectMarks(page, []);
  await action(page, "undo").click();
  await expectMarks(page, ["4,4 maybe_a"]);
});

test.describe("by touch", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("maybes and the drawing are cleared at once, marks stay, and undo brings both back", async ({ page }) => {
    await start(page, LINK);
    await action(page, "notes").tap();
    for (const [tool, x, y] of [["chord", 0, 2], ["maybe_a", 4, 4], ["maybe_b", 5, 4], ["pen", 3, 3]]) {
      await action(page, tool).tap();
      await cell(page, x, y).tap();
    }
    await expectMarks(page, ["0,3 safe", "1,3 safe", "4,4 maybe_a", "5,4 maybe_b"]);
    await expect(ink(page)).toHaveAttribute("d", /M/);
    await action(page, "walk").tap();
    await action(page, "clear-notes").tap();
    await expectMarks(page, ["0,3 safe", "1,3 safe"]);
    await expect(ink(page)).toHaveAttribute("d", "");
    await action(page, "undo").tap();
    await expectMarks(page, ["0,3 safe", "1,3 safe", "4,4 maybe_a", "5,4 maybe_b"]);
    await expect(ink(page)).toHaveAttribute("d", /M/);
  });
});

test("the coach points, explains with letters, and only then shows a cell, which a click walks to", async ({ page }) => {
  await start(page, "/mines/journey/play?number=60");
  let texts = [];
  while (!texts.some((text) => text.startsWith("Suppose"))) {
    texts = [];
    await page.keyboard.press("KeyC");
    await expect(part(page, "proof")).toBeVisible();
    while (!(await part(page, "proof-verdict").textContent()).includes("green pin")) {
      await expect(board(page).locator(".ring-step")).toHaveCount(0);
      const [count, text] = [await part(page, "proof-count").textContent(), await part(page, "proof").locator("[aria-live]").textContent()];
      for (const letter of await board(page).locator(".letter").allTextContents()) expect(text).toMatch(new RegExp(`\\b${letter}\\b`));
      texts.push(text);
      await page.keyboard.press("KeyC");
      await expect(part(page, "proof-count")).not.toHaveText(count);
    }
    const pin = await pinned(page);
    await cell(page, ...pin).click();
    await expectAt(page, ...pin);
    await expect(part(page, "proof")).toBeHidden();
  }
  expect(texts[0]).toMatch(/^Look at A/);
  expect(texts.some((text) => text.startsWith("But "))).toBe(true);
  await cross(page);
  expect((await look(page)).phase).toBe("over");
});
