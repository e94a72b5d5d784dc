// Rooms through a school day: shared tablets, a projector, an outage and homework.

import { expectUsable } from "./support/checks.js";
import { expect } from "./support/fixtures.js";
import { goBack } from "./support/history.js";
import { surface, walkByEar } from "./support/maze.js";
import { action, cross, expectPhase, look, part, routes, sendKeys } from "./support/mines.js";
import { enterCode, expectStatus, join, makeRoom, test, walkMaze } from "./support/rooms.js";

const names = (page) => part(page, "players").locator("bdi");
const notes = (page) => part(page, "players").locator("small");

test("a tablet serves one child after another, and one who watches a replay is not left behind", async ({ page, newPhone }) => {
  const code = await makeRoom(page, "tiny_maze", () => page.locator("input[name=title]").fill("3B"));
  const tablet = await join(await newPhone(), code, "Sma");
  await action(tablet, "correct").press("Enter");
  await tablet.locator("dialog input").fill("Sam");
  await expectUsable(tablet);
  await tablet.keyboard.press("Enter");
  await expect(names(page)).toHaveText(["Sam"]);
  await action(page, "start").click();
  await expect(surface(tablet)).toHaveAttribute("data-tool", "walk");
  await expect(tablet.locator("[data-figure=time]")).toHaveText("0:02");
  await tablet.reload();
  await walkMaze(tablet);
  const time = (await notes(page).textContent()).match(/\d:\d\d/)[0];
  expect(time >= "0:02").toBe(true);
  await expect(part(tablet, "outcome")).toHaveText(`Place 1, in ${time}`);

  await action(tablet, "leave").press("Enter");
  await expect(tablet.locator("#nickname")).toHaveValue("");
  await expect(action(tablet, "return")).toHaveText("Carry on as Sam");
  await join(tablet, code, "Zara");
  await expect(names(page)).toHaveText(["Sam", "Zara"]);
  expect((await (await tablet.request.get("/api/player")).json()).nickname).not.toMatch(/^(Sam|Sma|Zara)$/);

  await tablet.getByRole("link", { name: "Replay of Sam" }).tap();
  await tablet.locator("[data-replay]", { hasText: "Play" }).tap();
  await expect(tablet.locator(".maze-result p")).toContainText(time);
  await action(page, "start").click();
  await expect(tablet.locator("[data-room]")).toHaveAttribute("data-round", "2");

  await page.goto("/rooms");
  await expect(part(page, "own-rooms").getByRole("link")).toHaveText(new RegExp(`^3B · ${code}.+2 rounds$`));
  await expectUsable(page);
});

test("those who tie share the podium, and a board's replay leads into the next round", async ({ page, newPhone }) => {
  const code = await makeRoom(page, "first_board");
  const [ana, bo] = [await join(await newPhone(), code, "Ana"), await join(await newPhone(), code, "Bo")];
  await action(page, "start").click();
  const race = async (order) => {
    for (const phone of order) {
      await expectPhase(phone, "playing");
      await cross(phone);
    }
    for (const phone of order) await expectStatus(phone, /is over/);
  };
  await race([ana, bo]);
  await bo.getByRole("link", { name: "Replay of Ana" }).press("Enter");
  await expect(part(bo, "transport")).toBeVisible();
  await action(page, "start").click();
  await expect(bo.locator("[data-room]")).toHaveAttribute("data-round", "2");
  await race([bo, ana]);
  await expect(part(page, "podium").locator("[data-rank='1'] bdi")).toHaveText(["Bo", "Ana"]);
  await expect(notes(page)).toHaveText([/^\+100 in round 2/, /^\+95 in round 2/]);
  await action(ana, "correct").press("Enter");
  await expect(ana.getByRole("dialog")).toContainText("Not Ana?");
});

/** Both finish while the server is down, and the later one reconnects first. */
async function finishInOutage({ page, server }, [first, second], finish) {
  await server.stop("SIGKILL");
  await first.context().setOffline(true);
  await expectStatus(page, /connection is lost/);
  await finish(first);
  await page.waitForTimeout(3000);
  await finish(second);
  await server.start();
  await expect(notes(page).filter({ hasText: "Place 1" })).toHaveCount(1, { timeout: 20_000 });
  await first.context().setOffline(false);
  await expectStatus(page, "Round 1 is over");
  await expect(part(page, "podium").locator("bdi")).toHaveText(["First", "Second"]);
}

test("two who finish a maze while the server is down keep their order", async ({ page, server, newPhone }) => {
  const code = await makeRoom(page, "tiny_maze");
  const phones = [await join(await newPhone(), code, "First"), await join(await newPhone(), code, "Second")];
  await action(page, "start").click();
  for (const phone of phones) await expect(surface(phone)).toHaveAttribute("data-tool", "walk");
  await phones[0].setViewportSize({ width: 320, height: 568 });
  await finishInOutage({ page, server }, phones, async (phone) => {
    const status = phone.locator("[data-race-status]");
    await expect(status).toContainText("connection is lost");
    expect((await status.boundingBox()).height, "the status fits its strip").toBeLessThanOrEqual(44);
    await walkByEar(phone);
  });
});

test("two who finish a board while the server is down keep their order", async ({ page, server, newPhone }) => {
  const code = await makeRoom(page, "first_board");
  const phones = [await join(await newPhone(), code, "First"), await join(await newPhone(), code, "Second")];
  await action(page, "start").click();
  const lastKeys = new Map();
  for (const phone of phones) {
    await expectPhase(phone, "playing");
    const press = async (_, keys) => {
      const view = await look(phone);
      if (String(routes(view, [view.goal]).get(String(view.goal))) === String(keys)) lastKeys.set(phone, keys);
      else await sendKeys(phone, keys.slice(0, 1));
    };
    await cross(phone, { press, enough: () => lastKeys.has(phone) });
  }
  await finishInOutage({ page, server }, phones, async (phone) => {
    for (const key of lastKeys.get(phone)) await phone.keyboard.press(key);
  });
});

