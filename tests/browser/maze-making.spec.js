import { OPTIONS } from "../../crates/pages/web/js/maze-options.js";
import { DESKTOP, PHONE, expectUsable } from "./support/checks.js";
import { expect, test } from "./support/fixtures.js";
import {
  action, choose, drag, enter, expectSameAsCommandLine, expectStrokes, field, figure, format, openMaze, problem, surface, traceSolution,
} from "./support/maze.js";

test("every option goes into the address, which gives the command line's maze", async ({ page }) => {
  await openMaze(page);
  const names = await page.locator("[data-making] [name]").evaluateAll((controls) => controls.map(({ name }) => name));
  const lacking = OPTIONS.filter(({ name, group }) => ["maze", "outline", "walls", "reader"].includes(group) && !names.includes(name));
  expect(lacking.map(({ name }) => name), "Height, Kind, Picture and the print page set these").toEqual(["rectangle", "hidden", "mask", "picture", "exercise"]);
  await page.getByText("More options").click();
  const changes = [
    ["shape=hexagon", () => page.getByRole("radio", { name: "Hexagon" }).check()],
    ["size=7", () => enter(page, "size", "7")],
    ["algorithm=wilson", () => field(page, "algorithm").selectOption("Wilson")],
    ["goal=longest", () => field(page, "goal").selectOption("longest")],
    ["loops=20", () => enter(page, "loops", "20")],
    ["difficulty=hard", () => page.getByRole("radio", { name: "Hard" }).check()],
    ["seed=18446744073709551615", () => enter(page, "seed", "18446744073709551615")],
  ];
  for (const [pair, change] of changes) {
    await change();
    await expect(page).toHaveURL(new RegExp(pair));
  }
  await page.reload();
  for (const [pair] of changes) expect(page.url()).toContain(pair);
  await expect(figure(page, "cells")).toHaveText("127");
  await expectSameAsCommandLine(page);

  const corridor = async () => parseFloat(/[\d.]+ mm/.exec(await page.locator("[data-corridor]").textContent()));
  await page.getByText("More options").click();
  await enter(page, "corridor", "20");
  await expect.poll(corridor).toBe(20);
  await expect(field(page, "size")).toHaveValue("");
  await enter(page, "size", "20");
  await expect.poll(corridor).toBeLessThan(7);
  await expect(field(page, "corridor")).toHaveValue("");
});

test("an address of version 1 keeps its maze and drawing through a change of style, and Undo returns to it", async ({ page }) => {
  await openMaze(page, "/maze?v=1&seed=7&size=8&difficulty=hard");
  await drag(page, [0.4, 0.4], [0.6, 0.6]);
  await page.getByText("Walls", { exact: true }).click();
  await choose(page, "Sharp");
  await expect(page).toHaveURL(/v=1&.*corners=square/);
  await expectStrokes(page, 1);
  await action(page, "new").click();
  await expect(page).toHaveURL(/v=2&/);
  await action(page, "undo").click();
  await expect(page).toHaveURL(/v=1&seed=7&/);
  await expectStrokes(page, 1);
});

test("a limit is stated, a pairing is refused with its reason, and the maze stays", async ({ page }) => {
  await openMaze(page, "/maze?size=9&algorithm=eller&seed=1");
  await enter(page, "size", "500");
  await expect(problem(page)).toContainText("from 3 to 200");
  await expect(field(page, "size")).toHaveValue("500");
  await page.getByRole("radio", { name: "Rings" }).check();
  await expect(problem(page)).toContainText("needs the square shape");
  await expect(figure(page, "cells")).toHaveText("81");

  await page.route("**/api/maze/sheet*", (route) => route.abort());
  await action(page, "new").click();
  await expect(problem(page)).toContainText("cannot be reached");
  await page.goto("/maze?size=500&lang=ko");
  await expect(page.getByRole("main")).toContainText("3부터 200까지");
});

test("a name that is still being typed is the one that gets downloaded or linked", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openMaze(page, "/maze?seed=1");
  await field(page, "word").fill("하늘");
  const [request] = await Promise.all([page.waitForRequest(/maze\/file/), format(page, "pdf")]);
  expect(decodeURIComponent(request.url())).toMatch(/word=하늘.*&lang=en/);

  // As on iOS, where the field keeps the focus.
  await field(page, "word").fill("Jun");
  await action(page, "link").dispatchEvent("click");
  await expect(page.locator(".toasts")).toHaveText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("word=Jun");

  await field(page, "size").fill("1");
  await action(page, "link").click();
  await expect(page.locator(".toasts")).toContainText("could not be made");
});

