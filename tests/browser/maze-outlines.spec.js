// Pictures, the gallery and the outline editor.

import { readFileSync } from "node:fs";

import { expect, test } from "./support/fixtures.js";
import { action, dragThrough, field, figure, mazeOn, openMaze, problem } from "./support/maze.js";

const input = (name) => new URL(`../../crates/print/tests/pictures/inputs/${name}`, import.meta.url).pathname;
const choose = (page, file) => field(page, "file").setInputFiles(typeof file === "string" ? input(file) : file);
const cellCount = async (page) => Number((await figure(page, "cells").textContent()).replace(",", ""));

/** Does something, and waits for the maze that comes of it. */
async function remade(page, change) {
  const before = page.url();
  await change();
  await expect(page).not.toHaveURL(before);
}

/** The share of its box that the maze fills, and whether it has cells at the box's middle and top left. */
async function outlineOn(page) {
  const { cells } = await mazeOn(page);
  const [width, height] = [0, 1].map((axis) => Math.max(...cells.map((cell) => cell[axis])) + 0.5);
  const has = (x, y) => cells.some((cell) => Math.hypot(cell[0] - x, cell[1] - y) < 1);
  return { share: cells.length / (width * height), middle: has(width / 2, height / 2), corner: has(0, 0) };
}

/** Hands the page a file as a drop or a paste would. */
function hand(page, type, name, mime) {
  return page.evaluate(
    ({ type, bytes, mime }) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(bytes)], "picture", { type: mime }));
      const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(type === "drop" ? new DragEvent(type, options) : new ClipboardEvent(type, options));
    },
    { type, bytes: [...readFileSync(input(name))], mime },
  );
}

test("the browser redraws a picture of a format that the routes do not read", async ({ page }) => {
  await openMaze(page, "/maze?seed=1");
  await remade(page, () => choose(page, "fish.svg"));
  await expect(page).toHaveURL(/picture=/);
  expect(await outlineOn(page)).toMatchObject({ middle: true, corner: false });
});

test("a scan over the pixel limit is shrunk by the browser, and its thin line holds", async ({ page }) => {
  await openMaze(page, "/maze?seed=1");
  const scan = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 6000, height: 4500 });
    const context = canvas.getContext("2d");
    Object.assign(context, { fillStyle: "white", lineWidth: 3 }).fillRect(0, 0, 6000, 4500);
    context.ellipse(3000, 2250, 2400, 1600, 0, 0, 2 * Math.PI);
    context.stroke();
    return canvas.toDataURL().split(",")[1];
  });
  await remade(page, () => choose(page, { name: "scan.png", mimeType: "image/png", buffer: Buffer.from(scan, "base64") }));
  expect((await outlineOn(page)).share).toBeCloseTo(Math.PI / 4, 1);
});

test("a picture is dropped or pasted, and its other readings and its inverse are at hand", async ({ page }) => {
  await openMaze(page, "/maze?seed=1");
  await remade(page, () => hand(page, "paste", "large-white-on-clear.png", "image/png"));
  await remade(page, () => hand(page, "drop", "line-drawing.png", "image/png"));
  const filled = await cellCount(page);
  await remade(page, () => field(page, "invert").check());
  expect(await outlineOn(page)).toMatchObject({ middle: false, corner: true });
  await remade(page, () => field(page, "invert").uncheck());
  await remade(page, () => field(page, "reading").last().check());
  expect(await cellCount(page)).toBeLessThan(filled);
  await page.goBack();
  await expect(field(page, "reading").first()).toBeChecked();
  await action(page, "unmask").click();
  await expect(page.locator("[data-readings]")).toBeHidden();
});

test("text says what it took for a cell, and a bad file says why", async ({ page }) => {
  await openMaze(page, "/maze?seed=1");
  await choose(page, "dots-and-x.txt");
  await expect(page.locator("[data-readings]")).toContainText("Each “.” was taken for a cell");
  await expect(page).toHaveURL(/mask=/);

  const before = page.url();
  const jpeg = await page.screenshot({ type: "jpeg" });
  await choose(page, { name: "cut.jpg", mimeType: "image/jpeg", buffer: jpeg.subarray(0, jpeg.length / 2) });
  await expect(problem(page)).toContainText("damaged");
  await choose(page, { name: "photo.heic", mimeType: "image/heic", buffer: Buffer.from([0, 1, 2]) });
  await expect(problem(page)).toContainText("cannot read that file");
  await choose(page, { name: "blank.svg", mimeType: "image/svg+xml", buffer: Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>') });
  await expect(problem(page)).toContainText("looks blank");
  expect(page.url()).toBe(before);
});

test("the gallery loads when it is opened, and is searched by keyboard in the page's language", async ({ page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await openMaze(page, "/maze?seed=1&lang=ko");
  expect(asked.filter((url) => /gallery|editor|readings/.test(url))).toEqual([]);
  await action(page, "gallery").press("Enter");
  const choices = page.locator(".maze-gallery-list button");
  await expect(choices.nth(100)).toBeAttached();
  await page.keyboard.insertText("zzz");
  await expect(choices).toHaveCount(0);
  await page.getByRole("searchbox").fill("공룡");
  await page.keyboard.press("Enter");
  await expect(choices.first()).toHaveText("브론토사우루스");
  await expect(choices.first()).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(field(page, "word")).toHaveValue("🦕");
  await expect(page).toHaveURL(/word=%F0%9F%A6%95/);
});

test("an outline is painted from nothing, survives Escape, and is touched up by keyboard", async ({ page }) => {
  await openMaze(page, "/maze?seed=1");
  await action(page, "paint").click();
  const dialog = page.getByRole("dialog");
  const make = () => dialog.getByRole("button", { name: "Make the maze" }).click();
  await make();
  await expect(dialog.getByRole("alert")).toHaveText("Paint something first.");

  const box = await dialog.locator("canvas").boundingBox();
  const square = (x, y) => [box.x + ((x + 0.5) * box.width) / 40, box.y + ((y + 0.5) * box.height) / 40];
  await dialog.getByRole("radio", { name: "Fine" }).check();
  await dragThrough(page, [square(5, 5), square(24, 5), square(24, 14), square(5, 14), square(5, 5)]);
  await dialog.getByRole("radio", { name: "Fill" }).check();
  await page.mouse.click(...square(10, 10));
  await dialog.getByRole("button", { name: "Clear" }).click();
  await dialog.getByRole("button", { name: "Undo" }).click();
  await page.keyboard.press("Escape");
  await action(page, "paint").click();
  await make();
  await expect(figure(page, "cells")).toHaveText("200");

  await page.reload();
  await action(page, "paint").click();
  await dialog.getByRole("radio", { name: "Erase" }).check();
  await dialog.getByRole("radio", { name: "Fine" }).check();
  await dialog.getByRole("application").focus();
  for (const key of ["Space", "Shift+ArrowRight", "Shift+ArrowRight"]) await page.keyboard.press(key);
  await expect(dialog.getByRole("status")).toHaveText("Column 23, row 21: empty.");
  await make();
  await expect(figure(page, "cells")).toHaveText("197");
});