test("homework from a class list holds several puzzles, with no clock", async ({ page, newPhone }) => {
  const code = await makeRoom(page, "tiny_maze", async () => {
    await page.getByRole("radio", { name: "Homework" }).check();
    await action(page, "add-puzzle").click();
    await page.locator("select[name=preset]").last().selectOption("first_board");
    await page.getByRole("switch").uncheck();
    await page.locator("select[name=names]").selectOption("list");
    await page.locator("[type=file]").setInputFiles({ name: "3B.csv", mimeType: "text/csv", buffer: Buffer.from("No,Name\n1,Ana\n2,김민준\n") });
    await expect(page.locator("textarea")).toHaveValue("Ana\n김민준");
    await expectUsable(page);
  });
  await action(page, "start").click();
  const phone = await newPhone({ viewport: { width: 320, height: 568 } });
  await enterCode(phone, code);
  await expect(action(phone, "pick")).toHaveText(["Ana", "김민준"]);
  await expectUsable(phone);
  await action(phone, "pick").last().tap();
  await expect(action(phone, "play")).toHaveCount(2);
  await expect(part(page, "absent")).toHaveText("Not in yet (1): Ana");
  await expectUsable(phone);
  await action(phone, "play").last().tap();
  await expectPhase(phone, "playing");
  await expect(part(phone, "time")).toBeHidden();
  await cross(phone);
  await expect(notes(page)).toHaveText("1 of 2 solved");
  await expect(part(phone, "homework").locator("small")).toHaveText(["", "Solved"]);
  await action(phone, "play").tap();
  await walkMaze(phone);
  await action(page, "end").click();
  await page.getByRole("button", { name: "Close it" }).click();
  await expectStatus(phone, "The homework is closed");
  await expect(part(page, "players").locator("strong")).toHaveText("200 pts");
  await expect(part(phone, "answer").locator("img")).toHaveCount(2);
  await expectUsable(phone);
});

for (const [count, leastSize] of [[40, 12], [100, 10]]) {
  test(`another computer projects all of ${count} pupils in a locked room`, async ({ page, newPhone, playwright, baseURL }) => {
    const code = (await makeRoom(page, "tiny_maze")).replace(" ", "");
    const post = (client, path, data = {}) => client.post(`/api/rooms/${code}/${path}`, { data });
    const pupils = [];
    for (let index = 0; index < count; index++) {
      pupils.push(await playwright.request.newContext({ baseURL }));
      await pupils[index].post("/api/player", { data: { nickname: "Tablet" } });
      await post(pupils[index], "join", { nickname: ["Sam", "Maximilian", "김민준", "Isabella Rose"][index % 4] });
    }
    const wall = await newPhone({ hasTouch: false });
    await wall.goto(`/r/${code}?projector`);
    await post(page.request, "settings", { locked: true });
    const expectAllSeen = async (status) => {
      await expectStatus(wall, status);
      for (const size of [{ width: 1024, height: 768 }, { width: 1280, height: 720 }]) {
        await wall.setViewportSize(size);
        const seen = (all, least) =>
          all.filter((name) => {
            const [box, row] = [name, name.closest("li")].map((it) => it.getBoundingClientRect());
            const isWhole = name.scrollWidth <= name.clientWidth && box.top >= row.top - 1 && box.bottom <= row.bottom + 1;
            return isWhole && row.bottom <= innerHeight && row.right <= innerWidth && parseFloat(getComputedStyle(name).fontSize) >= least;
          }).length;
        await expect.poll(() => names(wall).evaluateAll(seen, leastSize), { message: `${status} at ${size.width}` }).toBe(count);
      }
    };
    await post(page.request, "start");
    await expectAllSeen("Round 1 is on");

    // One pupil walks, and the others send the same way.
    const walker = await newPhone({ storageState: await pupils[0].storageState() });
    await walker.goto(`/r/${code}/play`);
    await walkMaze(walker);
    const { walk: cells } = await (await pupils[0].get(`/api/rooms/${code}/rounds/1/maze`)).json();
    for (const pupil of pupils.slice(1)) await post(pupil, "rounds/1/walk", { cells });
    await wall.reload();
    await expectAllSeen("Round 1 is over");
    await expectUsable(wall);
  });
}

test("the owner's page names the puzzle, and Back lists the room that was just made", async ({ page }) => {
  const code = await makeRoom(page, "ring_maze");
  await expect(part(page, "chosen")).toHaveText("To play: Round maze, to the centre");
  await page.getByText("Change the puzzle or the time").click();
  await page.locator("select[name=preset]").selectOption("easy_board");
  await page.getByRole("button", { name: "Use from the next round" }).click();
  await expect(part(page, "chosen")).toHaveText("To play: Avoid Mines: easy");
  await goBack(page);
  await expect(part(page, "own-rooms").getByRole("link")).toHaveText(new RegExp(`^${code}.+\\d:\\d\\d.* · 0 rounds$`));
});

test("on small phones the next step stays in view, and a race says whose it is", async ({ newPhone }) => {
  const viewport = { width: 320, height: 568 };
  const [teacher, tablet] = [await newPhone({ viewport }), await newPhone({ viewport })];
  await join(tablet, await makeRoom(teacher, "tiny_maze"), "Mina");
  await action(teacher, "start").press("Enter");
  await expectStatus(teacher, "Round 1 is on");
  await expect(part(teacher, "status")).toBeInViewport();
  await expect(tablet.locator("[data-race-status]")).toContainText("Mina · Round 1");
});
