// What this browser remembers: JSON values in local storage, under a prefix that names the format's version.

const PREFIX = "treadlight.v1.";

/** @typedef {"localStorage" | "sessionStorage"} Area */

/**
 * The stored value, or `fallback` if there is none, it is damaged, or it is of another type.
 * A fallback of `null` accepts any type.
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @param {Area} [area]
 * @returns {T}
 */
export function load(name, fallback, area = "localStorage") {
  try {
    const value = JSON.parse(window[area].getItem(PREFIX + name) ?? "null");
    const alike = typeof value === typeof fallback && Array.isArray(value) === Array.isArray(fallback);
    return value !== null && (alike || fallback === null) ? value : fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {Area} [area]
 * @returns {boolean} false if storage is full or closed
 */
export function save(name, value, area = "localStorage") {
  try {
    window[area].setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Asks the browser not to clear the site's storage. It may agree on a later day, but Firefox asks the user each time. */
export function askToPersist() {
  const today = new Date().toDateString();
  if (load("persist-asked", "") !== today && save("persist-asked", today)) void navigator.storage?.persist();
}
