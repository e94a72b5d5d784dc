// Doors, ends placed by hand, tilings, bridges, hidden pictures and wall styles.

import { expect, test } from "./support/fixtures.js";
import {
  action, choose, coloursIn, downloaded, drag, dragThrough, enter, expectPainted, expectStrokes, field, figure, mazeOn, openMaze, problem,
  surface, traceSolution, walkByEar,
} from "./support/maze.js";

const result = (page) => page.locator("[data-result]");
const turnOn = (page, name) => page.getByRole("switch", { name }).check();
const isTunnel = ({ cells }, [from, to]) => Math.hypot(cells[from][0] - cells[to][0], cells[from][1] - cells[to][1]) === 2;
const stepsOf = ({ solution }) => solution.slice(1).map((cell, index) => [solution[index], cell]);

test("the page opens without doors, and rings can lead from the rim to the centre", async ({ page }) => {
  await openMaze(page);
  await expect(page).toHaveURL(/goal=farthest&loops=0$/);
  await choose(page, "Rings");
  await enter(page, "size", "5");
  await turnOn(page, "A way in and a way out");
  await expect(page).toHaveURL(/size=5.*doors=true/);
  expect((await mazeOn(page)).doors).toHaveLength(2);
  await turnOn(page, "From the rim to the centre");
  await expect(page).toHaveURL(/goal_at=centre/);
  await page.reload();
  await expect(field(page, "to_centre")).toBeChecked();
  expect(await mazeOn(page)).toMatchObject({ goal: 0, doors: [expect.anything()] });
});

test("the ends are dragged, tapped and put back, and no wall moves", async ({ page }) => {
  await openMaze(page, "/maze?size=6&seed=2");
  await page.getByText("More options").click();
  await action(page, "place").click();
  const { points, passages, start } = await mazeOn(page);
  await dragThrough(page, [points[start], points[8], points[14]]);
  await expect(page).toHaveURL(/start_at=14/);
  await action(page, "place-goal").click();
  await page.mouse.click(...points[15]);
  await expect(page).toHaveURL(/start_at=14&goal_at=15/);
  expect(await mazeOn(page)).toMatchObject({ start: 14, goal: 15, passages });

  await dragThrough(page, [points[15], points[14]]);
  await expect(problem(page)).toContainText("same cell");
  await action(page, "placed").click();
  await page.keyboard.press("KeyN");
  await expect(page).toHaveURL(/seed=\d\d.*start_at=14&goal_at=15/);
  await action(page, "place").click();
  await action(page, "unplace").click();
  await expect(page).not.toHaveURL(/_at=/);
  await expectStrokes(page, 0);
});

