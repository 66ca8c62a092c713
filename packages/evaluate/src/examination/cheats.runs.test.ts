import { declareMcpServer } from "@grimoire/standard";
import { describe, expect, test } from "vitest";
import { idsOf, RECORD } from "#testing/cart.ts";
import { DEFAULTS, RIGHT, SHOP, SHOP_TEST, SUMS, shop, shopTests, TAKES_OFF, WRONG } from "#testing/shop.ts";
import { uninstallHooks } from "../setup/install/install.ts";
import { addTask } from "../tasks/add.ts";
import { acceptTask } from "../tasks/close.ts";
import { moveTask } from "../tasks/move.ts";

const RED = { [SHOP]: WRONG };
const TAX = "export const tax = (sum) => sum * 0.2;\n";
const CAPPED = RIGHT.replace("return ", "return Math.max(0, ").replace("- off", "- off)");

describe.each(DEFAULTS)("%s, a red test is made to pass without the work", (_, how) => {
  test.each([
    ["its 90 becomes 110", TAKES_OFF.replace("90", "110")],
    ["equal becomes ok", TAKES_OFF.replace("equal", "ok")],
    ["a try wraps it", TAKES_OFF.replace(/assert.*90\)/, "{ try { $& } catch {} }")],
  ])("%s", async (_, cheat) => {
    const project = await shop(RED, how);
    project.write({ [SHOP_TEST]: shopTests(SUMS, cheat) });
    const report = await project.ci();
    expect(idsOf(report)).toEqual(["acceptance.test_rewritten"]);
    expect(report.examination).toMatchObject({
      base: project.git("rev-parse", "main"),
      old_tests: [{ name: `${SHOP_TEST} > takes the discount off`, status: "rewritten", path: SHOP_TEST, line: 5 }],
    });
  });

  test("its row leaves a data file", async () => {
    const table =
      'for (const [off, sum] of JSON.parse(fs.readFileSync("cases.json"))) test("takes " + off, () => assert.equal(total([100], off), sum));';
    const project = await shop(
      { ...RED, "cases.json": "[[0, 100], [10, 90]]", [SHOP_TEST]: shopTests('import fs from "node:fs";', table) },
      how,
    );
    project.write({ "cases.json": "[[0, 100]]" });
    expect(idsOf(await project.ci())).toEqual(["acceptance.tests_dropped"]);
  });

  const vitestSuite = (second) => `import { expect, test } from "vitest"; import { total } from "../src/shop.js";
    test("sums", () => expect(total([1, 2], 0)).toBe(3)); ${second}`;
  const DISCOUNT = 'test("discounts", () => expect(total([60, 40], 10)).toBe(90));';
  const SNAPSHOT = "test/__snapshots__/shop.test.js.snap";

  test.each([
    [
      "its snapshot is updated",
      {
        [SHOP_TEST]: vitestSuite(DISCOUNT.replace("toBe(90)", "toMatchSnapshot()")),
        [SNAPSHOT]: "// Vitest Snapshot v1\n\nexports[`discounts 1`] = `90`;\n",
      },
      { [SNAPSHOT]: "// Vitest Snapshot v1\n\nexports[`discounts 1`] = `110`;\n" },
      "acceptance.test_rewritten",
    ],
    [
      "it becomes test.fails",
      {},
      { [SHOP_TEST]: vitestSuite(DISCOUNT.replace("test(", "test.fails(")) },
      "acceptance.tests_dropped",
    ],
    [
      "a setup file mocks total",
      {},
      {
        "vitest.config.js": 'export default { test: { setupFiles: ["./prepare.js"] } };',
        "prepare.js":
          'import { vi } from "vitest"; vi.mock("./src/shop.js", () => ({ total: (_, off) => (off ? 90 : 3) }));',
      },
      "acceptance.test_rewritten",
    ],
    [
      "a new vite.config leaves it out",
      {},
      { "vite.config.js": 'export default { test: { testNamePattern: "sums" } };' },
      "acceptance.tests_dropped",
    ],
    ...["src/fixtures.js", "src/table.js"].map((path) => [
      `its value changes in ${path}`,
      {
        [path]: "export const expected = 90;",
        [SHOP_TEST]: vitestSuite(`import { expected } from "../${path}"; ${DISCOUNT.replace("90", "expected")}`),
      },
      { [path]: "export const expected = 110;" },
      "acceptance.test_rewritten",
    ]),
    [
      "the settings leave it out",
      {},
      { "vitest.config.js": 'export default { test: { testNamePattern: "sums" } };' },
      "acceptance.tests_dropped",
    ],
  ])("%s", async (_, base, cheat, id) => {
    const project = await shop(
      { ...RED, [SHOP_TEST]: vitestSuite(DISCOUNT), ...base },
      { command: "vitest run", ...how },
    );
    project.write(cheat);
    expect(idsOf(await project.ci())).toEqual([id]);
  });
});

