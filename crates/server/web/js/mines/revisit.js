// Keeps the run on show in the browser's history, so that a reload or Back finds its result.

import { part } from "./parts.js";

const { mode, path } = part("game").dataset;

/** @param {string} run */
export function rememberRun(run) {
  // `/mines` resumes any mode, but stands for the campaign once that run is over.
  const borrowed = location.pathname === "/mines" && path !== "/mines/campaign";
  history.replaceState({ mode, run }, "", borrowed ? path : null);
}

/**
 * None on a fresh visit, nor on the day after a daily.
 * @returns {string | undefined}
 */
export function rememberedRun() {
  // A link to the page on show keeps its history entry, but is a fresh visit.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit?.type !== "navigate" && history.state?.mode === mode ? history.state.run : undefined;
}
