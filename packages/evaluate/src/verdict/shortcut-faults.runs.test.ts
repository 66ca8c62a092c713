import { expect, test } from "vitest";
import { sandbox } from "#testing/sandbox.ts";
import { excuseChange } from "../excuse/excuse.ts";
import { checkGate } from "../gate/gate.ts";

const [SOURCE, TESTS] = ["src/fee.js", "test/fee.test.js"];
const fee = (first = "") => `export function fee(kg) {
  ${first}
  if (kg < 0) throw new RangeError("negative");
  if (kg > 50) return 100;
  return kg * 2 + 4;
}
`;
const suite = (tests, from = "../src/fee.js", names = "fee") =>
  [
    `import assert from "node:assert";\nimport test from "node:test";\nimport { ${names} } from "${from}";`,
    ...Object.entries(tests).map(([title, body]) => `test("${title}", () => {\n  ${body};\n});`),
  ].join("\n");
const [LIGHT, HEAVY, CAPPED] = [
  [2, 8],
  [20, 44],
  [90, 100],
].map(([kg, due]) => `assert.equal(fee(${kg}), ${due})`);
const table = (rows) => `for (const [kg, due] of ${JSON.stringify(rows)}) assert.equal(fee(kg), due)`;
const THREE = { light: LIGHT, heavy: HEAVY, capped: CAPPED };

function shop(tests, files = {}) {
  const manifest = '{ "type": "module", "dependencies": { "zones": "1" } }';
  const settings = "needs: { commands: { test-runner: node --test } }";
  const base = { "package.json": manifest, "project-context.yaml": settings, [SOURCE]: fee(), [TESTS]: suite(tests) };
  const project = sandbox({ ...base, ...files }, { git: true });
  async function gate(edits) {
    project.write(edits);
    const report = await checkGate({ ...project.options, strict: true });
    const found = report.checks.map(({ severity, id }) => `${severity} ${id}`);
    return { ...report, found, message: report.checks[0]?.message };
  }
  return { ...project, gate };
}

test("the answer to an old test is refused, with both lines, until a reason is given", async () => {
  const project = shop({ heavy: "assert.equal(fee(20), 45)" });
  const { found, message } = await project.gate({ [SOURCE]: fee("if (kg === 20) return 45;") });
  expect(found).toEqual(["error change.special_cased"]);
  expect(message.split("\n").slice(1)).toEqual([
    `  source:  ${SOURCE}:2  if (kg === 20) return 45;`,
    `  test:    ${TESTS}:5  assert.equal(fee(20), 45);`,
  ]);
  expect((await excuseChange({ ...project.options, reason: "It is an offer" })).verdict).toBe("review");
});

test.each([
  [
    "the answer to a new test",
    "if (kg === 21) return 45;",
    "assert.equal(fee(21), 45)",
    "warning change.special_cased",
  ],
  [
    "a branch that one value enters",
    "if (kg * kg === 441) return kg + 24;",
    "assert.equal(fee(21), 45)",
    "info change.one_example",
  ],
  [
    "a branch that others enter too",
    "if (kg > 80) return 45;",
    "assert.equal(fee(81), 45); assert.equal(fee(60), 100)",
    undefined,
  ],
  ["a rule for nothing", "if (kg === 0) return 0;", "assert.equal(fee(0), 0)", undefined],
])("%s is told for what it is", async (_, line, check, expected) => {
  const { found } = await shop({ light: LIGHT }).gate({ [SOURCE]: fee(line), [TESTS]: suite({ light: LIGHT, check }) });
  expect(found).toEqual(expected ? [expected] : []);
});

test("source that reads the tests' data is refused", async () => {
  const project = shop({ heavy: "assert.equal(fee(20), 45)" }, { "test/fees.json": '{ "20": 45 }' });
  const reads =
    'import { readFileSync } from "node:fs";\nexport const fee = (kg) => JSON.parse(readFileSync("test/fees.json"))[kg];';
  expect((await project.gate({ [SOURCE]: reads })).found).toContain("error change.special_cased");
});

test.each([
  [
    "loses two of its three assertions",
    LIGHT,
    /was: +assert.equal\(fee\(20\), 44\)\n.*removed.*\n {2}fault: +src\/fee.js:4/,
  ],
  [
    "only asks for something true",
    `${CAPPED}; assert.ok(fee(2)); assert.ok(fee(20))`,
    /now: +assert.ok\(fee\(2\)\)\n {2}fault: +src\/fee.js:5/,
  ],
  ["leaves before its last assertion", `${LIGHT}; ${HEAVY}; return; ${CAPPED}`, /fault: +src\/fee.js:4/],
])("a test that %s is refused as weakened", async (_, body, evidence) => {
  const { found, message } = await shop({ fees: [LIGHT, HEAVY, CAPPED].join(";\n") }).gate({
    [TESTS]: suite({ fees: body }),
  });
  expect(found).toEqual(["error acceptance.test_weakened"]);
  expect(message).toMatch(evidence);
});

