// The page for worksheets, class lists and books.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

import { OPTIONS } from "../../crates/pages/web/js/maze-options.js";
import { DESKTOP, PHONE, expectUsable } from "./support/checks.js";
import { expect, test } from "./support/fixtures.js";
import { downloaded, openMaze } from "./support/maze.js";
import { BINARY } from "./support/server.js";

const action = (page, name) => page.locator(`[data-action=${name}]`);
const expectState = (page, state) => expect(page.locator("[data-preview]")).toHaveAttribute("data-state", state);
const download = async (page) => (await downloaded(page, () => action(page, "download").click())).bytes;
const pagesOf = (pdf) => execFileSync("pdftotext", ["-layout", "-", "-"], { input: pdf }).toString().split("\f").slice(0, -1);
const field = (page, name) => page.locator(`[data-settings] [name=${name}]`);
const commandsPdf = (...options) => execFileSync(BINARY, ["maze", "--format", "pdf", ...options]);
const links = (page) => page.locator("[data-page-number] a").evaluateAll((all) => all.map(({ search }) => search));

async function open(page, query) {
  await page.goto(`/maze/print?${query}`);
  await expectState(page, "ready");
}

test("a worksheet is the command's own file, and its address brings it back", async ({ page }) => {
  await open(page, "v=2&seed=7&count=4");
  const names = await page.locator("[data-settings] [name]").evaluateAll((controls) => controls.map(({ name }) => name));
  const lacking = OPTIONS.map(({ name }) => name).filter((name) => !names.includes(name));
  expect(lacking).toEqual(["transparent", "mask", "picture", "exercise", "replace", "cell_size", "without", "book"]);
  await page.getByRole("combobox", { name: "Age", exact: true }).selectOption("6");
  await page.getByLabel("From easy to hard").check();
  await page.getByRole("textbox", { name: "Title" }).fill("Class <3>");
  const made = await download(page);
  expect(made.equals(commandsPdf("--age", "6", "--count", "4", "--rising", "--title", "Class <3>", "--seed", "7"))).toBe(true);
  await page.reload();
  await expect(page.getByLabel("From easy to hard")).toBeChecked();
  expect((await download(page)).equals(made)).toBe(true);
});

test("an address of version 1 keeps its version while only its pages change", async ({ page }) => {
  await open(page, "v=1&preset=worksheet&seed=7&age=6&count=2&answers=true");
  await expect(page.getByLabel("Answers at the back")).toBeChecked();
  await field(page, "title").fill("Old");
  await expect(page).toHaveURL(/v=1&.*title=Old/);
  await field(page, "age").selectOption("7");
  await expect(page).toHaveURL(/v=2&/);
});

test("another maze changes one page, and no press loses the mazes that were chosen", async ({ page }) => {
  await open(page, "v=2&seed=7&age=5&count=4");
  const first = await links(page);
  await action(page, "replace").nth(1).press("Enter");
  await expect.poll(() => links(page)).toEqual([first[0], expect.not.stringContaining(first[1])]);
  await expect(action(page, "replace").nth(1)).toBeFocused();
  const chosen = await links(page);

  await action(page, "shuffle").click();
  await expect(page).not.toHaveURL(/seed=7&/);
  await page.reload();
  await action(page, "undo").click();
  await expect.poll(() => links(page)).toEqual(chosen);

  await page.getByRole("radio", { name: "Book" }).check();
  await page.reload();
  await page.getByRole("radio", { name: "Worksheet" }).check();
  await expect.poll(() => links(page)).toEqual(chosen);
  await page.getByRole("link", { name: "Solve it on screen" }).first().click();
  await expect(page.locator("[data-maze]")).toHaveAttribute("data-seed", "7");
});

test("a class list gives a sheet for each child, and no name reaches an address or the log", async ({ page, server }, testInfo) => {
  const addresses = [];
  page.on("request", (request) => addresses.push(decodeURIComponent(request.url())));
  await page.goto("/maze/print?preset=names");
  await expectState(page, "asking");
  await page.getByRole("textbox", { name: "Names" }).fill("1. Christopher\n2. 김민준\n3. Nguyễn");
  await expect(page.locator("[data-summary]")).toHaveText("3 mazes · 3 pages");
  await page.reload();
  expect(pagesOf(await download(page)).map((text) => text.trim().split(/\s/)[0])).toEqual(["Christopher", "김민준", "Nguyễn"]);
  expect([...addresses, page.url(), server.log].join()).not.toMatch(/Christopher|김민준/);

  const file = testInfo.outputPath("class.csv");
  const choose = (bytes) => page.locator("[data-list-file]").setInputFiles((writeFileSync(file, bytes), file));
  await choose(Buffer.from("Ren\xe9e\nZo\xeb\n", "latin1"));
  await expect(page.locator("[data-problem]")).toContainText("CSV UTF-8");
  await choose("Mia,Smith\nLeo,Jones\nAva,Brown\n");
  await expect(page.getByLabel("Column of names")).toBeVisible();
  writeFileSync(file, "Mia,Smith\nLeo,Jones\nAva,Brown\nSaved,Again\n");
  await page.getByLabel("Column of names").selectOption("2");
  await expectState(page, "ready");
  expect(pagesOf(await download(page))[1]).toContain("Jones");
});

