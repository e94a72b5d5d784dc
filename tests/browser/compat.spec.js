// The linter refuses what the oldest supported browsers lack.

import { expect, test } from "@playwright/test";
import { ESLint } from "eslint";

const TOO_NEW = {
  css: [
    "a { text-decoration: underline 2px red; }",
    "a:user-invalid { color: red; }",
    "a { color: light-dark(red, blue); }",
    "a { user-select: none; }",
    "a { & b { color: red; } }",
    "@starting-style { a { opacity: 0; } }",
  ],
  js: [
    "document.body.checkVisibility();",
    "document.body.showPopover();",
    'document.querySelector(":popover-open");',
    "Object.groupBy([], String);",
    "requestIdleCallback(close);",
  ],
};

test("each too new feature is reported", async () => {
  const linter = new ESLint();
  for (const [extension, samples] of Object.entries(TOO_NEW)) {
    for (const sample of samples) {
      const [{ messages }] = await linter.lintText(sample, { filePath: `web/sample.${extension}` });
      expect(messages[0]?.message, sample).toContain(" lacks ");
    }
  }
  // Syntax that is too new shows as a parsing error, so the same line is tried with an older flag too.
  const errors = async (flag) => (await linter.lintText(`/a/${flag}.test('');`, { filePath: "web/sample.js" }))[0].messages;
  expect(await errors("u")).toEqual([]);
  expect(await errors("v")).toMatchObject([{ message: expect.stringContaining("Invalid regular expression flag") }]);
});
