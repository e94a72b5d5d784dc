import { readFileSync } from "node:fs";

import { expectAccessible } from "./support/checks.js";
import { REGULAR, cookieOf, test } from "./support/crowd.js";
import { expect } from "./support/fixtures.js";

const nickname = (page) => page.getByLabel("Nickname");

async function becomePlayer(page, name) {
  await page.goto("/me");
  await nickname(page).fill(name);
  await nickname(page).press("Enter");
  await expect(page.getByText("Nickname saved")).toBeVisible();
}

async function makeCode(page) {
  await page.getByRole("button", { name: "Make a private code" }).press("Enter");
  await expect(page.locator("output")).toBeFocused();
  return page.locator("output").innerText();
}

async function useCode(page, code) {
  await page.getByLabel("Code from your other device").fill(code);
  await page.keyboard.press("Enter");
}

test("looking around makes no player, and a nickname is suggested", async ({ page, context }) => {
  for (const path of ["/", "/mines", "/leaderboards", "/me"]) await page.goto(path);
  await expect(nickname(page)).toHaveValue(/^\w+ \w+ \d\d$/);
  expect(await context.cookies()).toEqual([]);
  await expectAccessible(page);
});

test("the cookie is hidden from scripts, and neither it nor the code is stored or logged", async ({ page, context, server }) => {
  await becomePlayer(page, "Cookie Monitor");
  const code = await makeCode(page);
  const [cookie] = await context.cookies();
  expect(cookie).toMatchObject({ name: "treadlight_player", httpOnly: true, sameSite: "Lax", secure: false });
  const kept = ["", "-wal"].map((suffix) => readFileSync(server.database + suffix, "latin1")).join("") + server.log;
  expect(kept).toContain("Cookie Monitor");
  for (const secret of [cookie.value, code, code.replaceAll("-", "").toLowerCase()]) expect(kept.includes(secret)).toBe(false);
});

test("behind HTTPS the cookie is secure", async ({ request }) => {
  const response = await request.post("/api/player", { data: { nickname: "Ada" }, headers: { "x-forwarded-proto": "https" } });
  expect(response.headers()["set-cookie"]).toMatch(/; Secure(;|$)/);
});

test("a refused nickname or a lost connection gives the reason, and a good name renames the same player", async ({ page, context }) => {
  await becomePlayer(page, "Ada");
  const [before] = await context.cookies();
  for (const [name, reason] of [["\u3164", "visible character"], ["a\u202eb", "U+202E"], ["가".repeat(21), "at most 20"]]) {
    await nickname(page).fill(name);
    await nickname(page).press("Enter");
    await expect(page.locator("#nickname-problem")).toContainText(reason);
  }
  await expectAccessible(page);
  await nickname(page).fill(`  ${"한글".normalize("NFD")}   👍🏽 `);
  await nickname(page).press("Enter");
  await expect(nickname(page)).toHaveValue("한글 👍🏽");
  await page.reload();
  await expect(nickname(page)).toHaveValue("한글 👍🏽");
  expect((await context.cookies())[0].value).toBe(before.value);

  await context.setOffline(true);
  await nickname(page).fill("Unheard");
  await nickname(page).press("Enter");
  await expect(page.locator("#nickname-problem")).toContainText("cannot be reached");
});

test("a private code carries the player to another device, until a new one replaces it", async ({ page, browser, problems }) => {
  await becomePlayer(page, "Traveller");
  const replaced = await makeCode(page);
  await page.reload();
  const code = await makeCode(page);

  const device = await browser.newContext();
  problems.watch(device);
  const other = await device.newPage();
  await other.goto("/me");
  await useCode(other, replaced);
  await expect(other.locator("#code-problem")).toContainText("No player has this code");
  await useCode(other, ` ${code.toLowerCase().replaceAll("-", " ")} `);
  await expect(nickname(other)).toHaveValue("Traveller");
  await device.close();

  await page.reload();
  await expect(nickname(page)).toHaveValue("Traveller");
});

test("a code does not replace this browser's player unasked", async ({ page, request }) => {
  await request.post("/api/player", { data: { nickname: "Visitor" } });
  const { code } = await (await request.post("/api/player/code")).json();
  await becomePlayer(page, "Resident");
  await useCode(page, code);
  await page.getByRole("button", { name: "Cancel" }).click();
  expect(await (await page.request.get("/api/player")).json()).toEqual({ nickname: "Resident" });
  await useCode(page, code);
  await page.getByRole("button", { name: "Switch" }).click();
  await expect(nickname(page)).toHaveValue("Visitor");
});

test("deleting asks first, then forgets the player on every device", async ({ page, context }) => {
  await becomePlayer(page, "Leaver");
  const cookies = await context.cookies();
  const remove = page.getByRole("button", { name: "Delete my data" });
  await remove.press("Enter");
  await expect(page.getByRole("button", { name: "Cancel" })).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  expect((await page.request.get("/api/player")).status()).toBe(200);

  await remove.click();
  await page.getByRole("button", { name: "Delete for good" }).click();
  await expect(page.getByText("Your data is deleted")).toBeVisible();
  expect(await context.cookies()).toEqual([]);
  await context.addCookies(cookies);
  expect((await page.request.get("/api/player")).status()).toBe(401);
});

test("no double tap on Delete confirms it, wherever the button has been scrolled to", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 600 });
  await becomePlayer(page, "Hasty");
  await page.evaluate(() => (document.body.style.paddingBottom = "600px"));
  const remove = page.getByRole("button", { name: "Delete my data" });
  await remove.press("Enter");
  await expectAccessible(page);
  const yes = await page.getByRole("button", { name: "Delete for good" }).boundingBox();
  for (const y of [yes.y + yes.height / 2, 60, 250, 540]) {
    await page.keyboard.press("Escape");
    await remove.evaluate((button, y) => scrollBy(0, button.getBoundingClientRect().y + 22 - y), y);
    await page.mouse.dblclick(yes.x + yes.width / 2, y, { delay: 60 });
    await expect(page.getByRole("dialog")).toBeVisible();
  }
  expect((await page.request.get("/api/player")).status()).toBe(200);
});

test("past runs are paged, newest first, each with its replay", async ({ page, context, server }) => {
  await context.addCookies([cookieOf(server, REGULAR)]);
  await page.goto("/me");
  const rows = page.locator("[data-runs] tbody tr");
  await expect(rows).toHaveCount(15);
  await expect(rows.first()).toHaveText(/Expert 2 Cleared.*4,321/);
  await expect(rows.nth(1)).toContainText("Stage 23 · Grade B");
  await expect(rows.nth(1).getByRole("link")).toHaveAttribute("href", `/replays/best${REGULAR}`);
  await page.getByRole("link", { name: "Next page" }).click();
  await expect(rows).toHaveCount(3);
});