test("the ends are placed by keyboard, and forgotten at another size", async ({ page }) => {
  await openMaze(page, "/maze?size=6&seed=2");
  for (const key of ["KeyV", "ArrowRight", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await expect(page.locator("[data-announce]")).toHaveText("Column 3, row 2.");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/start_at=8/);
  await page.keyboard.press("Escape");
  await enter(page, "size", "3");
  await expect(page).toHaveURL(/size=3&.*loops=0$/);
});

test("hexagons and triangles fill a word or a rectangle", async ({ page }) => {
  await openMaze(page, "/maze?word=Jo&seed=1");
  await choose(page, "Triangle");
  await expect(page).toHaveURL(/shape=triangle.*word=Jo/);
  await choose(page, "Rings");
  await expect(page).toHaveURL(/shape=rings.*loops=0$/);
  await choose(page, "Hexagon");
  await expect(field(page, "size")).toHaveValue("12");
  await page.getByText("More options").click();
  await enter(page, "height", "12");
  await expect(figure(page, "cells")).toHaveText("144");
  await page.reload();
  await expect(field(page, "height")).toHaveValue("12");
});

test("a maze with bridges is walked through its tunnels, by finger and by key", async ({ page }) => {
  await openMaze(page, "/maze?size=9&seed=3");
  await choose(page, "Bridges");
  await expect(page).toHaveURL(/weave=70/);
  const maze = await mazeOn(page);
  expect(stepsOf(maze).some((step) => isTunnel(maze, step))).toBe(true);
  await action(page, "walk").click();
  await traceSolution(page);
  await expect(result(page)).toContainText("A perfect walk");
  await page.keyboard.press("KeyR");
  expect(await walkByEar(page)).toBe(true);

  await choose(page, "Hexagon");
  await expect(problem(page)).toContainText("Bridges need square cells");
});

test("a hidden word is in neither the link nor a friend's controls until the maze is solved", async ({ page }) => {
  await openMaze(page, "/maze?word=L&size=8&seed=1");
  await expectPainted(page, 1, ["wall", "floor"]);
  await choose(page, "Hidden picture");
  await expect(page).toHaveURL(/hidden=true/);
  await enter(page, "size", "28");
  await expect(figure(page, "cells")).toHaveText("784");
  await expect(field(page, "word")).toHaveValue("L");
  const link = page.url();
  expect(link).not.toMatch(/word=/);

  await openMaze(page, link);
  await expectPainted(page, 1, ["wall"]);
  await expect(field(page, "word")).toHaveValue("");
  await action(page, "paint").click();
  await page.getByRole("button", { name: "Make the maze" }).click();
  await expect(page.getByRole("dialog")).toContainText("Paint something first.");
  await page.keyboard.press("Escape");
  for (const kind of ["Plain", "Bridges"]) {
    await choose(page, kind);
    await expect(figure(page, "cells")).toHaveText("400");
    await expect(field(page, "word")).toHaveValue("");
    await page.goBack();
    await expect(figure(page, "cells")).toHaveText("784");
  }

  await action(page, "walk").click();
  await traceSolution(page);
  await expect(result(page)).toContainText("A perfect walk");
  await expectPainted(page, 1, ["wall", "solution"]);
  await expect(field(page, "word")).toHaveValue("L");
  await choose(page, "Plain");
  await expect(page).toHaveURL(/word=L/);
});

test("with nothing to hide, the page hides a surprise, and a word can be typed in its place", async ({ page }) => {
  await openMaze(page, "/maze?shape=rings&seed=1");
  await choose(page, "Hidden picture");
  await expect(page).toHaveURL(/shape=square&size=50.*hidden=true&secret=/);
  await expect(field(page, "word")).toHaveValue("");
  await enter(page, "word", "I");
  await expect(page).not.toHaveURL(/size=50/);
  await expect(page).toHaveURL(/hidden=true&secret=/);
  await expect(field(page, "word")).toHaveValue("I");
});

for (const [way, tool, verdict] of [["walked", "walk", "A perfect walk"], ["solved by pen", "pen", "You made it!"]]) {
  test(`a picture with a smooth outline is ${way}`, async ({ page }) => {
    await openMaze(page, "/maze?v=2&outline=cat&size=12&doors=true&seed=1");
    const { cells } = await mazeOn(page);
    expect(cells.some(([x]) => x % 0.5 !== 0)).toBe(true);
    await action(page, tool).click();
    await traceSolution(page);
    await expect(result(page)).toContainText(verdict);
  });
}

test("walls take a style on screen and in downloads, and the drawing stays", async ({ page }) => {
  await openMaze(page, "/maze?size=6&seed=1");
  await drag(page, [0.4, 0.4], [0.6, 0.6]);
  await page.getByText("Walls", { exact: true }).click();
  await field(page, "wall_colour").fill("#d8322a");
  await enter(page, "wall_weight", "30");
  await choose(page, "Sharp");
  await turnOn(page, "Clear background");
  await expect(page).toHaveURL(/wall_weight=30&wall_colour=d8322a&corners=square&transparent=true/);
  await expectPainted(page, 1, ["red"]);
  await expectStrokes(page, 1);
  const saved = await coloursIn(page, (await downloaded(page, () => action(page, "save").click())).bytes);
  expect(saved).toMatchObject({ red: expect.anything(), blue: expect.anything(), isClear: true });

  await turnOn(page, "Blocks, for games");
  await expect(page).toHaveURL(/loops=0&wall_colour=d8322a&transparent=true&blocks=true/);
  await page.reload();
  await expect(surface(page)).toHaveAttribute("data-strokes", "1");
});
