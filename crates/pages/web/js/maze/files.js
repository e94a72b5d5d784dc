// Files to and from the server.

import { Refusal, connectionLost, request, send } from "../api.js";
import { element } from "../dom.js";
import { isServed, routeAddress } from "../hosting.js";
import { language, t } from "../i18n.js";

/** @import { MazeView } from "../types/maze.js" */

/** A browser may still be reading a download some time after the click. */
const RELEASE_MS = 60_000;

/** A browser inside an Android app hands downloads to the system, which cannot read a `blob:` address. */
export const inAndroidApp = navigator.userAgent.includes("; wv)");

/** How many jobs each busy element waits for.
 * @type {Map<Element, number>} */
const waits = new Map();

/** Another tab may have switched the visitor's language since this page was loaded. @type {(path: string) => string} */
export const inPageLanguage = (path) => `${path}&lang=${language}`;

/** @type {(query: string) => Promise<MazeView>} */
export const viewOf = (query) => request("GET", inPageLanguage(`/api/maze/sheet?${query}`));

/** @param {string} path
 * @param {Blob} body
 * @returns {Promise<any>} the answer's JSON
 * @throws {Refusal} */
export async function postFile(path, body) {
  return (await send(path, { method: "POST", body })).json().catch(connectionLost);
}

/** @param {Blob} file
 * @param {string} name */
export function saveBlob(file, name) {
  const href = URL.createObjectURL(file);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), RELEASE_MS);
}

/** Downloads a file of the server's. It is fetched first, since a link could not show a refusal.
 * @param {string} path
 * @param {string} name
 * @throws {Refusal} */
export async function download(path, name) {
  if (inAndroidApp && !isServed) throw new Refusal("in_app", t("maze.in_app"), 0);
  const file = await (await send(path)).blob().catch(connectionLost);
  if (inAndroidApp) element("a", { href: routeAddress(path), download: name }).click();
  else saveBlob(file, name);
}

/** @template T
 * @param {Element} waiting
 * @param {Promise<T>} job */
export async function whileBusy(waiting, job) {
  /** @type {(change: number) => void} */
  const count = (change) => {
    waits.set(waiting, (waits.get(waiting) ?? 0) + change);
    waiting.setAttribute("aria-busy", String(waits.get(waiting) !== 0));
  };
  count(1);
  try {
    return await job;
  } finally {
    count(-1);
  }
}

/** The message of a refusal. Any other error is a fault, and is thrown on.
 * @param {unknown} error */
export function reasonFor(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}
