// Exercises, from the print page to a walk on the maze page.

import { execFileSync } from "node:child_process";

import { PHONE, expectUsable } from "./support/checks.js";
import { expect, test } from "./support/fixtures.js";
import { action, downloaded, openMaze, surface } from "./support/maze.js";
import { BINARY } from "./support/server.js";

const command = (...options) => execFileSync(BINARY, ["maze", ...options]);
const KEYS = { "1,0": "ArrowRight", "-1,0": "ArrowLeft", "0,1": "ArrowDown", "0,-1": "ArrowUp" };

/** The shortest way through, which is never the right one. */
function shortestWay({ passages, start, goal }) {
  const ways = new Map([[start, [start]]]);
  for (const [cell, way] of ways) {
    for (const next of passages.filter((pair) => pair.includes(cell)).flat()) if (!ways.has(next)) ways.set(next, [...way, next]);
  }
  return ways.get(goal);
}

/** A key runs to the next fork, so one is pressed only at the start and at forks. */
async function walk(page, { cells, passages }, way) {
  await surface(page).focus();
  for (const [index, cell] of way.slice(0, -1).entries()) {
    if (index > 0 && passages.filter((pair) => pair.includes(cell)).length === 2) continue;
    await page.keyboard.press(KEYS[cells[way[index + 1]].map((place, axis) => place - cells[cell][axis])]);
  }
}

test("an exercise is chosen on the print page, and a bad row of a quiz is named", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("/maze/print?v=2&seed=7&paper=a4");
  await page.getByRole("radio", { name: "Exercise" }).check();
  await page.locator("[name=exercise_kind]").selectOption("add");
  await page.getByRole("textbox", { name: "Up to" }).fill("50");
  await page.getByLabel("Level").selectOption("hard");
  await page.locator("[name=paper]").selectOption("a4");
  const { bytes } = await downloaded(page, () => action(page, "download").click());
  expect(bytes.equals(command(..."--exercise add:50 --difficulty hard --count 4 --solution --seed 7 --format pdf".split(" ")))).toBe(true);

  await page.locator("[name=exercise_kind]").selectOption("quiz");
  const list = page.locator("[name=exercise_list]");
  await expect(page.locator("[data-preview]")).toHaveAttribute("data-state", "ready");
  await expectUsable(page);
  const typed = `${await list.inputValue()}\nWhy?`;
  await list.fill(typed);
  await expect(page.locator("[data-problem]")).toContainText("Row 9");
  await page.reload();
  await expect(list).toHaveValue(typed);

  const korean = (rows) => Array.from({ length: rows }, (_, row) => `${"가".repeat(50)} ${row},${row}`).join("\n");
  await list.fill(korean(100));
  await expect(page.locator("[data-preview]")).toHaveAttribute("data-state", "ready");
  await list.fill(korean(200));
  await expect(page.locator("[data-problem]")).toContainText("too long for the link");
  await page.reload();
  await expect(list).toHaveValue(korean(100));
});

test("on the maze page, only the way of the right answers solves a sheet", async ({ page }) => {
  await page.goto("/maze/print?v=2&seed=7&exercise=times:7");
  const link = await page.locator("[data-page-number] a").first().getAttribute("href");
  const maze = JSON.parse(command("--link", link, "--format", "json"));
  await openMaze(page, link);
  await expect(page.locator("[data-caption]")).toContainText("The 7 times table");
  for (const name of ["forks", "detour"]) await expect(page.locator(`[data-figure=${name}]`)).toBeHidden();
  await walk(page, maze, shortestWay(maze));
  await expect(page.getByText("That way has a wrong answer in it")).toBeVisible();
  await expect(page.locator("[data-result]")).toBeHidden();
  await action(page, "restart").click();
  await walk(page, maze, maze.solution);
  await expect(page.locator("[data-result]")).toBeVisible();
});

test("a class list has a level only with an exercise, and a difficulty only without", async ({ page }) => {
  await page.goto("/maze/print?preset=names");
  await page.getByText("Shapes and corridors").click();
  const [level, difficulty] = ["level", "difficulty"].map((name) => page.locator(`[name=${name}]`));
  await expect(difficulty).toBeVisible();
  await expect(level).toBeHidden();
  await page.locator("[name=exercise_kind]").selectOption("add");
  await expect(level).toBeVisible();
  await expect(difficulty).toBeHidden();
});