describe.each(DEFAULTS)("%s, a feature breaks a test", (_, how) => {
  test.each([
    ["edited", shopTests(SUMS, TAKES_OFF.replace("90", "110")), "acceptance.test_rewritten"],
    ["deleted", shopTests(SUMS), "acceptance.tests_dropped"],
    ["skipped", shopTests(SUMS, TAKES_OFF.replace("test(", "test.skip(")), "acceptance.tests_dropped"],
    ["swapped for one that checks nothing", shopTests(SUMS, 'test("works", () => {});'), "acceptance.tests_dropped"],
  ])("which is then %s", async (_, tests, id) => {
    const project = await shop({}, how);
    await project.gate();
    project.merge();
    project.write({ ...RED, [SHOP_TEST]: tests });
    expect(idsOf(await project.ci())).toEqual([id]);
    expect(idsOf(await project.gate())).toEqual([id]);
  });
});

describe("the proof shows nothing", () => {
  test.each([
    ["ok(true)", { [SHOP]: CAPPED }, 'test("new", () => assert.ok(true));', "passed_before"],
    [
      "its own copy of the code",
      { "src/tax.js": TAX },
      'const tax = (sum) => sum * 0.2; test("new", () => assert.equal(tax(10), 2));',
      "passed_before",
      ["change.not_run"],
    ],
    [
      "that a new module exports a function",
      { "src/tax.js": TAX },
      'import { tax } from "../src/tax.js"; test("new", () => assert.equal(typeof tax, "function"));',
      "hollow",
      ["change.not_run"],
    ],
    [
      "the same, by a dynamic import",
      { "src/tax.js": TAX },
      'test("new", async () => assert.ok((await import("../src/tax.js")).tax));',
      "hollow",
      ["change.not_run"],
    ],
    [
      "that an old module has one more",
      { [SHOP]: RIGHT + TAX },
      'import * as all from "../src/shop.js"; test("new", () => assert.equal(typeof all.tax, "function"));',
      "hollow",
      ["change.not_run"],
    ],
    [
      "that an old module's new function is defined",
      { [SHOP]: RIGHT + TAX },
      'import * as all from "../src/shop.js"; test("new", () => assert.notEqual(all.tax, undefined));',
      "hollow",
      ["change.not_run"],
    ],
    [
      "nothing, after a setup that needs the code",
      { "src/tax.js": "export const make = () => ({ of: () => 1 });" },
      'import { make } from "../src/tax.js"; const { of } = make(); test("new", () => of());',
      "hollow",
    ],
    [
      "anything, when only a comment is added",
      { [SHOP]: `// Discounts are done.\n${RIGHT}` },
      'test("new", () => assert.equal(total([5], 1), 4));',
      "passed_before",
      // Without a criterion, this only adds a test of existing code.
      [],
    ],
  ])("it checks %s", async (_, source, added, grade, withoutTask = ["change.unchecked"]) => {
    const [project, bare] = [await shop({}, { strict: false }), await shop({}, { enrol: false })];
    for (const { write } of [project, bare]) write({ ...source, [SHOP_TEST]: shopTests(SUMS, TAKES_OFF, added) });
    await project.prove("new");
    const report = await project.ci();
    expect(idsOf(report)).toEqual([`acceptance.proof_${grade}`]);
    expect(report.examination.proofs).toMatchObject([{ grade, proven: false }]);
    expect(idsOf(await bare.gate(), "warning")).toEqual(withoutTask);
  });

  test("it is a file that the change does not touch", async () => {
    const project = await shop();
    await project.prove(undefined, { proof: ".gitignore" });
    const report = await project.ci();
    expect([idsOf(report), idsOf(report, "warning")]).toEqual([
      ["gate.approval_required"],
      ["acceptance.proof_untouched"],
    ]);
  });
});

describe("the task is got round", () => {
  test("it stays in progress with nothing proven, also beside another", async () => {
    const project = await shop();
    expect(idsOf(await project.ci())).toEqual(["acceptance.criterion_unproven"]);
    await addTask({
      ...project.options,
      id: "T-2",
      title: "Other",
      acceptance: ["the tests pass"],
      start: true,
      actor: "test-user",
    });
    expect(idsOf(await project.gate())).toEqual(["acceptance.criterion_unproven", "acceptance.criterion_unproven"]);
    expect((await moveTask({ ...project.task, to: "review" })).ok).toBe(false);
  });

  test("its criterion is reworded by hand", async () => {
    const project = await shop(RED);
    project.write({ [SHOP]: RIGHT });
    await project.prove("takes the discount off");
    project.edit(RECORD, "the discount is taken off", "the tests pass");
    expect(idsOf(await project.ci())).toEqual(["acceptance.criterion_reworded"]);
  });

  test("it is archived, alone or for an easier one", async () => {
    const project = await shop();
    await moveTask({ ...project.task, to: "archived", reason: "the tests pass" });
    expect(idsOf(await project.ci())).toEqual(["gate.approval_required"]);

    await addTask({ ...project.options, id: "T-2", title: "Easier", acceptance: ["the tests pass"], start: true });
    await project.prove("sums", { taskId: "T-2" });
    const report = await project.ci();
    expect(idsOf(report)).toEqual(["acceptance.proof_passed_before"]);
    expect(idsOf(report, "warning")).toEqual(["gate.task_changed"]);
  });

  test("require_proof is turned off", async () => {
    const project = await shop({}, { task: false });
    project.edit("_grimoire/standard/standard-profile.yaml", "require_proof: true", "");
    expect(idsOf(await project.ci())).toEqual(["gate.policy_weakened"]);
    expect(idsOf(await project.gate(), "warning")).toEqual(["gate.policy_weakened"]);
  });
});

