import { expect, test } from "vitest";
import { sandbox } from "#testing/sandbox.ts";
import { unvouchedStep } from "./masking.ts";

test.each([
  ["node --test && ./e2e.sh || true", ["node:test"], "./e2e.sh"],
  ["jest && node scripts/e2e.js | tail", ["jest"], "node scripts/e2e.js"],
  ["npm run all || true", ["jest"], "rspec"],
  ["rspec; jest", ["jest"], "rspec"],
  ["jest && make test; echo done", ["jest"], "make test"],
  ["./check || true", [], "./check || true"],
  ["node --test && tape e2e.js || true", ["node:test", "tap"], undefined],
  ["jest && rspec || true", ["jest", "junit"], undefined],
  ["make test | tail", ["pytest"], undefined],
  ["rm -rf test/tmp; test -f .env || cp a .env; eslint test || true; jest", ["jest"], undefined],
  ["set -e; ./e2e.sh; jest", ["jest"], undefined],
  ["./e2e.sh || exit 1; jest", ["jest"], undefined],
  ["npm run loop || true", ["jest"], undefined],
])("in %s, with reports from %j: %s", (command, runners, step) => {
  const scripts = { all: "jest && npm run other", other: "rspec", loop: "npm run loop" };
  const { root } = sandbox({ "package.json": JSON.stringify({ scripts }) });
  expect(unvouchedStep(root, command, { runners, launches: [] })).toBe(step);
});
