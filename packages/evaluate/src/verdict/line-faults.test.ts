import { expect, test } from "vitest";
import { RIGHT, SHOP, SHOP_TEST, SUMS, shop, shopTests, TAKES_OFF } from "#testing/shop.ts";
import { excuseChange } from "../excuse/excuse.ts";
import { examineChange } from "../gate/examine-change.ts";
import { objectionTo } from "../hooks/stop/objection.ts";

const HALF = "export const half = (n) => n / 2;\n";
const withLine = (line) => RIGHT.replace("{\n", `{\n  ${line}\n`);
const found = ({ checks }) =>
  checks.map(({ severity, id, path, line, message }) => `${severity} ${id} ${path}:${line} ${message}`);

test("untested code needs a review in the gate and in examine alike, and sends the agent back once", async () => {
  const project = await shop({}, { enrol: false });
  project.write({ [SHOP]: withLine('if (off === "vip") return 0;') });
  const [gate, examined] = [await project.gate(), await examineChange(project.options)];
  expect(found(gate)).toEqual([`warning change.not_run ${SHOP}:2 No test runs \`return 0\` in \`total\`.`]);
  expect(gate).toMatchObject({ ok: true, verdict: "review", lines: [{ path: SHOP, line: 2, status: "not_run" }] });
  expect(examined).toMatchObject({ checks: gate.checks, lines: gate.lines });

  const objection = objectionTo(gate, []);
  expect(objection.forAgent).toContain(`change.not_run at ${SHOP}:2`);
  expect(objectionTo(gate, objection.warnings).forAgent).toBeUndefined();
});

test("a reason covers its statement wherever that moves, and no other", async () => {
  const project = await shop({}, { enrol: false });
  project.write({ [SHOP]: withLine('if (off === "vip") return 0;') });
  await excuseChange({ ...project.options, reason: "No test has a vip yet" });
  project.write({ [SHOP]: `\n\n${project.read(SHOP)}export const none = () => 1;\n` });
  const { checks } = await project.gate();
  expect(checks.map(({ line, excused }) => [line, excused?.reason])).toEqual([
    [4, "No test has a vip yet"],
    [7, undefined],
  ]);
});

test("a weak assertion is a warning that names the test's file, and a lesser survivor a note", async () => {
  const project = await shop({}, { enrol: false });
  project.write({
    [SHOP]: withLine("if (off > 99 || off < 0)\n    return 3;"),
    [SHOP_TEST]: shopTests(SUMS, TAKES_OFF, 'test("caps", () => assert.ok(total([1], 500) > 0));'),
  });
  const report = await project.gate();
  expect(found(report)).toEqual([
    `warning change.unchecked ${SHOP}:3 No test fails if \`return 3\` gives a slightly different result.`,
    `info change.mutant_survived ${SHOP}:2 No test fails if \`off < 0\` is dropped.`,
  ]);
  expect(report.checks[0].remedy).toContain(`in ${SHOP_TEST}, which runs it`);
});

test("lines that the budget does not reach need a review, which no test would spare", async () => {
  const project = await shop({}, { enrol: false });
  project.write({ [SHOP]: `const RATE = 1;\n${RIGHT.replace("- off", "- off * RATE")}` });
  const report = await project.gate({ budgetMs: 1 });
  expect(report.checks).toMatchObject([{ id: "change.unchecked", message: expect.stringContaining("budget ran out") }]);
  expect(objectionTo(report, []).forAgent).toBeUndefined();
  expect((await project.gate()).verdict).toBe("pass");
});

test("code in a language without mutants is a note", async () => {
  const project = await shop({}, { enrol: false });
  project.write({ "src/fee.c": "int fee() { return 1; }\n" });
  expect(await project.gate()).toMatchObject({ verdict: "pass", checks: [{ id: "change.not_mutated" }] });
});

test.each([
  ["whose lines its tests check", { [SHOP]: RIGHT.replace("- off", "+ -off") + HALF }],
  ["that only moves an untested function", { [SHOP]: RIGHT, "src/half.js": HALF }],
])("a refactor %s proves its criterion with no flag", async (_, edits) => {
  const project = await shop({ [SHOP]: RIGHT + HALF });
  project.write(edits);
  await project.prove("takes the discount off");
  const { verdict, examination } = await project.gate();
  expect([verdict, examination.proofs[0].grade]).toEqual(["pass", "preserved"]);
});
