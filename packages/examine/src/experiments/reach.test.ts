import { expect, test } from "vitest";
import { reachOf } from "./reach.ts";

const IN_USE = new Set(["test/a.test.js", "shop/a_test.go"]);

test.each([
  ["edited", "test/a.test.js", "test", ["test/a.test.js"], false],
  ["added", "test/b.test.js", "test", [], false],
  ["deleted", "test/b.test.js", "test", ["test/b.test.js"], true],
  ["edited", "test/__snapshots__/a.test.js.snap", "support", ["test/a.test.js"], false],
  ["edited", "test/helper.js", "support", [], true],
  ["added", "test/helper.js", "support", [], false],
  ["added", "tests/conftest.py", "support", [], true],
  ["added", "src/__mocks__/shop.js", "support", [], true],
  ["added", "shop/b_test.go", "test", ["shop/a_test.go"], false],
  ["deleted", "shop/b_test.go", "test", ["shop/b_test.go"], false],
  ["added", "other/b_test.go", "test", [], false],
])("the old tests that an %s %s reaches", (status, path, side, files, whole) => {
  expect(reachOf([{ path, status, side, definesSuite: false }], IN_USE)).toEqual({ files, whole });
});

test("a file that says which tests run reaches all of them", () => {
  expect(reachOf([{ path: "package.json", status: "edited", side: "both", definesSuite: true }], IN_USE).whole).toBe(
    true,
  );
});
