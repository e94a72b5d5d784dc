// The editor's steps of undo and redo, kept for the tab while it is on another page.
/** @import { Draft } from "./draft.js" */

import { load, save } from "../settings.js";
import { isDraft } from "./draft.js";

const NAME = "mines.draft-history";

/** @typedef {{ past: Draft[], draft: Draft, future: Draft[] }} History */

/** Each kind of cell is written once, and stands as its number, or 200 large drafts would not fit. @param {History} history */
export function saveHistory({ past, draft, future }) {
  /** @type {Map<string, number>} */
  const kinds = new Map();
  const steps = JSON.stringify({ past, draft, future }, (_, value) => {
    const kind = value?.terrain && JSON.stringify(value);
    if (kind && !kinds.has(kind)) kinds.set(kind, kinds.size);
    return kind ? String(kinds.get(kind)) : value;
  });
  save(NAME, { kinds: [...kinds.keys()], steps }, "sessionStorage");
}

/** @returns {History | undefined} */
export function loadHistory() {
  try {
    const { kinds, steps } = load(NAME, { kinds: [], steps: "" }, "sessionStorage");
    const cells = kinds.map((kind) => JSON.parse(kind));
    const history = JSON.parse(steps, (_, value) => (typeof value === "string" ? cells[Number(value)] : value));
    return [...history.past, history.draft, ...history.future].every(isDraft) ? history : undefined;
  } catch {
    return undefined;
  }
}
