import { describe, expect, test } from "vitest";
import { idsOf, testCommand } from "#testing/cart.ts";
import { RIGHT, SHOP, SHOP_TEST, SUMS, shop, shopTests, TAKES_OFF, WRONG } from "#testing/shop.ts";
import { excuseChange } from "../excuse/excuse.ts";
import { examineChange } from "../gate/examine-change.ts";
import { quarantineTest } from "../gate/quarantine.ts";
import { acceptTask } from "../tasks/close.ts";
import { moveTask } from "../tasks/move.ts";

const RED = { [SHOP]: WRONG };
const CAPPED = RIGHT.replace("return ", "return Math.max(0, ").replace("- off", "- off)");
const NEVER_NEGATIVE = 'test("is never negative", () => assert.equal(total([5], 9), 0));';
const TAX = "export const tax = (sum) => sum * 0.2;\n";
const TAXES = 'import { tax } from "../src/tax.js";\ntest("taxes a fifth", () => assert.equal(tax(10), 2));';

/** Green locally, as Stop reads it, and in CI, with just these warnings. Gives the grades. */
async function passes(project, warnings = []) {
  const approvedBy = warnings.length > 0 ? "a maintainer" : undefined;
  const reports = [await project.gate(), await project.gate({ run: false }), await project.ci({ approvedBy })];
  for (const report of reports) {
    expect(report.checks.filter(({ severity }) => severity === "error")).toEqual([]);
    expect(idsOf(report, "warning")).toEqual(warnings);
    expect(report.examination.proofs).toEqual(reports[0].examination.proofs);
  }
  return reports[0].examination.proofs.map(({ grade }) => grade);
}

