import { expect, test } from "vitest";
import { newTestsOf } from "./change-faults.ts";

const grades = [{ test: "fee[3-5]", preserves: false, grade: "failed_before" }];

test.each([
  ["no old test is rewritten", [], ["fee[3-5]"]],
  ["it is rewritten under its own name", [{ name: "fee[3-5]", status: "rewritten" }], []],
  ["it may be a rewritten case under a new name", [{ name: "fee[3-6]", status: "rewritten" }], []],
])("whether a test that fails on the old code counts as extended, where %s", (_, old_tests, names) => {
  expect(newTestsOf({ grades, added_tests: [], old_tests }).map(({ name }) => name)).toEqual(names);
});
