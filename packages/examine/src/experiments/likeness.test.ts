import { expect, test } from "vitest";
import { compare, leastAlike } from "./likeness.ts";

const code = (text) => text.split(" ").join("\0");
const SOURCE = { before: new Set(["sum", "half"]), after: new Set(["total", "half"]) };

test.each([
  ["is untouched", "equal ( sum ( 1 ) , 1 )", "same"],
  ["follows a name that the source changed", "equal ( total ( 1 ) , 1 )", "renamed"],
  ["calls another function that was there before", "equal ( half ( 1 ) , 1 )", "different"],
  ["follows the name, and expects another value", "equal ( total ( 1 ) , 2 )", "different"],
  ["passes one more argument", "equal ( total ( 1 , options ( ) ) , 1 )", "renamed_and_extended"],
  ["gains an assertion", "equal ( sum ( 1 ) , 1 ) ; ok ( half ( 2 ) )", "extended"],
  ["is wrapped in a branch", "if ( false ) { equal ( sum ( 1 ) , 1 ) }", "different"],
  ["loses its assertion", "sum ( 1 )", "different"],
])("a test that %s", (_, after, likeness) => {
  expect(compare(code("equal ( sum ( 1 ) , 1 )"), code(after), [SOURCE])).toBe(likeness);
});

test("a message may repeat a name that was changed, but no other word of it may change", () => {
  const against = (after) => compare(code('fail ( sum ( ) , "sum=%d" )'), code(after), [SOURCE]);
  expect(against('fail ( total ( ) , "total=%d" )')).toBe("renamed");
  expect(against('fail ( total ( ) , "half=%d" )')).toBe("different");
});

test("several parts are as alike as the least alike of them", () => {
  expect(leastAlike(["same", "extended", "renamed"])).toBe("extended");
  expect(leastAlike([])).toBe("same");
});