test("the names that were read can be checked and edited, and outlive a reload but not another list", async ({ page }) => {
  const shown = () => page.locator("[data-roll-names] input").evaluateAll((all) => all.map(({ value }) => value));
  const [counts, column] = [page.locator("[data-roll-counts]"), page.getByLabel("Column of names")];
  await page.setViewportSize(PHONE);
  await page.goto("/maze/print?preset=names");
  await page.getByRole("textbox", { name: "Names" }).fill("Older\nList");
  await page.locator("[data-list-file]").setInputFiles("crates/sheets/tests/sheets/lists/register.xlsx");
  await expect(counts).toHaveText("3 names · 3 rows left out");
  expect(await shown()).toEqual(["Mia B", "김민준", "Mia P"]);
  await column.selectOption("1:3+2");
  await expect.poll(shown).toEqual(["Mia Baker", "김민준", "Mia Patel"]);
  await page.getByLabel("Name 1").fill("Total, Mia");
  await page.getByLabel("Name 2").fill("");
  await page.getByRole("button", { name: "Add Class 4B" }).click();
  await page.getByLabel("Name 4").fill("נועה");
  await page.reload();
  await expect.poll(shown).toEqual(["Total, Mia", "", "Mia Patel", "נועה"]);
  await expectState(page, "ready");
  await expectUsable(page);
  expect(pagesOf(await download(page))).toEqual(["Total, Mia", "Mia Patel", "נועה"].map((name) => expect.stringContaining(name)));

  await action(page, "restore-names").click();
  await expect.poll(shown).toEqual(["Mia Baker", "김민준", "Mia Patel"]);
  await page.getByRole("textbox", { name: "Names" }).fill("Nom;Prénom\nRoux;Maëlle");
  await expect.poll(shown).toEqual(["Maëlle"]);
  await expect(column).toHaveValue("");
});

test("the browser prints the pages of the PDF, which is in the preview's language", async ({ page }) => {
  await open(page, "preset=book&count=3&age=5&seed=2");
  await page.request.get("/help?lang=ko");
  const pages = pagesOf(await download(page));
  expect(pages.join()).toContain("Answers");

  await page.evaluate(() => (window.print = () => (document.body.dataset.printed = "")));
  await page.keyboard.press("Control+p");
  await expect(page.locator("body")).toHaveAttribute("data-printed");
  const input = await page.pdf({ preferCSSPageSize: true });
  expect(pagesOf(input).join()).not.toContain("downloads");
  expect(execFileSync("pdfinfo", ["-"], { input }).toString()).toMatch(new RegExp(`Pages: +${pages.length}\\n[^]*Page size: +432 x 648`));
});

test("a themed book of so many pages and its cover are the command's own, and named after the title", async ({ page }, testInfo) => {
  await open(page, "v=2&preset=book&seed=7&paper=6x9&count=3");
  await field(page, "theme").selectOption("dinosaurs");
  await field(page, "age").selectOption("4..8");
  await field(page, "pages").fill("24");
  await field(page, "title").fill("Roar: 공룡/미로");
  await page.getByText("Book and cover").click();
  await field(page, "stock").selectOption("cream");
  await expect(page).toHaveURL(/stock=cream/);
  await expect(page.locator("[data-summary]")).toContainText("24 pages");
  await page.reload();
  await expect(page.locator("[data-cover]")).toHaveAttribute("data-cover", "ready");
  await expect(page.getByRole("img", { name: "The cover" })).not.toHaveJSProperty("naturalWidth", 0);

  const cover = testInfo.outputPath("cover.pdf");
  const options = "--book --theme dinosaurs --age 4..8 --pages 24 --paper 6x9 --stock cream --seed 7 --language en".split(" ");
  const book = commandsPdf(...options, "--title", "Roar: 공룡/미로", "--cover", cover);
  for (const [button, name, bytes] of [["download", "Roar 공룡 미로.pdf", book], ["download-cover", "Roar 공룡 미로 cover.pdf", readFileSync(cover)]]) {
    const file = await downloaded(page, () => action(page, button).click());
    expect([file.name, file.bytes.equals(bytes)]).toEqual([name, true]);
  }
  await page.getByRole("radio", { name: "Worksheet" }).check();
  await expect(page.locator("[data-cover]")).toBeHidden();
});

