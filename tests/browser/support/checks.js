// What every page must meet.

import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

export const DESKTOP = { width: 1440, height: 900 };
export const PHONE = { width: 390, height: 844 };

/** Text that is still fading in would be measured at the wrong contrast or size. */
function settle(page) {
  return page.evaluate(() => {
    const ending = document.getAnimations().filter((it) => it.effect.getComputedTiming().endTime < Infinity);
    for (const animation of ending) animation.finish();
  });
}

export async function expectAccessible(page) {
  await settle(page);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] }).analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
  expect(found, page.url()).toEqual([]);
}

/** Every control is 44 px each way, counting its label. Links inside a sentence are exempt. */
export async function expectTargets(page) {
  await settle(page);
  const small = await page.evaluate(() => {
    const controls = [...document.querySelectorAll("a[href], button, input, select, textarea, summary")];
    const inSentence = (it) => it.matches("p a") && getComputedStyle(it).display === "inline";
    const large = (it) => Math.min(it.getBoundingClientRect().width, it.getBoundingClientRect().height) >= 43.5;
    return controls
      .filter((it) => it.checkVisibility({ visibilityProperty: true }) && !inSentence(it))
      .filter((it) => ![it, ...(it.labels ?? [])].some(large))
      .map((it) => it.outerHTML.slice(0, 120));
  });
  expect(small, page.url()).toEqual([]);
}

export async function expectNoOverflow(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, page.url()).toBeLessThanOrEqual(page.viewportSize().width);
  // A game clips what sticks out of it, so it is also measured unclipped, once its arrows have followed a resize.
  const unclipped = () =>
    page.evaluate(() => {
      const game = document.querySelector(".play");
      game?.style.setProperty("overflow-x", "visible");
      const { scrollWidth } = document.documentElement;
      game?.style.removeProperty("overflow-x");
      return scrollWidth;
    });
  await expect.poll(unclipped, { message: page.url() }).toBeLessThanOrEqual(page.viewportSize().width);
}

export async function expectUsable(page) {
  await expectAccessible(page);
  await expectTargets(page);
  await expectNoOverflow(page);
}
