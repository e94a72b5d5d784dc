// The pages of one set of settings, fetched a few at a time.

/** @import { Preview, PreviewPage } from "../types/print.js" */
import { connectionLost, send } from "../api.js";
import { t } from "../i18n.js";
import { inPageLanguage } from "../maze/files.js";

const PAGES_A_REQUEST = 8;
/** A file's name has 255 bytes, and a character takes up to four. */
const NAME_CHARACTERS = 60;

/** @typedef {Omit<PreviewPage, "svg"> & { address: string }} Page */

export class Draft {
  /** @type {Map<number, Page>} */
  pages = new Map();
  /** What the last answer said of the whole. @type {Preview | undefined} */
  facts;
  #query;
  #list;
  #isDiscarded = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {URLSearchParams} query
   * @param {Blob | string | null} list
   */
  constructor(query, list) {
    this.#query = query;
    this.#list = list;
  }

  /** The first page that has not come yet. */
  get missing() {
    let number = 1;
    while (this.pages.has(number)) number++;
    return number <= (this.facts?.page_count ?? 1) ? number : undefined;
  }

  /**
   * Requests go one at a time, so that no page is drawn twice. They are short, and are left to
   * finish: stopping one would restart the engine.
   * @param {number} first
   * @param {number} [last]
   */
  load(first, last = first + PAGES_A_REQUEST - 1) {
    const done = this.#queue.then(async () => {
      last = Math.min(last, this.facts?.page_count ?? last);
      while (this.pages.has(first)) first++;
      if (first > last || this.#isDiscarded) return;
      /** @type {Preview} */
      const preview = await (await this.#send(`preview?${this.#query}&show=${first}-${last}`)).json().catch(connectionLost);
      this.facts = { ...preview, pages: [] };
      for (const { svg, ...page } of preview.pages) {
        if (this.#isDiscarded || this.pages.has(page.number)) continue;
        this.pages.set(page.number, { ...page, address: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) });
      }
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {AbortSignal} signal */
  async pdf(signal) {
    return (await this.#send(`pdf?${this.#query}`, signal)).blob().catch(connectionLost);
  }

  /** @type {(format: "pdf" | "svg", signal?: AbortSignal) => Promise<Blob>} */
  async cover(format, signal) {
    const path = inPageLanguage(`/api/maze/worksheets/cover?${this.#query}&format=${format}`);
    return (await send(path, { signal })).blob().catch(connectionLost);
  }

  get pdfName() {
    return `${this.#name}.pdf`;
  }

  get coverName() {
    return `${t("print.cover.file", { title: this.#name })}.pdf`;
  }

  /** The title, without what a file's name cannot hold. With none, it says what was made, since presets share a seed. */
  get #name() {
    // The minifier misreads a slash or a quote in a pattern, so those and the backslash are escapes.
    const title = (this.#query.get("title") ?? "").replace(/[\s\x22\x2f\x5c:*?<>|\p{Cc}\p{Cf}]+/gu, " ");
    return [...title.replace(/^[ .]+/, "")].slice(0, NAME_CHARACTERS).join("").trim() || `${t(`print.preset.${this.#query.get("preset")}`)} ${this.#query.get("seed")}`;
  }

  discard() {
    this.#isDiscarded = true;
    for (const { address } of this.pages.values()) URL.revokeObjectURL(address);
  }

  /** @type {(route: string, signal?: AbortSignal) => Promise<Response>} */
  #send(route, signal) {
    return send(inPageLanguage(`/api/maze/worksheets/${route}`), { method: "POST", body: this.#list ?? "", signal });
  }
}
