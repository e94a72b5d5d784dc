// What the print page keeps for as long as its tab is open. Blocked or full storage costs only that.

const PREFIX = "treadlight.print.";

/** @param {string} name */
export const keptInTab = (name) => withStorage((storage) => storage.getItem(PREFIX + name)) ?? "";

/** @type {(name: string, text: string) => void} */
export const keepInTab = (name, text) => withStorage((storage) => storage.setItem(PREFIX + name, text));

/** @type {<T>(use: (storage: Storage) => T) => T | undefined} */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch (error) {
    if (error instanceof DOMException) return undefined;
    throw error;
  }
}
