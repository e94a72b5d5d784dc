// Tests whose server has clocks that they can set.

import { spawnSync } from "node:child_process";
import { renameSync, writeFileSync } from "node:fs";

import { test as base } from "./fixtures.js";
import { Server } from "./server.js";

const library = spawnSync("faketime", ["-m", "-f", "+0", "printenv", "LD_PRELOAD"], { encoding: "utf8" }).stdout?.trim();

class ServerWithClock extends Server {
  #file = `${this.database}.clock`;

  /** Unless `isMonotonicToo`, the monotonic clock runs on unmoved, as when somebody sets the host's time. */
  constructor(time, isMonotonicToo = false) {
    super(["--time-zone", "UTC"]);
    this.environment = { TZ: "UTC", LD_PRELOAD: library, FAKETIME_TIMESTAMP_FILE: this.#file, FAKETIME_NO_CACHE: "1", FAKETIME_DONT_FAKE_MONOTONIC: isMonotonicToo ? "0" : "1" };
    this.setClock(time);
  }

  /** Takes a time such as "2031-06-16 12:00:00", or seconds from the true time, such as "+30". */
  setClock(time) {
    writeFileSync(`${this.#file}.next`, time.startsWith("+") ? `${time}\n` : `@${time}\n`);
    renameSync(`${this.#file}.next`, this.#file);
  }
}

const testWith = (...clock) =>
  base.extend({
    clockedServer: async ({}, use, testInfo) => {
      testInfo.skip(!library && process.env.CI !== "true", "faketime is not installed");
      const server = new ServerWithClock(...clock);
      await server.start();
      await use(server);
      await server.dispose();
    },
    baseURL: ({ clockedServer }, use) => use(clockedServer.url),
  });

export const test = testWith("2031-06-16 12:00:00");
/** Setting this server's clock lets that much time pass for its runs. */
export const hurriedTest = testWith("+0", true);