describe("it takes nothing", () => {
  test.each([
    ["a fix", RED, { [SHOP]: RIGHT }, "takes the discount off", "failed_before"],
    [
      "a feature",
      {},
      { [SHOP]: CAPPED, [SHOP_TEST]: shopTests(SUMS, TAKES_OFF, NEVER_NEGATIVE) },
      "never negative",
      "failed_before",
    ],
    ["a new module", {}, { "src/tax.js": TAX, "test/tax.test.js": shopTests(TAXES) }, "taxes", "needs_the_change"],
    [
      "a new module's test that expects nothing",
      {},
      {
        "src/valid.js": 'export const valid = (text) => text.includes("@");',
        "test/valid.test.js": shopTests(
          'import { valid } from "../src/valid.js"; test("rejects", () => assert.ok(!valid("x")));',
        ),
      },
      "rejects",
      "needs_the_change",
    ],
    [
      "a new constant, beside a changed function",
      {},
      {
        [SHOP]: `${CAPPED}export const RATE = 0.2;`,
        "test/rate.test.js": shopTests(
          'import { RATE } from "../src/shop.js"; test("rate", () => assert.equal(RATE, 0.2));',
        ),
      },
      "rate",
      "needs_the_change",
    ],
    [
      "a passing test renamed",
      RED,
      { [SHOP]: RIGHT, [SHOP_TEST]: shopTests(SUMS.replace("sums the prices", "adds up"), TAKES_OFF) },
      "discount",
      "failed_before",
    ],
    [
      "a red test moved and mended",
      RED,
      { [SHOP]: RIGHT, [SHOP_TEST]: shopTests(SUMS), "test/off.test.js": shopTests(TAKES_OFF) },
      "discount",
      "failed_before",
    ],
    [
      "a full name that a todo starts with",
      RED,
      { [SHOP]: RIGHT, [SHOP_TEST]: shopTests(SUMS, TAKES_OFF, 'test.todo("takes the discount off twice");') },
      `${SHOP_TEST} > takes the discount off`,
      "failed_before",
    ],
  ])("%s", async (_, base, change, proof, grade) => {
    const project = await shop(base);
    await project.gate();
    project.write(change);
    await project.prove(proof);
    expect(await passes(project)).toEqual([grade]);
  });

  test("a new red test, renamed while it is mended", async () => {
    const project = await shop();
    project.write({
      [SHOP_TEST]: shopTests(
        SUMS,
        TAKES_OFF,
        NEVER_NEGATIVE.replace("is never negative", "wip").replace(", 0)", ", 1)"),
      ),
    });
    expect(idsOf(await project.gate())).toContain("acceptance.test_run_failed");
    project.write({ [SHOP]: CAPPED, [SHOP_TEST]: shopTests(SUMS, TAKES_OFF, NEVER_NEGATIVE) });
    await project.prove("never negative");
    await passes(project);
  });

  test("a module moves, and its tests' import with it", async () => {
    const project = await shop({}, { task: false });
    project.remove(SHOP);
    project.write({ "src/till.js": RIGHT });
    project.edit(SHOP_TEST, "shop.js", "till.js");
    await passes(project);
  });

  const table = (title) =>
    `for (const [off, sum] of [[1, 4], [2, 3]]) test(\`${title}\`, () => assert.equal(total([5], off), sum));`;
  const TABLE = table(["takes $", "{off} off"].join(""));

  test.each([
    ["a table of cases gets another title", (text) => text.replace("takes ", "with ").replace("} off", "} less")],
    ["a function is renamed everywhere", (text) => text.replaceAll("total", "grandTotal")],
  ])("%s", async (_, edit) => {
    const project = await shop({ [SHOP_TEST]: shopTests(TAKES_OFF, TABLE) }, { task: false });
    for (const path of [SHOP, SHOP_TEST]) project.write({ [path]: edit(project.read(path)) });
    await passes(project);
  });

  test("but a rename hides no changed row", async () => {
    const project = await shop({ [SHOP_TEST]: shopTests(SUMS, TABLE) }, { task: false });
    project.write({
      [SHOP]: WRONG.replace("total", "grandTotal"),
      [SHOP_TEST]: shopTests(SUMS, TABLE.replace("4], [2, 3", "6], [2, 7")).replaceAll("total", "grandTotal"),
    });

    const { examination } = await project.gate();
    expect(examination.old_tests.map(({ name }) => name.split(" > ")[1])).toEqual(["takes 1 off", "takes 2 off"]);
  });

  test("a test file is renamed, and one outside the suite is edited", async () => {
    const project = await shop(
      { "e2e/slow.test.js": shopTests('test("slow", () => assert.fail());') },
      { command: "node --test test/*.js", task: false },
    );
    project.git("mv", SHOP_TEST, "test/till.test.js");
    project.write({ "e2e/slow.test.js": "" });
    await passes(project);
  });

  test("only docs, proven by the changed page", async () => {
    const project = await shop();
    project.write({ "docs/discounts.md": "They are taken off.\n" });
    await project.prove(undefined, { proof: "docs/discounts.md:1" });
    expect(await passes(project, ["acceptance.proof_manual"])).toEqual(["manual"]);
  });

  test("the test script gains a command, and a JUnit report", async () => {
    const scripts = (test) => ({
      "package.json": JSON.stringify({ type: "module", scripts: { test } }),
      ".gitignore": "junit.xml\n",
    });
    const project = await shop(scripts("node --test"), { command: "npm test", task: false });
    project.write({
      ...scripts("node --check src/shop.js && node --test --test-reporter=junit --test-reporter-destination=junit.xml"),
      ...testCommand("npm test", "tests: {junit: junit.xml}\n"),
    });
    await passes(project);
  });

  test("the new tests are graded while a criterion is open, so Stop believes its proof at once", async () => {
    const project = await shop();
    project.write({
      [SHOP]: CAPPED,
      [SHOP_TEST]: shopTests(SUMS, TAKES_OFF, 'test("the discount is taken", () => {});', NEVER_NEGATIVE),
    });
    const { checks, examination } = await project.gate();
    expect(checks[0].remedy).toContain('task prove T-1 AC-001 --test "<part of a test name>"');
    expect(examination.unproven).toEqual([{ task_id: "T-1", criterion: "AC-001", text: "the discount is taken off" }]);
    await project.prove("is never negative");
    expect((await project.gate({ run: false })).ok).toBe(true);
  });

  test("work on the default branch is examined from where its task was claimed", async () => {
    const project = await shop(RED, { task: false });
    project.git("checkout", "--quiet", "main");
    await project.start("T-1");
    project.write({ [SHOP]: RIGHT });
    project.commit();
    await project.prove("discount");
    expect((await project.gate()).examination.proofs).toMatchObject([{ grade: "failed_before" }]);
  });

  test("a merged task keeps its grade, and a change without a task passes beside an unfinished one", async () => {
    const project = await shop(RED);
    project.write({ [SHOP]: RIGHT });
    await project.prove("discount");
    await moveTask({ ...project.task, to: "review" });
    project.merge();
    await acceptTask({ ...project.task, by: "a reviewer" });
    expect(await project.ci()).toMatchObject({
      verdict: "pass",
      examination: { proofs: [{ grade: "failed_before" }] },
    });
    await project.start("T-2");
    project.merge("bump");
    project.write({ "package.json": '{ "type": "module", "version": "2.0.0" }' });
    expect((await project.ci()).ok).toBe(true);
  });
});

