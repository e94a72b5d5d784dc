// The form that makes a maze, as a view of the state.

import { element, fill, find, setText, show, toast } from "../dom.js";
import { t } from "../i18n.js";
import { SIZES, isConcealed, outlineOf, valuesOf } from "./choices.js";
import { isControl, showValues, valueOf } from "./fields.js";
import { choose } from "./making.js";
import { changeDetector, eachChange, opened, state, update } from "./state.js";
import { thumbnail } from "./thumbnail.js";

/** @import { Readings } from "../types/maze.js" */

/** @param {HTMLFormElement} form */
export function mountForm(form) {
  find("[name=slider]", HTMLInputElement, form).max = String(SIZES.length - 1);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => {
    if (!isControl(target)) return;
    const edit = target.name === "slider" ? { size: String(SIZES[Number(target.value)]) } : { [target.name]: valueOf(target) };
    update({ edits: { ...state.edits, ...edit } });
  });
  form.addEventListener("change", () => opened.then(() => choose()));

  const [hasNewValues, hasNewRefusal] = [changeDetector(), changeDetector()];
  eachChange(() => {
    const { game, options, edits, readings, refusal } = state;
    if (game && hasNewValues(options, edits, readings, isConcealed(state))) showFields(form);
    if (!hasNewRefusal(refusal)) return;
    const problem = find(".problem", HTMLElement, form);
    setText(problem, refusal?.message ?? "");
    if (refusal && form.offsetWidth > 0) problem.scrollIntoView({ block: "nearest" });
    else if (refusal) toast(refusal.message);
  });
}

/** @param {HTMLFormElement} form */
function showFields(form) {
  const saved = valuesOf(state);
  const values = { ...saved, ...state.edits };
  /** @type {(name: string) => HTMLInputElement} */
  const input = (name) => find(`[name=${name}]`, HTMLInputElement, form);
  /** @type {(selector: string, shown: unknown) => void} */
  const showPart = (selector, shown) => show(find(selector, HTMLElement, form), shown);

  if (state.readings) showReadings(state.readings);
  const across = (input("slider").ariaValueText = values.size || String(values.across));
  showValues(form, { ...values, slider: String(Math.max(0, SIZES.findLastIndex((stop) => stop <= Number(across)))) });
  input("word").placeholder = t(isConcealed(state) ? "maze.field.word_instead" : "maze.field.word");
  input("invert").disabled = !state.readings?.readings.some(({ mask, inverted }) => inverted && mask === values.reading);
  showPart("[data-action=unmask]", outlineOf(state.options) && !saved.word);
  showPart("[data-readings]", values.reading);
  showPart("label:has([name=to_centre])", values.shape === "rings" && values.doors);
}

/** @param {Readings} found */
function showReadings({ readings, cell_character }) {
  fill(find(".maze-readings", HTMLElement), readings.map(({ mask }) => mask).join(), () =>
    readings.map((reading, index) => {
      const label = t("maze.reading.choice", { number: index + 1, count: readings.length });
      const input = element("input", { type: "radio", name: "reading", value: reading.mask, "aria-label": label });
      return element("label", {}, input, thumbnail(reading.thumbnail));
    }),
  );
  setText(find("[data-readings] .note", HTMLElement), cell_character ? t("maze.reading.cell", { character: cell_character }) : "");
}
