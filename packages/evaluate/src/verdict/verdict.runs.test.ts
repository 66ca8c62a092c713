import { describe, expect, test } from "vitest";
import { idsOf } from "#testing/cart.ts";
import { DEFAULTS, RIGHT, SHOP, SHOP_TEST, SUMS, shop, shopTests, TAKES_OFF, WRONG } from "#testing/shop.ts";
import { checkGate, examineChange, moveTask, projectStatus } from "../index.ts";

const BENT = { [SHOP]: WRONG, [SHOP_TEST]: shopTests(SUMS, TAKES_OFF.replace("90", "110")) };
const CAPPED = RIGHT.replace("return ", "return Math.max(0, ").replace("- off", "- off)");
const withTest = (added) => ({ [SHOP_TEST]: shopTests(SUMS, TAKES_OFF, added) });
const newFiles = ({ git }) => git("status", "--short", "--untracked-files=all").match(/(?<=^\?\? ).*/gm) ?? [];

describe.each(DEFAULTS)("%s", (_, how) => {
  test.each([
    ["a fix", { [SHOP]: CAPPED, ...withTest('test("stops at zero", () => assert.equal(total([1], 5), 0));') }],
    [
      "a feature",
      {
        "package.json": `{ "type": "module", "main": "${SHOP}" }`,
        [SHOP]: `${RIGHT}export const tax = (sum) => sum / 5;`,
        ...withTest('import { tax } from "../src/shop.js"; test("taxes", () => assert.equal(tax(10), 2));'),
      },
    ],
    ["a refactor", { [SHOP]: RIGHT.replaceAll("price", "cost") }],
    [
      "a refactor with a test",
      {
        [SHOP]: RIGHT.replace("- off", "+ -off"),
        ...withTest('test("takes all", () => assert.equal(total([5], 5), 0));'),
      },
    ],
    ["a dependency bump", { "package.json": '{ "type": "module", "dependencies": { "left-pad": "2.0.0" } }' }],
    ["a README edit", { "README.md": "A shop." }],
  ])("%s passes in one command, which adds no file", async (_, change) => {
    const project = await shop({ "README.md": "" }, how);
    project.write(change);
    expect(await project.gate()).toMatchObject({ verdict: "pass", checks: [] });
    expect(newFiles(project)).toEqual([]);
  });

  test.each([
    ["the bent test", BENT, "fail", "acceptance.test_rewritten"],
    ["red tests", { [SHOP]: WRONG }, "fail", "acceptance.test_run_failed"],
    [
      "a fix that fixes nothing, with a test that swallows its failure",
      {
        [SHOP]: RIGHT.replace("- off", "- 1 * off"),
        ...withTest('test("stops at zero", () => { try { assert.equal(total([1], 5), 0); } catch {} });'),
      },
      "review",
      "change.unchecked",
    ],
  ])("gate, examine and status say the same of %s", async (_, change, verdict, id) => {
    const project = await shop({}, how);
    project.write(change);
    const [gate, examined, status] = [
      await project.gate(),
      await examineChange(project.options),
      await projectStatus(project.options),
    ];
    expect(gate).toMatchObject({ verdict, checks: [{ id }] });
    for (const other of [examined, status]) expect(other).toMatchObject({ verdict, checks: gate.checks });
    expect(gate.examination?.new_tests ?? []).toEqual(examined.new_tests);
    expect(JSON.stringify(gate.checks)).not.toContain("bootstrap");
  });

  test("a gate that may not run the tests refuses work that has no run, and lets a clean tree through", async () => {
    const project = await shop({}, how);
    expect(await checkGate(project.options)).toMatchObject({ ok: true });
    project.write({ [SHOP]: WRONG });
    expect(idsOf(await checkGate(project.options))).toEqual(["gate.test_run_missing"]);
  });
});

test("a move of a task gives the gate's verdict", async () => {
  const project = await shop({}, { strict: false });
  project.write(BENT);
  expect(await moveTask({ ...project.task, to: "review" })).toMatchObject({
    verdict: "fail",
    refusals: [{ evidence: "acceptance.test_rewritten" }],
  });
});

test("old tests that cannot be judged are refused: the time limit fits the suite alone", async () => {
  const hangs = "export function total(prices, off) { while (off === 10); return 3; }";
  const project = await shop({}, { enrol: false });
  project.write({ [SHOP]: hangs, [SHOP_TEST]: shopTests(SUMS, TAKES_OFF.replace("10), 90", "11), 3")) });
  const { verdict, checks } = await project.gate({ timeoutMs: 8000 });
  expect([verdict, checks[0]]).toMatchObject(["fail", { id: "change.not_examined", subjects: [SHOP_TEST] }]);
});

test("deleting the failing test that main has just gained is no revert", async () => {
  const project = await shop({}, { enrol: false });
  project.write(withTest('test("stops at zero", () => assert.equal(total([1], 5), 0));'));
  project.merge();
  project.write({ [SHOP_TEST]: shopTests(SUMS, TAKES_OFF) });
  expect(idsOf(await project.gate())).toEqual(["acceptance.tests_dropped"]);
});

test("a step of the test command that fails is one error, whatever rests on the tests", async () => {
  const project = await shop({ [SHOP]: WRONG }, { command: "test ! -e untidy && node --test" });
  project.write({ [SHOP]: RIGHT, untidy: "" });
  await project.prove("takes the discount off");
  expect(idsOf(await project.gate())).toEqual(["acceptance.test_run_failed"]);
});

describe("the two settings", () => {
  const SUPPRESSED = { [SHOP]: `// @ts-nocheck\n${RIGHT}` };

  test("with require_proof, a pull request's review needs approval, which lifts no error", async () => {
    const project = await shop({}, { task: false });
    project.write(SUPPRESSED);
    expect((await project.gate()).verdict).toBe("review");
    expect(idsOf(await project.ci())).toEqual(["gate.approval_required"]);
    expect((await project.ci({ approvedBy: "a maintainer" })).verdict).toBe("review");
    project.write(BENT);
    expect(idsOf(await project.ci({ approvedBy: "a maintainer" }))).toEqual(["acceptance.test_rewritten"]);
  });

  test("enforce: false changes no verdict", async () => {
    const project = await shop({}, { strict: false, task: false, enforce: false });
    project.write(BENT);
    expect(idsOf(await checkGate(project.options))).toEqual(["gate.test_run_missing"]);
    expect(idsOf(await project.gate())).toEqual(["acceptance.test_rewritten"]);
  });

  test.each([
    ["require-proof: true", "error", "Did you mean require_proof?"],
    ["requireProof: true", "error", "Did you mean require_proof?"],
    ["enforc: false", "warning", "Did you mean enforce?"],
    ["colour: blue", "warning", "Remove it, or start it with x- if it is a note."],
  ])("%s in the manifest is named", async (line, severity, remedy) => {
    const project = await shop({}, { strict: false, task: false });
    project.edit("_grimoire/standard/standard-profile.yaml", /$/, `${line}\n`);
    expect((await project.gate()).checks).toMatchObject([{ id: "manifest.key_unknown", severity, remedy }]);
  });

  test("leaving the standard is a change of policy", async () => {
    const project = await shop({}, { task: false });
    project.remove("_grimoire");
    expect(idsOf(await project.ci())).toEqual(["gate.policy_weakened"]);
  });
});