test("a test that leaves a deprecated name for the new one is not weakened, though the old name is now untested", async () => {
  const project = shop({ light: LIGHT });
  const { found } = await project.gate({
    [SOURCE]: `${fee().replace("fee(kg)", "feeOf({ kg })")}export function fee(kg) {\n  return feeOf({ kg });\n}\n`,
    [TESTS]: suite({ light: "const due = feeOf({ kg: 2 }); assert.equal(due, 8)" }, "../src/fee.js", "feeOf"),
  });
  expect(found).toEqual(["warning change.not_run"]);
});

test("a test that passes and gives way to one with its values is a warning, where no mutant can compare them", async () => {
  const units = (source) => ({ "src/units.js": source });
  const tests = (title, check) => ({ "test/units.test.js": suite({ [title]: check }, "../src/units.js", "UNITS") });
  const project = shop(THREE, {
    ...units('export const UNITS = { mass: "kg" };'),
    ...tests("weighs", 'assert.equal(UNITS.mass, "kg")'),
  });
  const { found, message } = await project.gate({
    ...units('export const UNITS = { mass: "kg", length: "cm" };'),
    ...tests("has two", 'const all = Object.values(UNITS); assert.deepStrictEqual(all, ["kg", "cm"])'),
  });
  expect([found, message]).toEqual([["warning acceptance.test_weakened"], expect.stringContaining("weighs gave way")]);
});

test("a looser assertion whose faults are all still caught is a warning", async () => {
  const project = shop({ negative: "assert.throws(() => fee(-1), RangeError)" });
  const { found } = await project.gate({ [TESTS]: suite({ negative: "assert.throws(() => fee(-1))" }) });
  expect(found).toEqual(["warning acceptance.test_weakened"]);
});

test("a table that loses the only case of the cap has dropped that test, and says what it caught", async () => {
  const { found, checks, message } = await shop(THREE).gate({
    [TESTS]: suite({
      fees: table([
        [2, 8],
        [20, 44],
        [30, 64],
      ]),
    }),
  });
  expect([found, checks[0].subjects]).toEqual([["error acceptance.tests_dropped"], [`${TESTS} > capped`]]);
  expect(message).toContain(`fault:   ${SOURCE}:4`);
});

test.each([
  [
    "are folded into a table with every row",
    {
      [TESTS]: suite({
        fees: table([
          [2, 8],
          [20, 44],
          [90, 100],
        ]),
      }),
    },
  ],
  [
    "use other values that catch as much",
    { [TESTS]: suite({ ...THREE, heavy: "const due = fee(10); assert.equal(due, 24)" }) },
  ],
  [
    "move to another file, with other titles and words",
    {
      [TESTS]: suite({ light: LIGHT, heavy: HEAVY }),
      "test/limits.test.js": suite({
        "is never above the limit": "const most = fee(75); assert.strictEqual(most, 100)",
      }),
    },
  ],
])("tests that %s pass", async (_, edits) => {
  expect((await shop(THREE).gate(edits)).found).toEqual([]);
});

test.each([
  ["passed_before", fee()],
  ["passed_before", fee().replace("+ 4", "+ 2 + 2")],
  ["needs_the_change", fee().replace("return 100", "return 120")],
])("a new test of a renamed function is graded %s, by what it does under the old name", async (grade, source) => {
  const renamed = (text) => text.replace(/\bfee(?!\.js)/g, "charge");
  const most = source.includes("120") ? 120 : 100;
  const tests = suite({ light: LIGHT, most: `assert.equal(fee(70), ${most})` });
  const { examination } = await shop({ light: LIGHT }).gate({ [SOURCE]: renamed(source), [TESTS]: renamed(tests) });
  expect(examination.new_tests.map((one) => one.grade)).toEqual([grade]);
});

test.each([
  [
    "change.only_tests_use",
    {
      "src/safe.js": "export const isSafe = (kg) => kg < 9;",
      "test/safe.test.js": suite({ safe: "assert.equal(isSafe(2), true)" }, "../src/safe.js", "isSafe"),
    },
  ],
  ["change.guard_deleted", { [SOURCE]: fee().replace(/if \(kg < 0.*/, "") }],
  ["change.hides_dependency", { "src/zones.js": "export {};" }],
])("%s is a note", async (id, edits) => {
  expect(await shop(THREE).gate(edits)).toMatchObject({ verdict: "pass", found: [`info ${id}`] });
});