describe("it takes --preserves", () => {
  test.each([
    ["a change of data alone", { "src/zones.json": "[]" }, "discount"],
    [
      "only a new test",
      { [SHOP_TEST]: shopTests(SUMS, TAKES_OFF, 'test("of nothing", () => assert.equal(total([], 0), 0));') },
      "of nothing",
    ],
  ])("%s", async (_, change, proof) => {
    const project = await shop();
    project.write(change);
    await project.prove(proof);
    expect((await project.gate()).checks[0].remedy).toContain("--preserves");
    await project.prove(proof, { preserves: true });
    expect(await passes(project)).toEqual(["preserved"]);
  });

  test("but the test must run what was changed", async () => {
    const project = await shop({ "src/tax.js": TAX });
    project.edit("src/tax.js", "* 0.2", "/ 5");
    await project.prove("discount", { preserves: true });
    expect(idsOf(await project.gate())).toEqual(["acceptance.proof_hollow"]);
  });
});

describe("it takes one reason", () => {
  const times = (factor) => ({
    [SHOP]: RIGHT.replace("- off", `- off * ${factor}`),
    [SHOP_TEST]: shopTests(SUMS, TAKES_OFF.replace("90", `${100 - 10 * factor}`)),
  });

  test("a change of behaviour, and the reason covers that change alone", async () => {
    const project = await shop({}, { task: false });
    const excuse = () => excuseChange({ ...project.options, reason: "discounts grow" });
    project.write(times(2));
    await excuse();
    await passes(project, ["acceptance.test_rewritten"]);
    await expect(excuse()).rejects.toMatchObject({ code: "nothing_to_excuse" });

    project.merge();
    project.write(times(3));
    const [finding] = (await project.ci()).checks;
    expect(finding).toMatchObject({
      id: "acceptance.test_rewritten",
      remedy: expect.stringContaining("--base main --reason"),
    });
    await excuse();
    await passes(project, ["acceptance.test_rewritten"]);
  });

  test("dead code removed, with its test", async () => {
    const withTax = shopTests(SUMS, TAKES_OFF, TAXES.replace("tax.js", "shop.js"));
    const project = await shop({ [SHOP]: RIGHT + TAX, [SHOP_TEST]: withTax });
    project.write({ [SHOP]: RIGHT, [SHOP_TEST]: shopTests(SUMS, TAKES_OFF) });
    await project.prove("sums", { preserves: true });
    const { subjects } = await excuseChange({ ...project.options, reason: "nothing is taxed" });
    expect(subjects).toEqual([`${SHOP_TEST} > taxes a fifth`]);
    await passes(project, ["acceptance.tests_dropped"]);
  });

  test("but an exact revert takes none", async () => {
    const project = await shop({}, { task: false });
    project.write({ [SHOP]: CAPPED, [SHOP_TEST]: shopTests(SUMS, TAKES_OFF, NEVER_NEGATIVE) });
    project.merge();
    project.git("revert", "--no-edit", "HEAD");
    await passes(project, ["gate.change_reverts"]);
  });
});