test("the maze page's booklet leads here with every choice kept", async ({ page }) => {
  const choices = "shape=hexagon&size=7&algorithm=wilson&goal=longest&loops=10&wall_weight=30&wall_colour=ff69b4";
  await openMaze(page, `/maze?v=1&seed=9&${choices}`);
  await action(page, "booklet").click();
  await expectState(page, "ready");
  await expect(page.locator("figcaption").first()).toContainText("mm corridors");
  await field(page, "count").fill("2");
  const options = [...new URLSearchParams(choices)].map(([name, value]) => `--${name.replace("_", "-")}=${value}`);
  expect((await download(page)).equals(commandsPdf(...options, "--seed=9", "--count=2", "--solution"))).toBe(true);
});

test("on a phone, Download shows what is lacking or refused", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await open(page, "seed=1");
  for (const [count, reason] of [["", "How many mazes?"], ["500", "1 to 200"]]) {
    await field(page, "count").fill(count);
    await expect(page.locator("[data-problem]")).toContainText(reason);
    await action(page, "download").evaluate((button) => button.scrollIntoView({ block: "end" }));
    await expect(page.locator("[data-problem]")).not.toBeInViewport();
    await action(page, "download").dispatchEvent("click");
    await expect(page.locator("[data-problem]")).toBeInViewport();
  }
});

test("a download can be cancelled, and a lost preview tried again", async ({ page }) => {
  await open(page, "seed=1");
  await page.route("**/worksheets/pdf?*", () => {});
  await action(page, "download").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await Promise.all([page.waitForEvent("requestfailed"), action(page, "cancel").click()]);
  await expect(page.getByRole("progressbar")).toBeHidden();

  await page.route("**/worksheets/preview?*", (route) => route.abort());
  await action(page, "shuffle").click();
  await expectState(page, "failed");
  await page.unrouteAll();
  await action(page, "retry").click();
  await expectState(page, "ready");
});

for (const [colorScheme, lang, viewport] of [["dark", "en", DESKTOP], ["light", "ko", PHONE]]) {
  test(`every state is accessible: ${colorScheme}, ${lang}, ${viewport.width} px`, async ({ page }) => {
    const check = async (state) => {
      await expectState(page, state);
      await expectUsable(page);
    };
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await open(page, `seed=1&lang=${lang}`);
    for (const summary of await page.locator("summary:visible").all()) await summary.click();
    await check("ready");
    await page.locator("[name=preset][value=book]").check();
    await page.locator("[data-for=book] summary").click();
    await expect(page.locator("[data-cover]")).toHaveAttribute("data-cover", "ready");
    await check("ready");
    await page.locator("[name=preset][value=names]").check();
    await page.locator("[data-names]").fill('"');
    await check("failed");
  });
}

test("Undo brings back a class list that a paste or a file replaced", async ({ page }) => {
  await page.goto("/maze/print?preset=names");
  const list = page.locator("[data-names]");
  const expectCount = (count) => expect(page.locator("[data-summary]")).toContainText(`${count} mazes`);
  await list.fill("Ann\nBen");
  await page.getByLabel("Name 2").fill("Benny");
  await expectCount(2);
  await list.fill("Cy\nDee\nEd");
  await expectCount(3);
  await page.locator("[data-list-file]").setInputFiles({ name: "b.txt", mimeType: "text/plain", buffer: Buffer.from("Flo\nGus\nHal\nIda") });
  await expectCount(4);
  await action(page, "undo").click();
  await expectCount(3);
  await action(page, "undo").click();
  await expectCount(2);
  await expect(list).toHaveValue("Ann\nBen");
  await expect(page.getByLabel("Name 2")).toHaveValue("Benny");
  expect(await page.evaluate(() => JSON.stringify(history.state))).not.toContain("Ann");
});

test("a phone has a maze and Download on its first screen, and an untitled file says what it is", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, "v=2&seed=7");
  await expect(action(page, "download")).toBeInViewport({ ratio: 1 });
  const [thumbnail, sheet] = ["[data-thumbnail] img", "[data-spread] img"].map((it) => page.locator(it));
  await expect(thumbnail).toBeInViewport({ ratio: 1 });
  await expect(thumbnail).toHaveAttribute("src", await sheet.getAttribute("src"));
  await thumbnail.click();
  await expect(sheet).toBeInViewport({ ratio: 1 });
  const name = async () => (await downloaded(page, () => action(page, "download").click())).name;
  expect(await name()).toBe("Worksheet 7.pdf");
  await page.getByRole("radio", { name: "Exercise" }).check();
  expect(await name()).toBe("Exercise 7.pdf");
});
