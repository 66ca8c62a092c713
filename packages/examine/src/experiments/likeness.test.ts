import { expect, test } from "vitest";
import { comparisonFor, leastAlike } from "./likeness.ts";

const code = (text) => text.split(" ").join("\0");
const compare = comparisonFor([
  {
    before: code("function sum ( ) { } function half ( ) { }"),
    after: code("function total ( ) { } function half ( ) { }"),
  },
]);

test.each([
  ["is untouched", "equal ( sum ( 1 ) , 1 )", "same"],
  ["follows a name that the source changed", "equal ( total ( 1 ) , 1 )", "renamed"],
  ["calls another function that was there before", "equal ( half ( 1 ) , 1 )", "different"],
  ["follows the name, and expects another value", "equal ( total ( 1 ) , 2 )", "different"],
  ["passes one more argument", "equal ( total ( 1 , options ( ) ) , 1 )", "extended"],
  ["gains an assertion", "equal ( sum ( 1 ) , 1 ) ; ok ( half ( 2 ) )", "extended"],
  ["is wrapped in a branch", "if ( false ) { equal ( sum ( 1 ) , 1 ) }", "different"],
  ["loses its assertion", "sum ( 1 )", "different"],
])("a test that %s", (_, after, likeness) => {
  expect(compare(code("equal ( sum ( 1 ) , 1 )"), code(after))).toBe(likeness);
});

test("several parts are as alike as the least alike of them", () => {
  expect(leastAlike(["same", "extended", "renamed"])).toBe("extended");
  expect(leastAlike([])).toBe("same");
});