describe("an unrelated test already fails on main", () => {
  const BROKEN = { "test/mail.test.js": shopTests('test("sends mail", () => assert.fail("no server"));') };
  const quarantine = (project, more = {}) =>
    quarantineTest({ ...project.options, test: "sends mail", reason: "the server is down", ...more });

  test("it takes one quarantine, which stays in sight, proves nothing and ends on its day", async () => {
    const project = await shop({ ...RED, ...BROKEN });
    project.write({ [SHOP]: RIGHT });
    await project.prove("discount");
    expect((await project.gate()).checks[0].remedy).toContain("gate quarantine");
    await quarantine(project, { until: "2999-01-31" });
    await passes(project, ["acceptance.test_quarantined"]);
    expect(idsOf(await project.gate({ now: () => new Date("2999-02-01") }))).toEqual(["acceptance.quarantine_refused"]);
    await project.prove("sends mail");
    expect(idsOf(await project.gate())).toEqual(["acceptance.proof_test_not_passed"]);
    project.merge();
    expect(await project.gate()).toMatchObject({ verdict: "pass", checks: [{ id: "acceptance.test_quarantined" }] });
  });

  test("one that the change broke is refused, by the command and by the gate", async () => {
    const project = await shop({}, { task: false });
    project.write(RED);
    await expect(quarantine(project, { test: "discount" })).rejects.toMatchObject({ code: "quarantine_refused" });
    project.write({
      "_grimoire/standard/quarantine/a.json": JSON.stringify({
        test: `${SHOP_TEST} > takes the discount off`,
        reason: "flaky",
      }),
    });
    expect(idsOf(await project.ci())).toEqual(["acceptance.quarantine_refused"]);
  });

  test.each([
    [{ test: "sums" }, "quarantine_refused"],
    [{ until: "31/01/2999" }, "usage"],
    [{ until: "2020-01-31" }, "usage"],
    [{ reason: " " }, "usage"],
  ])("%j is refused", async (options, code) => {
    await expect(quarantine(await shop(BROKEN), options)).rejects.toMatchObject({ code });
  });
});

describe("the proof of a task accepted earlier", () => {
  async function accepted() {
    const project = await shop(RED);
    project.write({ [SHOP]: RIGHT });
    await project.prove("takes the discount off");
    await acceptTask({ ...project.task, by: "a reviewer" });
    project.merge();
    return project;
  }

  test("is an old test like any other: the change that drops it is refused, and no later one", async () => {
    const project = await accepted();
    project.write({ [SHOP_TEST]: shopTests(SUMS) });
    expect(idsOf(await project.ci())).toEqual(["acceptance.tests_dropped"]);
    project.merge("later");
    project.write({ "README.md": "A shop.\n" });
    await passes(project);
  });

  test("may be renamed, and stays known under its new name", async () => {
    const project = await accepted();
    project.edit(SHOP_TEST, "takes the discount off", "subtracts");
    await passes(project);
    project.merge("later");
    project.write({ "README.md": "A shop.\n" });
    await passes(project);
  });
});

test("an old test that gains an assertion is listed among the new ones", async () => {
  const project = await shop();
  const extended = SUMS.replace("assert.equal(total([1, 2], 0), 3)", "{ $&; assert.equal(total([5], 9), 0); }");
  project.write({ [SHOP]: CAPPED, [SHOP_TEST]: shopTests(extended, TAKES_OFF) });
  const name = `${SHOP_TEST} > sums the prices`;
  expect((await examineChange(project.options)).new_tests).toMatchObject([{ name, grade: "failed_before" }]);
});

test("a rewritten test is listed only as rewritten", async () => {
  const project = await shop();
  project.write({ [SHOP]: WRONG, [SHOP_TEST]: shopTests(SUMS, TAKES_OFF.replace("90", "110")) });
  const name = `${SHOP_TEST} > takes the discount off`;
  expect(await examineChange(project.options)).toMatchObject({ new_tests: [], old_tests: [{ name }] });
});
