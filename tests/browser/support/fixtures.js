// Every test gets a running server, and fails on any error in the browser that it did not expect.

import { test as base, expect } from "@playwright/test";

import { Server } from "./server.js";

export { expect };

// Chromium logs each refused request and lost connection, a service worker's too. Tests check how the page handles those.
const NETWORK_NOISE = /^Failed to load resource(?!.* \S*\/assets\/)|^WebSocket connection to |^An unknown error occurred when fetching the script/;

class Problems {
  found = [];
  #allowed = [NETWORK_NOISE];

  constructor(origin) {
    this.origin = origin;
  }

  allow(pattern) {
    this.#allowed.push(pattern);
  }

  /** The test's own context is watched already; call this for any other that it opens. */
  watch(context) {
    // Breaches of the content security policy arrive as console errors.
    context.on("console", (message) => {
      if (message.type() === "error") this.found.push(`${message.text()} ${message.location().url}`);
    });
    context.on("weberror", (error) => this.found.push(String(error.error().stack)));
    context.on("request", (request) => {
      const url = request.url();
      if (/^https?:/.test(url) && new URL(url).origin !== this.origin) this.found.push(`A request to another host: ${url}`);
    });
  }

  get unexpected() {
    return this.found.filter((problem) => !this.#allowed.some((pattern) => pattern.test(problem)));
  }
}

export const test = base.extend({
  serverArguments: [[], { option: true, scope: "worker" }],

  server: [
    async ({ serverArguments }, use) => {
      const server = new Server(serverArguments);
      await use(server);
      await server.dispose();
    },
    { scope: "worker" },
  ],

  baseURL: async ({ server }, use) => {
    if (!server.running) await server.start();
    await use(server.url);
  },

  problems: [
    async ({ context, baseURL }, use) => {
      const problems = new Problems(baseURL);
      problems.watch(context);
      await use(problems);
      expect(problems.unexpected).toEqual([]);
    },
    { auto: true },
  ],
});
