// Makes a room, and dates the visitor's earlier ones.

import "../site/live.js";
import { find } from "../dom.js";
import { pageAddress } from "../hosting.js";
import { t } from "../i18n.js";
import { field, nameFields, puzzleFields } from "./choices.js";
import { moment, postAsPlayer } from "./common.js";

const form = find("[data-form=create]", HTMLFormElement);
const button = find("[data-action=create]", HTMLButtonElement, form);
const isHomework = () => new FormData(form).get("pace") === "own";
const puzzles = puzzleFields(form, isHomework);
const names = nameFields(form, failed);

/** @param {Error} error */
function failed({ message }) {
  find(".problem", HTMLElement, form).textContent = message;
  button.ariaDisabled = "false";
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (button.ariaDisabled === "true") return;
  button.ariaDisabled = "true";
  const homework = isHomework() && { pace: "own", days: field(form, "days").valueAsNumber };
  const choices = { ...puzzles.read(), ...names(), ...homework };
  postAsPlayer("/api/rooms", choices, form.dataset.suggestion).then(({ code }) => location.assign(pageAddress(`/r/${code}`)), failed);
});
addEventListener("pageshow", () => (button.ariaDisabled = "false"));
button.disabled = false;

function writeDates() {
  for (const node of document.querySelectorAll("[data-at]")) {
    const { at, words } = /** @type {HTMLElement} */ (node).dataset;
    const date = moment(Number(at));
    node.textContent = words ? t(words, { date }) : date;
  }
}

writeDates();
new MutationObserver(writeDates).observe(find(":has(> #own-rooms)", HTMLElement), { childList: true });

// Each refresh of the list would count as another try at a wrong code.
const address = new URL(location.href);
address.searchParams.delete("code");
history.replaceState(null, "", address);
