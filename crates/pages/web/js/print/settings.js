// The print page's settings: the options of its address, and how its controls change them.
// The class list is no part of them.

import { definitionOf, optionsOf, queryOf, usualPaper, withOption } from "../maze/options.js";
import { keepInTab, keptInTab } from "./tab-storage.js";

/** @import { Options } from "../maze/options.js" */

/** What each preset begins with. @type {Record<string, Options | undefined>} */
const PRESETS = {
  worksheet: { age: "5", count: "4", paper: usualPaper() },
  names: { paper: usualPaper() },
  exercise: { exercise: "times:7", count: "4", solution: "true", paper: usualPaper() },
  book: { age: "adult", count: "50", paper: "6x9" },
};
/** Changing an option of these groups keeps an address's version, and so the mazes that were chosen in it. */
const OF_THE_PAGES = ["output", "pages", "book"];
/** These choose the mazes, though they are of those groups. */
const OF_THE_MAZES = ["theme", "pages"];

const newSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0]);

/** @type {(query: string) => Options} */
export function settingsOf(query) {
  const { book, ...given } = optionsOf(query);
  const preset = Object.hasOwn(PRESETS, given.preset ?? "") ? String(given.preset) : book === "true" ? "book" : given.exercise ? "exercise" : "worksheet";
  // An address of version 2 says all, as the command reads it. Any other leaves the rest to its preset.
  const usual = given.v === "2" ? { count: { worksheet: "1", exercise: given.exercise?.startsWith("spell:") ? "" : "1", book: PRESETS.book?.count }[preset] } : PRESETS[preset];
  return { ...usual, ...(given.pages && { v: "2", count: "" }), ...given, ...(preset === "names" && { book }), ...(!given.seed && { v: "2", seed: newSeed() }), preset };
}

/** Keeps a preset's settings, for when it is come back to. @param {Options} settings */
export function keepPreset(settings) {
  keepInTab(`${settings.preset}.settings.1`, queryOf(settings));
}

/** @type {(settings: Options, name: string, value: string) => Options} */
export function changed(settings, name, value) {
  if (name === "preset") {
    const kept = keptInTab(`${value}.settings.1`);
    return kept ? settingsOf(kept) : { ...PRESETS[value], v: "2", preset: value, seed: settings.seed, title: settings.title };
  }
  const next = { ...withOption(settings, name, value) };
  // With both of these fixed, nothing is left to rise.
  if (name === "rising" && value && next.size && next.difficulty) Object.assign(next, { v: "2", size: "", difficulty: "" });
  // A list of words has a sheet for each, unless a number is asked for afterwards.
  if (name === "exercise" && settings.preset === "exercise") next.count = value.startsWith("spell:") ? "" : settings.count || "4";
  return OF_THE_PAGES.includes(definitionOf(name)?.group ?? "") && !OF_THE_MAZES.includes(name) ? next : { ...next, v: "2" };
}

/** @type {(settings: Options) => Options} */
export const shuffled = (settings) => ({ ...settings, v: "2", seed: newSeed(), replace: "" });

/** The key of the text that asks for what is still blank, if anything is. @param {Options} settings */
export function lacking({ preset, count, pages, seed, exercise }) {
  if (preset !== "names" && !count && !pages && !exercise?.startsWith("spell:")) return "print.count.wanted";
  // With no seed, each request would draw other mazes.
  return seed ? undefined : "print.seed.wanted";
}
