// Lists a month of past days, each with its board, its maze and its table.

import { DAY, achievements, addDays, watchAchievements } from "../achievements.js";
import { element, find, icon, setAttribute } from "../dom.js";
import { isServed, pageAddress } from "../hosting.js";
import { language, t } from "../i18n.js";

const root = find("[data-days]", HTMLElement);
const today = root.dataset.today ?? new Date(Date.now() - 60_000 * new Date().getTimezoneOffset()).toISOString().slice(0, 10);
/** How many months before today's. It is kept in the history, so that Back finds the same list. */
let back = Number(history.state?.back) || 0;

/** @type {(date: string, options: Intl.DateTimeFormatOptions) => string} */
const written = (date, options) => new Date(date).toLocaleDateString(language, { ...options, timeZone: "UTC" });

function draw() {
  const start = new Date(`${today.slice(0, 8)}01`);
  start.setUTCMonth(start.getUTCMonth() - back);
  const first = start.toISOString().slice(0, 10);
  const days = Array.from({ length: 31 }, (_, index) => addDays(first, index)).filter((day) => day <= today && day.startsWith(first.slice(0, 8)));
  const all = achievements();
  find("h2", HTMLElement, root).textContent = written(first, { year: "numeric", month: "long" });
  find("ol", HTMLElement, root).replaceChildren(...days.reverse().map((day) => row(day, all)));
  setAttribute(find("[data-month='1']", HTMLElement), "aria-disabled", back === 0);
}

/** @type {(day: string, all: Record<string, number>) => HTMLElement} */
function row(day, all) {
  const name = day === today ? t("days.today") : written(day, { weekday: "short", month: "short", day: "numeric" });
  /** @type {(kind: string, picture: string, path: string) => HTMLElement} */
  const link = (kind, picture, path) => {
    const isDone = all[`${kind}-${day}`] & (DAY.finished | DAY.later);
    const label = [t(`days.${kind}`), name, ...(isDone ? [t("days.done")] : [])].join(", ");
    return element("a", { class: "button", href: pageAddress(path), "aria-label": label }, icon(isDone ? "check" : picture), element("span", {}, t(`days.${kind}`)));
  };
  const links = [link("board", "mine", day < today ? `/mines/daily/past?date=${day}` : "/mines/daily"), link("maze", "maze", `/maze/daily?date=${day}`)];
  if (isServed) links.push(link("table", "trophy", `/leaderboards?table=daily&date=${day}`));
  return element("li", {}, element("time", { datetime: day }, name), ...links);
}

for (const button of root.querySelectorAll("button")) {
  button.addEventListener("click", () => {
    back = Math.max(0, back - Number(button.dataset.month));
    history.replaceState({ back }, "");
    draw();
  });
}
watchAchievements(draw);
