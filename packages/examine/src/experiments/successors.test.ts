import { expect, test } from "vitest";
import { successorsOf } from "./successors.ts";

const one = (title, body, more = {}) => ({
  title,
  declaredAs: title,
  path: "a.test",
  body,
  whole: () => body.replaceAll(" ", "\0"),
  stillPasses: false,
  ...more,
});
const pairs = (gone, added, deleted = []) =>
  [...successorsOf(gone, added, new Set(deleted), (was, is) => is.startsWith(was))].map(
    ([was, is]) => `${was.title} → ${is.title}`,
  );
const LONG = "a b c d e f g h i j k l";

test.each([
  ["moves to another file", [one("adds", "x")], [one("adds", "y", { path: "b.test" })], ["adds → adds"]],
  ["gets another title", [one("adds", "x y")], [one("other", "p"), one("sums", "x y")], ["adds → sums"]],
  ["gets another title and more code", [one("adds", "a b c")], [one("sums", "a b c e")], ["adds → sums"]],
  ["only shares most of its words with another", [one("adds", "a b c d")], [one("sums", "a b c e")], []],
  ["has an unrelated one in its place", [one("adds", "a b c d")], [one("sums", "a x y z")], []],
  ["has a lookalike in another file", [one("adds", "a b c")], [one("sums", "a b c e", { path: "b.test" })], []],
  ["is folded into a table", [one("p", "f 5 7", { stillPasses: true })], [one("t", "for x of 1 2 5 7")], ["p → t"]],
  ["is left out of a table", [one("p", "f 5 7", { stillPasses: true })], [one("t", "for x of 1 2 5 8")], []],
  ["fails, and has its values in a table", [one("p", "f 5 7")], [one("t", "for x of 1 2 5 7")], []],
  ["shares its heir with another", [one("p", "a b"), one("q", "a b")], [one("r", "a b")], ["p → r"]],
  ["is merged with another", [one("p", LONG), one("q", `${LONG} m`)], [one("r", `${LONG} m n`)], ["p → r", "q → r"]],
  [
    "is a case that still passes, and is named anew",
    [one("f[1]", "t", { declaredAs: "f", stillPasses: true })],
    [one("f[one]", "t", { declaredAs: "f" })],
    ["f[1] → f[one]"],
  ],
  [
    "is a case that fails, and is rewritten into another",
    [one("f[1-2-3]", "t", { declaredAs: "f" })],
    [one("f[4-5-9]", "t", { declaredAs: "f" })],
    ["f[1-2-3] → f[4-5-9]"],
  ],
])("the successor of an old test that %s", (_, gone, added, expected) => {
  expect(pairs(gone, added)).toEqual(expected);
});

test("the tests of a deleted file are looked for in every other", () => {
  expect(pairs([one("adds", "a b c")], [one("sums", "a b c e", { path: "b.test" })], ["a.test"])).toEqual([
    "adds → sums",
  ]);
});

test("a thousand mended tests each find their own successor", () => {
  const many = (word) =>
    Array.from({ length: 1000 }, (_, at) => one(`${word} ${at}`, `f x${at} y${at} ${word === "new" ? "more" : ""}`));
  expect(new Set(pairs(many("old"), many("new")))).toEqual(
    new Set(Array.from({ length: 1000 }, (_, at) => `old ${at} → new ${at}`)),
  );
});
