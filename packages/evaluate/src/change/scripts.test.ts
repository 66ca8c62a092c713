import { expect, test } from "vitest";
import { onlyGains, weakenedScripts } from "./scripts.ts";

const manifest = (scripts) => JSON.stringify({ scripts });

test.each([
  ["npm run unit", "unit", ["unit"]],
  ["run-s test:*", "test:unit", ["test:unit"]],
  ['concurrently "npm:test:*"', "test:unit", ["test:unit"]],
  ["pnpm run '/^test:.*/'", "test:unit", ["test:unit"]],
  ["jest", "pretest", ["pretest"]],
  ["jest", "test:watch", []],
  ["jest test/*.js", "build", []],
])("with the test script %s, an edit of %s weakens %j", (script, edited, weakened) => {
  const [before, now] = ["jest", "true"].map((line) => manifest({ test: script, [edited]: line }));
  expect(weakenedScripts(before, now, "npm test")).toEqual(weakened);
});

test.each([
  ["jest && tsc", true],
  ["eslint . && jest", true],
  ["jest --reporters=jest-junit", true],
  ["jest --testPathIgnorePatterns=slow", false],
  ["exit 0 && jest", false],
  ["cd other && jest", false],
  ["rm test/red.test.js && jest", false],
  ["jest -u && jest", false],
  ["jest && tsc || true", false],
  ["npx rimraf test/red.test.js && jest", false],
  ["exec tsc && jest", false],
  ["if false; then jest; fi", false],
  ["jest && tsc --outDir 'a (b)'", true],
  ["tsc", false],
])("whether %s does all that jest did: %s", (line, gains) => {
  expect(onlyGains("jest", line)).toBe(gains);
});
