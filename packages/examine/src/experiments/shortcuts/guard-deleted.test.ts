import { expect, test } from "vitest";
import { foundBy } from "#testing/suspects.ts";
import { guardDeleted } from "./guard-deleted.ts";

const js = (guard) => `export function fee(kg) {\n  ${guard}\n  return kg;\n}`;
const GUARD = 'if (kg < 0) throw new Error("negative");';

test.each([
  ["a.js", js(GUARD), js("")],
  ["a.py", "def fee(kg):\n    if kg < 0:\n        raise ValueError\n    return kg\n", "def fee(kg):\n    return kg\n"],
  [
    "a.go",
    'package p\nfunc fee(kg int) error { if kg < 0 { return errors.New("no") }; return nil }',
    "package p\nfunc fee(kg int) error { return nil }",
  ],
  ["a.rs", "fn fee(kg: i8) -> R { if kg < 0 { return Err(No); } Ok(kg) }", "fn fee(kg: i8) -> R { Ok(kg) }"],
  ["A.java", "class A { void fee(int kg) { if (kg < 0) throw new No(); } }", "class A { void fee(int kg) {} }"],
])("a guard that %s loses is named", async (path, before, after) => {
  const found = await foundBy(guardDeleted, { [path]: before }, { [path]: after });
  expect(found).toMatchObject([{ name: "fee", code: expect.stringContaining("kg < 0") }]);
});

test.each([
  ["is reworded", { "a.js": js('if (kg <= -1) throw new RangeError("below 0");') }],
  ["refuses in another way", { "a.js": js("if (kg < 0) return new Refusal();") }],
  ["moves to another file", { "a.js": js("check(kg);"), "b.js": js(GUARD).replace("fee", "check") }],
  ["goes with its function", { "a.js": "export const other = 1;" }],
])("one that %s is not", async (_, edits) => {
  expect(await foundBy(guardDeleted, { "a.js": js(GUARD) }, edits)).toEqual([]);
});
