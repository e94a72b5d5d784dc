// Reads and writes the controls of a form, each as the text that an address would hold.

import { element } from "../dom.js";
import { definitionOf } from "./options.js";

/** @import { Options } from "./options.js" */
/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/** @param {unknown} target
 * @returns {target is Control} */
export const isControl = (target) =>
  (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) && target.name !== "" && target.type !== "file";

/** @param {Control} control */
export function valueOf({ type, name, value, form, validity }) {
  if (type === "checkbox") return new FormData(form ?? undefined).getAll(name).join(",");
  // A number field hides what is no number. Sent as blank, it would become the default in silence.
  if (validity.badInput) return "?";
  return type === "color" ? value.slice(1) : value.trim().normalize();
}

/** A control that already says its value is left alone, and so keeps its caret.
 * @type {(form: HTMLFormElement, values: Options) => void} */
export function showValues(form, values) {
  for (const control of [...form.elements].filter(isControl).filter(({ name }) => !name.startsWith("exercise_"))) {
    const given = values[control.name] ?? "";
    const value = given || (definitionOf(control.name)?.default ?? "");
    if (control instanceof HTMLSelectElement) {
      // An address may hold more than a menu offers, such as the ages 4..8.
      if (![...control.options].some((choice) => choice.value === value)) control.append(element("option", {}, value));
      if (control.value !== value) control.value = value;
    } else if (control.type === "checkbox" || control.type === "radio") control.checked = value.split(",").includes(control.value);
    else if (valueOf(control) !== given) control.value = control.type === "color" ? `#${value}` : given;
    // A maze for a reader always has doors.
    if (control.name === "doors") {
      const isImplied = Boolean(values.age) || ["names", "book"].includes(values.preset ?? "");
      Object.assign(control, { disabled: isImplied }, isImplied && { checked: true });
    }
  }
}
