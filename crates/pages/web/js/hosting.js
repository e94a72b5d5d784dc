// Where this page is hosted, and the addresses that follow from that.

const { hosting, engine, languageFolder } = document.documentElement.dataset;

/** Whether a server stands behind the page. If not, the engine answers for it. */
export const isServed = hosting === "served";
export const isStatic = hosting === "static";
export const hasEngine = engine !== undefined;
export const isEmbedded = document.body.classList.contains("embedded");

/** This file lies at `assets/<version>/js/` under it. */
export const ROOT = new URL("../../../", import.meta.url);

/** The whole address of a route, given from the root. @type {(path: string) => string} */
export const routeAddress = (path) => new URL(`.${path}`, ROOT).href;

/** The same for a page, which on a static site is a folder. @type {(path: string) => string} */
export const pageAddress = (path) =>
  routeAddress(languageFolder === undefined ? path : languageFolder + path.replace(/\/?(\?|$)/, "/$1"));
