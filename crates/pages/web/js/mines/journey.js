// A board of the journey: its chapter's idea while it is played, and its medals afterwards.
/** @import { JourneyPlace, Medals } from "../types/wire.js" */
/** @import { State } from "./state.js" */

import { element, fill, icon, setAttribute, setText, show } from "../dom.js";
import { pageAddress } from "../hosting.js";
import { t } from "../i18n.js";
import { control, part } from "./parts.js";
import { inPlay } from "./state.js";

/** @type {(state: State, place: JourneyPlace) => void} */
export function drawChapter(state, { number, boards, chapter }) {
  show(part("guide"), inPlay(state) && !state.proof);
  setText(part("guide-count"), `${number} / ${boards}`);
  setText(part("guide-title"), t(`journey.${chapter}.title`));
  setText(part("guide-text"), t(`journey.${chapter}.text`));
  const medals = state.view?.status.medals;
  fill(part("medals"), `${state.view?.run.id} ${!!medals}`, () => (medals ? [medalList(medals)] : []));
  show(control("next-board"), medals);
  setAttribute(control("next-board"), "href", pageAddress(number < boards ? `/mines/journey/play?number=${number + 1}` : "/mines/journey"));
}

/** @param {Medals} medals */
function medalList({ cleared, proved, guesses }) {
  /** @type {(kind: string, picture: string, missed: string | false) => HTMLElement} */
  const row = (kind, picture, missed) =>
    element(
      "li",
      { "data-kind": kind, "data-won": String(!missed) },
      element("span", { class: "medal" }, icon(missed ? "close" : picture)),
      element("span", {}, element("strong", {}, t(`journey.medal.${kind}`)), element("small", {}, missed || t(`journey.medal.${kind}.about`))),
    );
  return element(
    "ul",
    { class: "medal-key" },
    row("crossed", "flag", false),
    row("cleared", "star", !cleared && t("journey.missed.cleared")),
    row("proved", "check", !proved && t("journey.missed.proved", { count: guesses.length })),
  );
}
