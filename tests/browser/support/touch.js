// Fingers, a palm and a pen, on a clock of their own, so that a busy machine cannot stretch the gaps between them.

export class Hand {
  #session;
  #down = new Map();
  #now = Date.now();

  static async on(page) {
    const hand = new Hand();
    hand.#session = await page.context().newCDPSession(page);
    return hand;
  }

  /** Lets time pass, on both clocks. */
  async wait(milliseconds) {
    this.#now += milliseconds;
    await new Promise((done) => setTimeout(done, this.#now - Date.now()));
  }

  /** Lets time pass for the events alone, where no timer of the page is at stake. */
  skip(milliseconds) {
    this.#now += milliseconds;
  }

  #touch(type, touchPoints) {
    return this.#session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: ++this.#now / 1000 });
  }

  /** Without a `radius` the touch has no size, as on many screens. */
  land(id, [x, y], radius = 1) {
    this.#down.set(id, { id, x, y, radiusX: radius, radiusY: radius });
    return this.#touch("touchStart", [...this.#down.values()]);
  }

  async slide(id, ...points) {
    for (const [x, y] of points) {
      Object.assign(this.#down.get(id), { x, y });
      await this.#touch("touchMove", [...this.#down.values()]);
    }
  }

  lift(id) {
    const point = this.#down.get(id);
    this.#down.delete(id);
    return this.#touch("touchEnd", [point]);
  }

  async tap(at) {
    await this.land(0, at);
    await this.lift(0);
  }

  async doubleTap(at, gap, again = at) {
    this.#now = Math.max(this.#now, Date.now());
    await this.tap(at);
    await this.wait(gap);
    await this.tap(again);
  }

  /** `step` is "Pressed", "Moved" or "Released". */
  pen(step, [x, y]) {
    const stylus = { pointerType: "pen", button: "left", buttons: step === "Released" ? 0 : 1, clickCount: 1 };
    return this.#session.send("Input.dispatchMouseEvent", { type: `mouse${step}`, x, y, ...stylus, timestamp: ++this.#now / 1000 });
  }
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}
