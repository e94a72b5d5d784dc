// Draws the preview: the open pages, the pager, and what there is to say.

/** @import { Draft, Page } from "./draft.js" */
import { element, fill, find, icon, setAttribute, setText, show, toast } from "../dom.js";
import { pageAddress } from "../hosting.js";
import { number, t } from "../i18n.js";

const preview = find("[data-preview]", HTMLElement);
const spread = find("[data-spread]", HTMLElement);
const problem = find("[data-problem]", HTMLElement);
const thumbnail = find("[data-thumbnail]", HTMLButtonElement);
export const slider = find("[data-page]", HTMLInputElement);
export const narrow = matchMedia("(max-width: 40rem)");

thumbnail.addEventListener("click", () => {
  spread.scrollIntoView({ block: "center" });
  slider.focus({ preventScroll: true });
});

const button = (/** @type {string} */ action) => find(`[data-action=${action}]`, HTMLButtonElement);

/**
 * The first and last page that are open with this one. In a book, odd pages lie on the right.
 * @type {(page: number, draft: Draft | undefined, isBook: boolean) => [number, number]}
 */
export function spreadOf(page, draft, isBook) {
  const facts = draft?.facts;
  if (narrow.matches || (facts && facts.width > facts.height)) return [page, page];
  const left = page - ((page + (isBook ? 0 : 1)) % 2);
  return [Math.max(left, 1), Math.min(left + 1, facts?.page_count ?? Infinity)];
}

/**
 * @param {"waiting" | "ready" | "asking" | "failed"} state
 * @param {string} [message]
 * @param {boolean} [canRetry]
 */
export function showState(state, message = "", canRetry = false) {
  const isEmpty = state === "asking" || state === "failed";
  preview.dataset.state = state;
  setText(problem, message);
  // Scrolling to it would take the field away from whoever is typing.
  if (state === "failed" && problem.getBoundingClientRect().bottom > innerHeight) toast(message);
  show(button("retry"), canRetry);
  if (state === "waiting" && !spread.firstChild) setText(find("[data-summary]", HTMLElement), t("print.drawing"));
  if (!isEmpty) return;
  setText(find("[data-summary]", HTMLElement), "");
  fill(find("[data-notices]", HTMLElement), "", () => []);
  for (const action of ["previous", "next"]) setAttribute(button(action), "aria-disabled", true);
}

/** Brings into view why there are no pages, and says whether there is such a reason. */
export function revealProblem() {
  if (problem.textContent) problem.scrollIntoView({ block: "center" });
  return Boolean(problem.textContent);
}

/** @type {(draft: Draft, open: [number, number]) => void} */
export function showPages({ facts, pages }, [first, last]) {
  if (!facts) return;
  const open = [...new Set([first, last])].flatMap((page) => pages.get(page) ?? []);
  const focused = spread.contains(document.activeElement) ? document.activeElement?.getAttribute("data-mazes") : null;
  fill(spread, open.map((page) => page.address).join(), () => open.map(figure));
  setAttribute(find("img", HTMLImageElement, thumbnail), "src", open[0]?.address);
  if (focused) /** @type {HTMLElement | null} */ (spread.querySelector(`[data-mazes="${focused}"]`))?.focus();

  const counts = [t("print.maze_count", { count: facts.maze_count }), t("print.page_count", { count: facts.page_count })];
  setText(find("[data-summary]", HTMLElement), counts.join(" · "));
  fill(find("[data-notices]", HTMLElement), facts.notices.join(), () => facts.notices.map((notice) => element("li", {}, notice)));
  slider.max = String(facts.page_count);
  setAttribute(button("previous"), "aria-disabled", first === 1);
  setAttribute(button("next"), "aria-disabled", last >= facts.page_count);
  showState("ready");
}

/** @param {Page} page */
function figure(page) {
  const name = t("print.page_number", { number: page.number });
  const corridor = page.corridor_mm === null ? [] : [t("print.corridor", { width: number(Math.round(10 * page.corridor_mm) / 10) })];
  const caption = element("figcaption", {}, element("span", {}, [name, ...corridor].join(" · ")));
  if (page.mazes.length && !page.has_answers) {
    const attributes = { class: "button quiet", type: "button", "data-action": "replace", "data-mazes": page.mazes.join() };
    caption.append(element("button", attributes, icon("retry"), t("print.replace")));
    const [link, ...others] = page.links;
    if (link && others.length === 0) {
      const walk = { class: "button quiet icon-only", href: pageAddress(`/maze?${link}`), "aria-label": t("print.walk"), title: t("print.walk") };
      caption.append(element("a", walk, icon("walk")));
    }
  }
  const alt = t(page.has_answers ? "print.alt.answers" : page.mazes.length ? "print.alt.mazes" : "print.alt.other", { mazes: page.mazes.join(", ") });
  return element("figure", { "data-page-number": page.number }, element("img", { src: page.address, alt }), caption);
}

/**
 * Without a total the bar only says that work goes on. With no arguments at all it is hidden.
 * @type {(done?: number, total?: number) => void}
 */
export function showProgress(done, total) {
  const box = find("[data-progress]", HTMLElement);
  const bar = find("progress", HTMLProgressElement, box);
  if (done === undefined && box.contains(document.activeElement)) button("download").focus();
  show(box, done !== undefined);
  setAttribute(bar, "max", total);
  setAttribute(bar, "value", total && done);
}
