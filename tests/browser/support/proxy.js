// A slow line between the browser and the server, on loopback.

import { once } from "node:events";
import { connect, createServer } from "node:net";

export class SlowProxy {
  #sockets = new Set();
  #listener;
  /** While set, what travels that way is lost. */
  losing = { requests: false, answers: false };
  lostAnswers = 0;
  url;

  /** `delay` is added to each round trip of a WebSocket, in milliseconds. */
  static async open(serverUrl, delay) {
    const proxy = new SlowProxy();
    const { hostname, port } = new URL(serverUrl);
    proxy.#listener = createServer({ noDelay: true }, (browser) => {
      const server = connect({ host: hostname, port, noDelay: true });
      const link = { delay: 0 };
      browser.once("data", (request) => (link.delay = /^upgrade: websocket/im.test(request) ? delay / 2 : 0));
      proxy.#relay(browser, server, link, "requests");
      proxy.#relay(server, browser, link, "answers");
    });
    await once(proxy.#listener.listen(0, "127.0.0.1"), "listening");
    proxy.url = `http://127.0.0.1:${proxy.#listener.address().port}`;
    return proxy;
  }

  #relay(from, to, link, way) {
    this.#sockets.add(from);
    from.on("data", (data) => {
      if (!this.losing[way]) setTimeout(() => to.write(data), link.delay);
      else if (way === "answers") this.lostAnswers++;
    });
    from.on("close", () => setTimeout(() => to.end(), link.delay));
    from.on("error", () => to.destroy());
  }

  /** Drops every connection. New ones work. */
  cut() {
    for (const socket of this.#sockets) socket.destroy();
    this.#sockets.clear();
    this.losing = { requests: false, answers: false };
  }

  close() {
    this.#listener.close();
    this.cut();
  }
}
