import { expect, test } from "vitest";
import { addedLines, hunksOf } from "./hunks.ts";

test.each([
  ["two statements swap places", "open();\nwrite();\nclose();\n", "open();\nclose();\nwrite();\n", 1],
  ["a line is indented into a branch", "if a:\n  b()\nc()\n", "if a:\n  b()\n  c()\n", 1],
  ["a line is repeated", "a\n", "a\na\n", 1],
  ["only the line endings change", "a\nb\n", "\uFEFFa\r\nb\r\n", 0],
  ["a line is removed", "a\nb\n", "a\n", 0],
])("the lines that are added when %s", (_, before, after, count) => {
  expect(addedLines({ before, after })).toHaveLength(count);
});

test("a hunk says where it starts in the new text, and how many lines it adds and removes", () => {
  expect(hunksOf({ before: "a\nb\nc\nd\ne\n", after: "x\ny\na\nc\nD\ne\n" })).toEqual([
    { line: 1, added: 2, removed: 0 },
    { line: 4, added: 0, removed: 1 },
    { line: 5, added: 1, removed: 1 },
  ]);
});