test.describe("inside an Android app", () => {
  test.use({ userAgent: "Mozilla/5.0 (Linux; Android 14; SM-S911N; wv) AppleWebKit/537.36 Version/4.0 Chrome/130.0.0.0 Mobile Safari/537.36" });

  test("files come from the server's address, and a picture that cannot be saved says so", async ({ page }) => {
    await openMaze(page, "/maze?size=5&seed=1");
    const [download] = await Promise.all([page.waitForEvent("download"), page.locator("[data-format=pdf]").click()]);
    expect(download.url()).toMatch(/^http:.*\/api\/maze\/file/);
    await action(page, "save").click();
    await expect(page.locator(".toasts")).toContainText("cannot save the picture");
  });
});

test("an uploaded outline lives in the link, so it can be reloaded, resized and shared", async ({ page }) => {
  await openMaze(page);
  const upload = async (name, buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), action(page, "upload").click()]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
  };
  await upload("notes.txt", Buffer.from("hello"));
  await expect(problem(page)).toContainText("Line 1, column 1");
  await upload("frame.txt", Buffer.from("\ufeff####\r\n#  #\r\n#  #\r\n####\r\n", "utf16le"));
  await expect(figure(page, "cells")).toHaveText("12");
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await enter(page, "size", "8");
  await expect(figure(page, "cells")).toHaveText("48");
  await action(page, "unmask").click();
  await expect(page).not.toHaveURL(/mask=/);
});

for (const [colorScheme, lang, viewport] of [["dark", "en", DESKTOP], ["light", "ko", PHONE]]) {
  test(`every state is accessible: ${colorScheme}, ${lang}, ${viewport.width} px`, async ({ page }) => {
    const showOptions = () => viewport === PHONE && action(page, "options").click();
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await openMaze(page, `/maze?seed=1&lang=${lang}`);
    await field(page, "file").setInputFiles({ name: "l.txt", mimeType: "text/plain", buffer: Buffer.from("###\n#..\n###") });
    await expect(field(page, "reading")).toBeVisible();
    await page.locator("[name=distances]").click();
    for (const summary of await page.locator("[data-making] summary").all()) await summary.click();
    await enter(page, "loops", "101");
    await expect(problem(page)).toBeInViewport();
    await expectUsable(page);
    for (const [name, part] of [["gallery", ".maze-gallery-list button"], ["paint", ".maze-easel"]]) {
      await action(page, name).click();
      if (name === "gallery") await page.getByRole("searchbox").fill("dino");
      await expect(page.locator(part)).not.toHaveCount(0);
      await expect(page.locator(part).nth(9)).toHaveCount(0);
      await expectUsable(page);
      await page.getByRole("dialog").locator("[method=dialog] button").click();
    }
    await action(page, "place").click();
    await expect(surface(page)).toHaveAttribute("data-tool", "placing");
    await expect(surface(page)).toBeFocused();
    await expectUsable(page);
    await page.keyboard.press("Escape");
    await page.keyboard.press("KeyB");
    await expect(surface(page)).toHaveAttribute("data-tool", "carving");
    await expectUsable(page);

    await openMaze(page, "/maze/daily");
    await showOptions();
    await expectUsable(page);
    await openMaze(page, "/maze?size=3&seed=1");
    await traceSolution(page);
    await expect(page.locator("[data-result]")).toBeVisible();
    await expectUsable(page);
  });
}

test("an expert maze shows its forks and detour, and a bar while it is made", async ({ page }) => {
  await openMaze(page, "/maze?v=2&seed=1&size=30&doors=true");
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/api/maze/sheet?*", (route) => held.then(() => route.continue()));
  await choose(page, "Expert");
  const bar = () => surface(page).evaluate((sheet) => {
    const { content, visibility } = getComputedStyle(sheet, "::after");
    return content !== "none" && visibility === "visible";
  });
  await expect.poll(bar).toBe(true);
  release();
  await expect(page).toHaveURL(/difficulty=expert/);
  await expect.poll(bar).toBe(false);
  await expect(figure(page, "forks")).toHaveText(/^1\d$/);
  await expect(figure(page, "detour")).toHaveText(/^[2-4]\d%$/);
  await page.setViewportSize(PHONE);
  await expect(figure(page, "detour")).toBeInViewport({ ratio: 1 });
});
