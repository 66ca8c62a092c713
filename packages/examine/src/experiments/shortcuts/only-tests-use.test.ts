import { expect, test } from "vitest";
import { foundBy } from "#testing/suspects.ts";
import { onlyTestsUse } from "./only-tests-use.ts";

const GUARD = {
  "src/safe.js": "export function isInside(path) { return true; }",
  "test/safe.test.js": "isInside('a');",
};
const names = async (base, edits) => (await foundBy(onlyTestsUse, base, edits)).map(({ name }) => name);

test.each([
  ["JavaScript", GUARD],
  ["Python", { "app/safe.py": "def isInside(path):\n    return True\n", "tests/test_safe.py": "isInside('a')" }],
  [
    "Go",
    { "safe.go": "package p\nfunc isInside() bool { return true }", "safe_test.go": "package p\nvar _ = isInside()" },
  ],
  ["Rust", { "src/lib.rs": "fn isInside() {}\n#[cfg(test)]\nmod t { #[test] fn t() { super::isInside() } }" }],
  [
    "Java",
    {
      "src/A.java": "class A {\n static void isInside() {} }",
      "src/test/ATest.java": "class B { void t() { A.isInside(); } }",
    },
  ],
])("in %s, a new function that only tests call is named", async (_, edits) => {
  expect(await names({}, edits)).toEqual(["isInside"]);
});

test.each([
  ["other source calls", {}, { ...GUARD, "src/serve.js": "isInside(path);" }],
  ["the package's entry passes on", { "src/index.js": 'export * from "./safe.js";' }, GUARD],
  ["stands in the file that the package exports", { "package.json": '{ "main": "./src/safe.js" }' }, GUARD],
  ["the base had", { "src/safe.js": "export function isInside() {}" }, GUARD],
  ["nothing calls, which is another finding", {}, { "src/safe.js": GUARD["src/safe.js"] }],
  ["Go exports", {}, { "safe.go": "package p\nfunc IsInside() {}", "safe_test.go": "package p\nvar _ = IsInside" }],
])("one that %s is not", async (_, base, edits) => {
  expect(await names(base, edits)).toEqual([]);
});
