import { expect, test } from "./support/fixtures.js";
import { action, blunder, board, cross, expectPhase, finalScore, giveUp, part, pressKeys, start } from "./support/mines.js";

test("a newcomer clears stages by keyboard alone and finds the score on the leaderboard", async ({ page }) => {
  await page.goto("/mines");
  const nickname = page.locator("input[name=nickname]");
  await expect(nickname).not.toHaveValue("");
  await nickname.fill("x".repeat(200));
  await action(page, "start").click();
  await expect(part(page, "intro-news")).toContainText("200");
  await expect(nickname).toBeFocused();
  await nickname.fill("Ada 민지");
  await page.keyboard.press("Enter");

  for (const stage of ["1", "2"]) {
    await expect(board(page)).toHaveAttribute("data-stage", stage);
    await expect(action(page, "continue")).toBeHidden();
    await cross(page, { press: pressKeys });
    await expectPhase(page, "cleared");
    await page.keyboard.press("Enter");
  }
  await expect(board(page)).toHaveAttribute("data-stage", "3");

  await action(page, "give-up").press("Enter");
  await action(page, "play-on").press("Enter");
  await expect(board(page)).toBeFocused();
  const focused = () => page.evaluate(() => document.activeElement.dataset.action);
  for (let tabs = 0; tabs < 30 && (await focused()) !== "give-up"; tabs++) await page.keyboard.press("Tab");
  await pressKeys(page, ["Enter", "Tab", "Enter"]);
  await expectPhase(page, "over");
  const score = await finalScore(page);
  expect(score).toBeGreaterThan(0);

  await page.getByRole("link", { name: /^Rank \d+/ }).press("Enter");
  await expect(page.getByRole("row").filter({ hasText: "Ada 민지" })).toContainText(score.toLocaleString("en"));
  await page.goto("/mines");
  await expect(nickname).toHaveValue("Ada 민지");
  await expect(action(page, "start")).toBeVisible();
});

test("the score is shown factor by factor, and the factors make the total", async ({ page }) => {
  await start(page, "/mines/practice/play?stage=6&seed=1");
  await expect(part(page, "announcer")).toContainText("Stage 6, ");
  await expect(part(page, "bonuses").locator("dl > div")).toHaveText([/No items× 1.25/, /Few moves× 1.5/, /Full clear× 2/]);
  await cross(page);
  const total = await finalScore(page);
  await expect(part(page, "stage-score")).toHaveText(total.toLocaleString("en"));
  await expect(page.locator(".tally dt")).toHaveText([/safe cells × 50/, "Seconds left", "No items", "Few moves", "Full clear", "Total"]);
  const figures = (await page.locator(".tally dd").allTextContents()).map((text) => Number(text.replace(/[^\d.]/g, "")));
  const [cells, seconds, ...factors] = figures.slice(0, -1);
  const percents = factors.reduce((product, factor) => product * Math.round(factor * 100), 1);
  expect(Math.floor(((cells + seconds) * percents) / 1e6)).toBe(total);
});

test("after a loss the whole board stays in sight, and one key retries with no question", async ({ page }) => {
  await start(page, "/mines/challenges/beginner-01");
  await blunder(page);
  await expect(part(page, "headline")).toHaveText("That was a mine");
  await expect(board(page).locator("[data-state=mine]")).toHaveCount(20);
  const covered = await board(page).locator("[data-x]").evaluateAll((cells) =>
    cells.filter((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return !cell.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }).length,
  );
  expect(covered).toBe(0);

  await page.keyboard.press("KeyR");
  await expectPhase(page, "playing");
  await expect(page.locator("input[name=nickname]")).toBeHidden();
  await giveUp(page);
  await expect(part(page, "final-score")).toHaveText("0");
  await expect(part(page, "result"), "a score of 0 claims no rank").not.toContainText(/rank/i);
});
