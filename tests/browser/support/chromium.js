// Which Chromium to drive: the CHROMIUM setting, else one on PATH, else Playwright's own.
// The headless shell comes first, since it takes a third less work than the whole browser.

import { findProgram } from "./programs.js";

// Each of these starts a renderer for every new context, which would double the time that the tests take.
const COSTLY = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"];
// Chromium heeds only its last list, so this repeats what matters of Playwright's.
const UNWANTED = [
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "ThirdPartyStoragePartitioning",
];

export const launchOptions = {
  executablePath: process.env.CHROMIUM || findProgram("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"),
  // Users have the back/forward cache, so Back must be tested with it.
  args: ["--enable-bfcache", "--disable-gpu", "--disable-quic", `--disable-features=${[...COSTLY, ...UNWANTED]}`],
  ignoreDefaultArgs: ["--disable-back-forward-cache"],
};