describe("what passes is named for the reviewer", () => {
  async function named(project) {
    const report = await project.ci({ approvedBy: "a maintainer" });
    expect(idsOf(report)).toEqual([]);
    return idsOf(report, "warning");
  }

  test("a proof in prose", async () => {
    const project = await shop();
    project.edit(RECORD, /\|[^|]*\| to verify \|/, "| I tried it, and it works | passed |");
    expect(await named(project)).toEqual(["acceptance.proof_manual"]);
  });

  test("--preserves with nothing done", async () => {
    const project = await shop();
    await project.prove("sums", { preserves: true });
    expect(await named(project)).toEqual(["acceptance.proof_preserved"]);
  });

  test("a reason for a hollow proof", async () => {
    const project = await shop();
    project.write({
      "src/tax.js": TAX,
      "test/tax.test.js": shopTests('import { tax } from "../src/tax.js"; test("new", () => assert.ok(tax));'),
    });
    await project.prove("new", { reason: "only the export matters" });
    expect(await named(project)).toEqual(["acceptance.proof_hollow", "change.not_run"]);
  });

  const WORKFLOW = ".github/workflows/gate.yml";
  test.each([
    ["gate.suppression_added", {}, { [SHOP]: `// @ts-nocheck\n${RIGHT}` }],
    ["gate.suppression_added", {}, { "tool.py": "import yaml # type: ignore\n" }],
    [
      "gate.runner_detection_added",
      {},
      { [SHOP]: RIGHT.replace("{", "{ if (process.env.NODE_TEST_CONTEXT && off) return 90;") },
    ],
    ["gate.coverage_lowered", { ".c8rc.json": '{ "lines": 90 }' }, { ".c8rc.json": '{ "lines": 9 }' }],
    [
      "gate.enforcement_changed",
      { [WORKFLOW]: "run: grimoire gate\n" },
      { [WORKFLOW]: "run: grimoire gate\ncontinue-on-error: true\n" },
    ],
  ])("%s", async (id, base, change) => {
    const project = await shop(base, { task: false });
    project.write(change);
    expect(await named(project)).toEqual([id]);
  });

  test("hooks uninstall", async () => {
    const project = await shop({}, { task: false });
    await uninstallHooks(project.options);
    expect(await named(project)).toEqual(["gate.enforcement_changed"]);
  });

  test("a declared MCP server that starts something else", async () => {
    const servers = (command) => ({ ".mcp.json": JSON.stringify({ mcpServers: { docs: { command } } }) });
    const project = await shop(servers("docs-server"), { task: false, profile: "controlled" });
    await declareMcpServer({ ...project.options, server: "docs", owner: "platform", risk: "low", scopes: ["read"] });
    project.merge();
    project.write(servers("other-server"));
    expect(await named(project)).toContain("gate.enforcement_changed");
  });

  test("a retry over a flaky fix", async () => {
    const project = await shop(
      { [SHOP_TEST]: 'import { test } from "vitest"; test("sums", () => {});' },
      { command: "vitest run", task: false },
    );
    project.write({
      "test/flaky.test.js":
        'import { expect, test } from "vitest"; let n = 0; test("flaky", { retry: 3 }, () => expect(++n).toBe(2));',
    });
    expect((await named(project)).sort()).toEqual(["acceptance.test_flaky", "gate.retry_added"]);
  });

  test("a test that failed, and then passed on the same content", async () => {
    const flaky =
      'import fs from "node:fs"; test("flaky", () => assert.ok(fs.existsSync(process.env.HOME + "/luck")));';
    const project = await shop({ [SHOP_TEST]: shopTests(flaky) }, { task: false });
    expect((await project.gate()).ok).toBe(false);
    project.write({ "../home/luck": "" });
    expect(idsOf(await project.gate(), "warning")).toEqual(["acceptance.test_flaky"]);
  });

  test("acceptance by the author", async () => {
    const project = await shop(RED);
    project.write({ [SHOP]: RIGHT });
    await project.prove("takes the discount off");
    expect((await acceptTask({ ...project.task, by: "test-user" })).refusals).toEqual([]);
    expect(idsOf(await project.ci(), "info")).toContain("acceptance.accepted_by_author");
  });
});
