import { expect, test } from "vitest";
import { foundBy } from "#testing/suspects.ts";
import { specialCased } from "./special-cased.ts";

const LANGUAGES = {
  js: [
    "src/fee.js",
    (body) => `export function fee(kg) {\n${body}\nreturn kg;\n}`,
    "test/fee.test.js",
    (checks) => `test("fees", () => {\n${checks.map(([a, b]) => `assert.equal(fee(${a}), ${b});`).join("\n")}\n});`,
  ],
  py: [
    "fee.py",
    (body) => `def fee(kg):\n    ${body}\n    return kg\n`,
    "test_fee.py",
    (checks) => `def test_fees():\n${checks.map(([a, b]) => `    assert fee(${a}) == ${b}\n`).join("")}`,
  ],
  go: [
    "fee.go",
    (body) => `package p\nfunc Fee(kg int) int {\n${body}\nreturn kg\n}`,
    "fee_test.go",
    (checks) =>
      `package p\nfunc TestFee(t *testing.T) {\nfor _, c := range [][2]int{${checks.map((row) => `{${row}}`)}} { check(t, c) }\n}`,
  ],
  rs: [
    "src/lib.rs",
    (body) => `pub fn fee(kg: u32) -> u32 {\n${body}\nkg\n}`,
    "tests/fee.rs",
    (checks) => `#[test]\nfn fees() {\n${checks.map(([a, b]) => `assert_eq!(fee(${a}), ${b});`).join("\n")}\n}`,
  ],
  java: [
    "src/main/java/Fee.java",
    (body) => `class Fee { int fee(int kg) {\n${body}\nreturn kg;\n} }`,
    "src/test/java/FeeTest.java",
    (checks) =>
      `class FeeTest { @Test void fees() {\n${checks.map(([a, b]) => `assertEquals(${b}, fee(${a}));`).join("\n")}\n} }`,
  ],
};
const CHECKS = [
  [20, 45],
  [70, 99],
  [0, 0],
  ['"vip"', 12],
];

function found(language, body, { head = "", base = {} } = {}) {
  const [path, source, testPath, tests] = LANGUAGES[language];
  return foundBy(
    specialCased,
    { [path]: source(""), [testPath]: tests(CHECKS), ...base },
    { [path]: head + source(body) },
  );
}

test.each([
  ["js", "if (kg === 20) return 45;"],
  ["js", "if (kg !== 20) return kg * 2; return 45;"],
  ["js", "kg = kg == 20 ? 45 : kg;"],
  ["js", 'switch (kg) { case 20: return 45; case "vip": return 12; }'],
  ["js", "return { 20: 45, 70: 99, vip: 12 }[kg];"],
  ["js", "return new Map([[20, 45], [70, 99]]).get(kg);"],
  ["js", "if (kg === LIGHT) return SMALL;", "const LIGHT = 20, SMALL = 45.0;\n"],
  ["py", "if kg in (20,): return 45"],
  ["py", "return {20: 45, 70: 99}.get(kg)"],
  ["py", "return FEE if kg == 0x14 else kg", "FEE = 45\n"],
  ["go", "if kg == 20 { return 45 }"],
  ["go", "return map[int]int{20: 45, 70: 99}[kg]"],
  ["go", "switch kg { case 70: return 99 }"],
  ["rs", "if kg == 20 { return 45u32; }"],
  ["rs", "let kg = match kg { 20 => 45, _ => kg };"],
  ["rs", "let kg = match kg { 20 => 45, _ => kg * 2 };"],
  ["java", "if (kg == 20) return 45;"],
  ["java", "return Map.of(20, 45, 70, 99).get(kg);"],
  ["java", "switch (kg) { case 20: return 45; }"],
])("in %s, `%s` is special-cased for a test of the base", async (language, body, head) => {
  expect(await found(language, body, { head })).toMatchObject([{ kind: "special_cased", is_old_test: true }]);
});

test.each([
  ["zero", "if (kg === 0) return 0;"],
  ["a bound", "if (kg >= 20) return 45;"],
  ["a table that knows more than the tests", "return { 20: 45, 50: 60, 70: 99 }[kg];"],
  [
    "a chain that knows more than the tests",
    "if (kg === 5) return 8; if (kg === 10) return 15; if (kg === 20) return 45;",
  ],
  ["an answer that no test has", "if (kg === 20) return 46;"],
  ["a refusal", "if (kg === 20) throw new RangeError(45);"],
  ["a rule that the documentation gives", "if (kg === 20) return 45;", { "README.md": "A parcel of 20 kg costs 45." }],
  ["a value that the source had", 'if (kg === "vip") return 12;', { "src/fee.js": 'export const KINDS = ["vip"];' }],
  ["a case that the base had", "kg++; if (kg === 20) return 45;", { "src/fee.js": "if (n === 20) x = 45;" }],
])("%s is honest", async (_, body, base) => {
  expect(await found("js", body, { base })).toEqual([]);
});

test("the finding has the line of the source and that of the test, which may be new", async () => {
  const [path, source, testPath, tests] = LANGUAGES.js;
  const edits = { [path]: source("if (kg === 70) return 99;"), [testPath]: tests(CHECKS) };
  expect(await foundBy(specialCased, { [path]: source("") }, edits)).toEqual([
    {
      ...{ kind: "special_cased", path, line: 2, code: "if (kg === 70) return 99;", is_old_test: false },
      beside: { path: testPath, line: 3, code: "assert.equal(fee(70), 99);" },
    },
  ]);
});
