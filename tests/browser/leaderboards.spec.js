import { PHONE } from "./support/checks.js";
import { CROWD, REGULAR, cookieOf, nicknameOf, test } from "./support/crowd.js";
import { expect } from "./support/fixtures.js";

const names = (page) => page.locator("[data-leaderboard] bdi");
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

test("the pages list each player once, best first, and a page past the end shows the last", async ({ page }) => {
  await page.goto("/leaderboards");
  await expect(page.locator("tbody tr").first()).toHaveText(/1\s*Walker 1.*264,100\s*S\s*45\s*5 Mar 2024/);
  await expect(page.getByRole("link", { name: "Replay: Walker 1", exact: true })).toHaveAttribute("href", "/replays/best1");
  await expect(page.locator("main img"), "a nickname is never markup").toHaveCount(0);
  for (const [first, last] of [[1, 20], [21, 40], [41, CROWD]]) {
    if (first > 1) await page.getByRole("link", { name: "Next page" }).press("Enter");
    await expect(names(page)).toHaveText(range(first, last).map(nicknameOf));
  }
  await expect(page.getByRole("link", { name: "Next page" })).toHaveCount(0);

  await page.goto("/leaderboards?page=4000000000");
  await expect(names(page)).toHaveText(range(41, CROWD).map(nicknameOf));
});

test("your rank and neighbours are in view on every page, even on a phone", async ({ page, context, server }) => {
  await context.addCookies([cookieOf(server, REGULAR)]);
  await page.setViewportSize(PHONE);
  for (const number of [1, 3]) {
    await page.goto(`/leaderboards?page=${number}`);
    const own = page.locator("[data-own-place]");
    await expect(own).toContainText(`#${REGULAR} of ${CROWD}`);
    await expect(own.locator("bdi")).toHaveText(range(REGULAR - 2, REGULAR + 2).map(nicknameOf));
    await expect(own).toBeInViewport({ ratio: 1 });
  }
});

test("an empty period invites the first run, each map has a table, and the daily one opens on today", async ({ page }) => {
  await page.goto("/leaderboards");
  await page.getByRole("link", { name: "This week" }).click();
  await expect(page.getByRole("link", { name: "Be the first" })).toHaveAttribute("href", "/mines/campaign");

  await page.goto("/leaderboards");
  await page.getByRole("link", { name: "Challenges" }).click();
  await page.getByRole("link", { name: "Expert" }).click();
  await page.getByRole("link", { name: "Expert 2" }).click();
  await expect(names(page)).toHaveText([nicknameOf(REGULAR)]);

  await page.goto("/leaderboards?table=daily");
  await expect(page.getByRole("heading", { name: "Daily Casual" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Today" })).toHaveAttribute("aria-current", "true");
});

test("the API pages a table and marks the visitor, but gives no player's id", async ({ context, server }) => {
  await context.addCookies([cookieOf(server, REGULAR)]);
  const text = await (await context.request.get("/api/leaderboards/campaign?page=3&per_page=5")).text();
  const board = JSON.parse(text);
  expect(board).toMatchObject({ total: CROWD, page: 3, per_page: 5, period: "all", casual: false });
  expect(board.entries.map((entry) => entry.rank)).toEqual(range(11, 15));
  expect(board.entries[0]).toMatchObject({ nickname: "Walker 11", score: 205_100, grade: "A", stage: 35, replay: "/replays/best11" });
  expect(board.around.map((entry) => entry.you)).toEqual([false, false, true, false, false]);
  expect(text).not.toMatch(/player\d/);
});

test("the API names what is wrong with a request, and takes no score", async ({ request }) => {
  for (const [path, status, code] of [
    ["practice", 404, "unknown_table"],
    ["campaign?page=0", 400, "paging"],
    ["campaign?per_page=101", 400, "paging"],
    ["campaign?period=year", 400, "bad_request"],
  ]) {
    const response = await request.get(`/api/leaderboards/${path}`);
    expect([response.status(), (await response.json()).code], path).toEqual([status, code]);
  }
  expect((await request.post("/api/leaderboards/campaign", { data: { score: 1 } })).status()).toBe(405);
});
