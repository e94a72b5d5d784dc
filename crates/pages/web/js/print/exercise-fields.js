// The controls of an exercise. Its kind and what follows the colon make one option.

import { find, setText, show } from "../dom.js";

const kinds = find("[name=exercise_kind]", HTMLSelectElement);
const controls = {
  value: find("[name=exercise_value]", HTMLInputElement),
  list: find("[name=exercise_list]", HTMLTextAreaElement),
};
/** What was typed for each kind, for when it is chosen again. @type {Map<string, string>} */
const typed = new Map();

/** @param {(exercise: string) => void} onChange */
export function mountExercise(onChange) {
  for (const control of [kinds, ...Object.values(controls)]) {
    control.addEventListener("input", (event) => {
      event.stopPropagation();
      const given = control === kinds ? (typed.get(kinds.value) ?? kinds.selectedOptions[0]?.dataset.example) : control.value;
      onChange(kinds.value && `${kinds.value}:${given}`);
    });
  }
}

/** Why no link can hold it, if none can. A server would not read such an address, even to refuse it. @param {string} [exercise] */
export function linkProblem(exercise = "") {
  const { mostBytes, tooLong } = controls.list.dataset;
  const length = String(new URLSearchParams({ "": exercise })).length - "=".length;
  return length > Number(mostBytes) ? tooLong : undefined;
}

/** @param {string} [exercise] */
export function showExercise(exercise = "") {
  const [, kind = "", given = ""] = /^([^:]*):?(.*)$/s.exec(exercise) ?? [];
  typed.set(kind, given);
  kinds.value = kind;
  const { label = "", isList } = kinds.selectedOptions[0]?.dataset ?? {};
  for (const [form, control] of Object.entries(controls)) {
    const field = find(`[data-exercise=${form}]`, HTMLElement);
    show(field, kind && (form === "list") === (isList !== undefined));
    setText(find("span", HTMLElement, field), label);
    if (!field.hidden && control.value !== given) control.value = given;
  }
}
