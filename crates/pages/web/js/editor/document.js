// The draft being edited: its history, its place in storage, and the latest report on it.
/** @import { DraftReport } from "../types/editor.js" */
/** @import { Draft } from "./draft.js" */

import { request } from "../api.js";
import { toast } from "../dom.js";
import { t } from "../i18n.js";
import { onReturn } from "../refresh.js";
import { askToPersist, load, save } from "../settings.js";
import { emptyDraft, isDraft, mended } from "./draft.js";
import { loadHistory, saveHistory } from "./history.js";

const UNDO_DEPTH = 200;

/** @type {(one: Draft, other: Draft) => boolean} */
const isAlike = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class DraftDocument {
  draft = emptyDraft(8, 6);
  /** It may be of an earlier draft. @type {DraftReport | undefined} */
  report;
  /** Why there is no report on this draft. */
  problem = "";
  /** @type {Draft[]} */
  past = [];
  /** @type {Draft[]} */
  future = [];
  /** @type {Draft | undefined} */
  #checked;
  #isChecking = false;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
    const stored = load("mines.draft", null);
    const history = loadHistory();
    Object.assign(this, history);
    if (isDraft(stored) && !isAlike(mended(stored), this.draft)) {
      [this.draft, this.past, this.future] = [mended(stored), history ? [...history.past, history.draft] : [], []];
    }
    addEventListener("pagehide", () => saveHistory(this));
    // Another tab's work comes in as a step that can be undone.
    const catchUp = () => {
      const latest = load("mines.draft", null);
      if (isDraft(latest) && JSON.stringify(latest) !== this.#stored) this.change(latest);
      else if (this.problem) void this.#check();
    };
    this.#stored = JSON.stringify(stored);
    addEventListener("storage", catchUp);
    onReturn(catchUp);
    void this.#check();
  }

  /** As this tab last read or wrote it. */
  #stored;

  /** The report, if it is of the draft as it stands. */
  get verdict() {
    return this.#checked === this.draft ? this.report : undefined;
  }

  /** `continues` joins it to the last change, as one step of undo. @type {(draft: Draft, continues?: boolean) => boolean} */
  change(draft, continues = false) {
    if (isAlike(draft, this.draft)) return false;
    if (!continues) this.past = [...this.past.slice(1 - UNDO_DEPTH), this.draft];
    this.future = [];
    this.#set(draft);
    return true;
  }

  undo() {
    this.#turn(this.past, this.future);
  }

  redo() {
    this.#turn(this.future, this.past);
  }

  /** @type {(from: Draft[], to: Draft[]) => void} */
  #turn(from, to) {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.draft);
    this.#set(draft);
  }

  /** @param {Draft} draft */
  #set(draft) {
    this.draft = draft;
    if (save("mines.draft", draft)) this.#stored = JSON.stringify(draft);
    else toast(t("editor.not_saved"));
    askToPersist();
    this.#changed();
    void this.#check();
  }

  /** One check runs at a time, and the drafts made meanwhile are passed over. */
  async #check() {
    if (this.#isChecking) return;
    const { draft } = this;
    this.#isChecking = true;
    try {
      this.report = await request("POST", "/api/editor/check", draft);
      [this.#checked, this.problem] = [draft, ""];
    } catch (error) {
      this.problem = /** @type {Error} */ (error).message;
    }
    this.#isChecking = false;
    if (draft !== this.draft) void this.#check();
    this.#changed();
  }
}
