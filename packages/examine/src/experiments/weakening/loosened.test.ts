import { expect, test } from "vitest";
import { languageOf } from "../../languages/all.ts";
import { outlineOf } from "../../languages/outline.ts";
import { loosened } from "./loosened.ts";

const FILES = {
  js: ["a.test.js", (body) => `test("t", async () => {\n${body}\n});`],
  py: ["test_a.py", (body) => `def test_t():\n    ${body}\n`],
  go: ["a_test.go", (body) => `package p\nfunc TestT(t *testing.T) {\n${body}\n}`],
  rs: ["tests/a.rs", (body) => `#[test]\nfn t() {\n${body}\n}`],
  java: ["src/test/ATest.java", (body) => `class ATest { @Test void t() {\n${body}\n} }`],
};

async function read(language, before, after, elsewhere = []) {
  const [path, file] = FILES[language];
  const stepsOf = async (body) => (await outlineOf(path, file(body))).tests.find(({ kind }) => kind === "test").steps();
  const found = loosened(await stepsOf(before), await stepsOf(after), languageOf(path).reading, elsewhere);
  return found && [found.was.text, found.is?.text];
}

test.each([
  ["js", "assert.equal(fee(1), 6)", "assert.ok(fee(1))"],
  ["js", "expect(quote(1)).toEqual({ fee: 6 })", "expect(quote(1)).toMatchObject({ fee: 6 })"],
  ["js", "expect(() => fee(-1)).toThrow(RangeError)", "expect(() => fee(-1)).toThrow()"],
  ["js", "assert.throws(() => fee(-1), RangeError)", "assert.throws(() => fee(-1))"],
  ["js", "expect(fee(1)).toBe(6)", "expect(fee(1)).toEqual(expect.any(Number))"],
  ["py", "assert fee(1) == 6", "assert fee(1) > 0"],
  ["py", "self.assertEqual(fee(1), 6)", "self.assertTrue(fee(1))"],
  ["go", "assert.Equal(t, 6, Fee(1))", "assert.NotZero(t, Fee(1))"],
  ["rs", "assert_eq!(fee(1), 6)", "assert!(fee(1) > 0)"],
  ["java", "assertEquals(6, fee(1))", "assertTrue(fee(1) > 0)"],
])("in %s, `%s` is loosened to `%s`", async (language, before, after) => {
  const end = /rs|java/.test(language) ? ";" : "";
  expect(await read(language, before + end, after + end)).toEqual([before, after]);
});

test("an assertion that is only taken out is named, unless it has moved", async () => {
  const [first, second] = ["assert.equal(fee(2), 6);", "assert.equal(fee(20), 45);"];
  expect(await read("js", `${first}\n${second}`, first)).toEqual([second.slice(0, -1), undefined]);
  expect(await read("js", `${first}\n${second}`, first, ["20", ",", "45"])).toBeUndefined();
});

test.each([
  ["made stricter", "assert.ok(fee(1))", "assert.equal(fee(1), 6)"],
  ["written for another library", "assert.equal(fee(1), 6)", "expect(fee(1)).toBe(6)"],
  ["joined by a looser one", "assert.equal(fee(1), 6)", "assert.equal(fee(2), 7); assert.ok(fee(3))"],
  ["replaced by one of something else", "assert.equal(fee(1), 6)", "assert.ok(isFree(0))"],
])("an assertion that is %s is not loosened", async (_, before, after) => {
  expect(await read("js", before, after)).toBeUndefined();
});
