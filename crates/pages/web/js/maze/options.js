// A maze's options as plain data, for the maze page and the print page. Only the routes judge their values.

import { OPTIONS } from "../maze-options.js";

/** The fields of an address, by name. One that is blank or missing is not given.
 * @typedef {Readonly<Record<string, string | undefined>>} Options */

/** `secret` is a hidden word, as an address holds it. */
const FIELDS = ["v", "preset", ...OPTIONS.map(({ name }) => name), "secret"];
/** Each of these gives a maze its outline. */
export const OUTLINES = OPTIONS.filter(({ name, excludes }) => [name, ...excludes].includes("word")).map(({ name }) => name);
/** Countries whose schools print on Letter paper. */
const USES_LETTER = /-(US|CA|MX|PH)\b/;

export const usualPaper = () => (USES_LETTER.test(navigator.language) ? "letter" : "a4");

/** @param {string} name */
export const definitionOf = (name) => OPTIONS.find((option) => option.name === name);

/** @type {(query: string) => Options} */
export function optionsOf(query) {
  const given = new URLSearchParams(query);
  const pairs = FIELDS.map((name) => [name, given.get(name) ?? given.get(definitionOf(name)?.alias ?? name)]);
  return Object.fromEntries(pairs.filter(([name, value]) => value && !(definitionOf(name ?? "")?.isFlag && value === "false")));
}

/** @type {(options: Options) => string} */
export const queryOf = (options) => String(new URLSearchParams(FIELDS.map((name) => [name, options[name] ?? ""]).filter(([, value]) => value)));

/** Sets an option, and drops those that it rules out or leaves without a meaning.
 * @type {(options: Options, name: string, value?: string) => Options} */
export function withOption(options, name, value = "") {
  const option = definitionOf(name);
  const isSet = value !== "" && value !== option?.default;
  const rivals = OPTIONS.filter((other) => isSet && (option?.excludes.includes(other.name) || other.excludes.includes(name)));
  const next = { ...options, ...Object.fromEntries(rivals.map((rival) => [rival.name, ""])), [name]: value };
  if (name === "hidden" || OUTLINES.includes(name)) next.secret = "";
  const sizesToPaper = isSet && option?.group === "reader";
  // The address of one maze spells out its size and its goal, which would overrule the reader's.
  if (sizesToPaper) Object.assign(next, { size: "", goal: options.goal === "farthest" ? "" : options.goal });
  // A cell's number means another place among other cells.
  if (sizesToPaper || ["shape", "size", ...OUTLINES].includes(name)) {
    Object.assign(next, { start_at: "", goal_at: name === "size" && options.goal_at === "centre" ? "centre" : "" });
  }
  return next;
}
