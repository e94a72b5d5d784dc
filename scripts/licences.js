// Prints the licences of all that a release for the given target embeds.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** @typedef {{name: string, version: string, license: string | null, authors: string[], repository: string | null, manifest_path: string}} Crate */

const NOTICE = /^(licen[cs]e|copying|copyright|notice|unlicense)/i;
const RULE = "=".repeat(78);

/** @param {string[]} words */
const cargo = (...words) =>
  execFileSync("cargo", [...words, "--locked", "--features", "mongodb"], { encoding: "utf8", maxBuffer: 2 ** 28 });

const tree = ["tree", "--edges", "normal,no-proc-macro", "--prefix", "none", "--target", process.argv[2]];
const embedded = new Set(cargo(...tree).split("\n").map((line) => line.split(" ", 2).join(" ")));
/** @type {Crate[]} */
const crates = JSON.parse(cargo("metadata", "--format-version", "1")).packages;

/** @type {Map<string, Set<string>>} Each text once, with the crates that carry it. */
const texts = new Map();
console.log("Treadlight embeds these crates, and SQLite, which is in the public domain.\n");
for (const crate of crates.filter(({ name, version }) => embedded.has(`${name} v${version}`))) {
  console.log([`${crate.name} ${crate.version}`, crate.license, crate.repository, ...crate.authors].filter(Boolean).join(" | "));
  for (const entry of readdirSync(dirname(crate.manifest_path), { recursive: true, withFileTypes: true })) {
    if (entry.isFile() && !entry.name.endsWith(".rs") && [entry.name, basename(entry.parentPath)].some((name) => NOTICE.test(name))) {
      const text = readFileSync(join(entry.parentPath, entry.name), "utf8").trim();
      texts.set(text, (texts.get(text) ?? new Set()).add(crate.name));
    }
  }
}
for (const [text, names] of texts) console.log(`\n${RULE}\n${[...names].join(", ")}\n${RULE}\n\n${text}`);
