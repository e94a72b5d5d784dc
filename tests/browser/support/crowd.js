// Many players with finished runs, brought in the way a host would: by `treadlight import`.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";

import { test as base } from "./fixtures.js";
import { BINARY } from "./server.js";

export const CROWD = 45;
/** The player who ranks 23rd in the campaign, and has runs in other modes too. */
export const REGULAR = 23;
const ODD_NAMES = { 2: "<img src=x>&\"'", 3: "지뢰 박사 👨‍👩‍👧‍👦", 4: "مرحبا 123", 5: "W".repeat(20) };

const LONG_AGO = Date.UTC(2024, 2, 5, 12);
export const nicknameOf = (number) => ODD_NAMES[number] ?? `Walker ${number}`;
export const cookieOf = (server, number) => ({ name: "treadlight_player", value: `secret${number}`, url: server.url });

function player(number) {
  const cookies = [createHash("sha256").update(`secret${number}`).digest("hex")];
  return { type: "player", player: { id: `player${number}`, nickname: nicknameOf(number), created_at: LONG_AGO }, cookies, transfer_code: null };
}

function run(id, number, mode, outcome) {
  const table = mode.map ?? mode.kind;
  const ending = { grade: null, stage: 1, won: false, finished_at: LONG_AGO, periods: ["all"], ...outcome };
  const facts = { id, player: `player${number}`, slot: table, mode: JSON.stringify(mode), table };
  return { type: "run", run: { ...facts, started_at: LONG_AGO, deadline: LONG_AGO, epoch: 1, outcome: ending }, log: ["{}"] };
}

/** Player n ranks nth in the campaign. None of it happened this week. */
function importCrowd(server) {
  const numbers = Array.from({ length: CROWD }, (_, index) => index + 1);
  const campaign = { kind: "campaign" };
  const runs = [
    ...numbers.map((n) => run(`best${n}`, n, campaign, { score: 270_000 - n * 5_900, grade: "SABCD"[Math.floor(n / 10)], stage: 46 - n })),
    ...numbers.slice(0, 16).map((n) => run(`worse${n}`, REGULAR, campaign, { score: n * 100, grade: "F", finished_at: LONG_AGO - n })),
    run("challenge", REGULAR, { kind: "challenge", map: "expert-02" }, { score: 4321, won: true, finished_at: LONG_AGO + 1 }),
  ];
  const lines = [
    { format: "treadlight-export", version: 1 },
    ...numbers.map(player),
    ...runs,
    { type: "end", secrets: 0, players: CROWD, runs: runs.length },
  ];
  const file = `${server.database}.jsonl`;
  writeFileSync(file, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  execFileSync(BINARY, ["import", file, "--database", server.database], { stdio: "pipe" });
}

/** Tests with a server of their own, which holds the crowd. */
export const test = base.extend({
  server: [
    async ({ server }, use) => {
      importCrowd(server);
      await use(server);
    },
    { scope: "worker" },
  ],
});
