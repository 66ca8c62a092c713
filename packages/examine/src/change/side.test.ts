import { expect, test } from "vitest";
import { lookOf, presumedSide, sideOf } from "./side.ts";

const NO_FACTS = { isReported: false, isNamed: false, hasInlineTests: false, isTable: false };

test.each([
  ["src/shop.ts", {}, "none", "source"],
  ["src/shop.ts", {}, "tests", "source"],
  ["src/shop.test.ts", {}, "source", "test"],
  ["shop_test.go", {}, "none", "test"],
  ["checks/shop.js", { isReported: true }, "none", "test"],
  ["src/lib.rs", { isReported: true, hasInlineTests: true }, "none", "source"],
  ["check.js", { isNamed: true }, "none", "support"],
  ["conftest.py", {}, "none", "support"],
  ["vitest.config.ts", {}, "none", "support"],
  ["src/__snapshots__/shop.test.ts.snap", {}, "none", "support"],
  ["test/helpers.js", {}, "tests", "support"],
  ["test/helpers.js", {}, "none", "support"],
  ["src/fixtures/shop.js", {}, "source", "source"],
  ["src/fixtures/shop.js", {}, "subject", "source"],
  ["src/fixtures/shop.js", {}, "tests", "support"],
  ["src/mocks.ts", {}, "tests", "support"],
  ["src/mocks.ts", {}, "source", "source"],
  ["prices.json", {}, "tests", "support"],
  ["prices.json", {}, "none", "source"],
  ["package.json", {}, "tests", "source"],
  ["src/expected.ts", { isTable: true }, "tests", "support"],
  ["src/limits.ts", { isTable: true }, "subject", "source"],
])("%s, with %o and used by %s, is %s", (path, facts, use, side) => {
  expect(sideOf(presumedSide({ ...NO_FACTS, look: lookOf(path), ...facts }), use)).toBe(side);
});
