// The form, as a view of the settings.

import { find, show } from "../dom.js";
import { isControl, showValues, valueOf } from "../maze/fields.js";
import { mountExercise, showExercise } from "./exercise-fields.js";

/** @import { Options } from "../maze/options.js" */

/** What "Other" begins with. */
const OTHER_PAPER = "5.5x8.5";

const form = find("[data-settings]", HTMLFormElement);
const papers = [...find("[name=paper]", HTMLSelectElement, form).options].map(({ value }) => value);
const pieces = [...form.querySelectorAll("input")].filter(({ name }) => name === "with").map(({ value }) => value);

/** @type {(name: string, wrapper: string) => HTMLElement} */
const fieldOf = (name, wrapper) => /** @type {HTMLElement} */ (find(`[name=${name}]`, HTMLElement, form).closest(wrapper));

/** The form ticks what is printed, and an address lists what is not. */
const otherPieces = (listed = "") => pieces.filter((piece) => !listed.split(",").includes(piece)).join(",");

/** @param {(name: string, value: string) => void} onChange is given the name of an option, or `preset` */
export function mountForm(onChange) {
  form.addEventListener("submit", (event) => event.preventDefault());
  mountExercise((exercise) => onChange("exercise", exercise));
  form.addEventListener("input", ({ target }) => {
    if (!isControl(target)) return;
    const [name, value] = [target.name, valueOf(target)];
    if (name === "with") onChange("without", otherPieces(value));
    else if (name === "level") onChange("difficulty", value);
    else if (name === "other_paper") onChange("paper", value);
    else onChange(name, name === "paper" && value === "other" ? OTHER_PAPER : value);
  });
}

/** @param {Options} settings */
export function showSettings(settings) {
  const { preset = "", paper = "", without, mask, picture, secret } = settings;
  const otherPaper = find("[data-other-paper]", HTMLElement);
  const isOther = otherPaper.contains(document.activeElement) || (paper !== "" && !papers.includes(paper));
  showValues(form, { ...settings, level: settings.difficulty, with: otherPieces(without), paper: isOther ? "other" : paper, other_paper: paper });
  showExercise(settings.exercise);
  show(otherPaper, isOther);
  show(find("[data-action=drop-borrowed]", HTMLElement), mask || picture || secret);
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[data-for]"))) {
    show(part, part.dataset.for?.split(" ").includes(preset));
  }
  // Both set one option. A class list has an exercise's levels or a maze's difficulties, never both.
  show(fieldOf("level", ".field"), settings.exercise);
  if (preset === "names") show(fieldOf("difficulty", "[data-for]"), !settings.exercise);
}
