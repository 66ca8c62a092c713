import { describe, expect, test } from "vitest";
import { idsOf, RECORD } from "#testing/cart.ts";
import { RIGHT, SHOP, SHOP_TEST, SUMS, shop, shopTests, TAKES_OFF, WRONG } from "#testing/shop.ts";
import { acceptTask, addTask, listTasks, proveCriterion } from "../index.ts";
import { testsTitled } from "./binding.ts";

const EVENTS = "_grimoire-output/evidence/T-1/events.jsonl";
const CAPPED = RIGHT.replace("return ", "return Math.max(0, ").replace("- off", "- off)");
const STOPS = 'test("stops at zero", () => assert.equal(total([1], 5), 0));';
const FIX = { [SHOP]: CAPPED, [SHOP_TEST]: shopTests(SUMS, TAKES_OFF, STOPS) };

async function withTask(acceptance, init = {}, files = {}) {
  const project = await shop(files, { task: false, ...init });
  await addTask({ ...project.options, id: "T-1", title: "Floor", acceptance, start: true });
  return project;
}

describe("every task of the change is judged", () => {
  test("also where the session's command still names none of them", async () => {
    const report = await (await shop()).gate({ taskId: "bootstrap" });
    expect(idsOf(report)).toEqual(["acceptance.criterion_unproven"]);
    expect(report.tasks).toMatchObject([{ ok: true }, { task_id: "T-1", ok: false }]);
  });

  test.each([
    ["deleted", (project) => project.remove(EVENTS), "ledger.task_unknown"],
    [
      "padded to 9 MB",
      (project) => project.edit(EVENTS, /$/, " ".repeat(9 * 2 ** 20)),
      "acceptance.criterion_unproven",
    ],
  ])("and one whose events are %s is still refused", async (_, hide, id) => {
    const project = await shop();
    hide(project);
    for (const report of [await project.gate(), await project.ci()]) expect(idsOf(report)).toContain(id);
  });

  test.each([false, true])(
    "an accepted task's test is renamed and extended, with one verdict (merged: %s)",
    async (merged) => {
      const project = await withTask(["stops at zero"]);
      project.write(FIX);
      expect((await acceptTask({ ...project.task, by: "a reviewer" })).refusals).toEqual([]);
      if (merged) project.merge();
      project.edit(
        SHOP_TEST,
        STOPS,
        'test("has a floor", () => { assert.equal(total([1], 5), 0); assert.equal(total([], 1), 0); });',
      );
      const expected = merged ? [] : ["acceptance.proof_test_not_passed"];
      for (const report of [await project.gate(), await project.ci()]) expect(idsOf(report)).toEqual(expected);
    },
  );
});

test("tasks that were squash-merged and never accepted are no longer under way", async () => {
  const project = await shop({}, { task: false });
  for (const id of ["T-1", "T-2"]) {
    project.git("checkout", "--quiet", "-b", id, "main");
    await project.start(id);
    expect((await listTasks(project.options)).current).toBe(id);
    project.commit();
    project.git("checkout", "--quiet", "main");
    project.git("merge", "--quiet", "--squash", id);
    project.commit();
    expect((await listTasks(project.options)).current).toBe("bootstrap");
  }
  project.write(FIX);
  expect(await project.gate()).toMatchObject({ verdict: "pass", checks: [] });
});

test("a task that is committed on the default branch as it goes stays under way", async () => {
  const project = await shop({}, { task: false });
  project.git("checkout", "--quiet", "main");
  await project.start("T-1");
  project.commit();
  expect(idsOf(await project.gate())).toEqual(["acceptance.criterion_unproven"]);
});

describe("a criterion with the title of a test", () => {
  test.each(["starter", "governed"])("binds itself, so a fix takes two commands on %s", async (profile) => {
    const project = await withTask(["Stops at zero."], { profile });
    project.write(FIX);
    const proven = { verdict: "pass", examination: { proofs: [{ grade: "failed_before" }], unproven: [] } };
    expect(await project.ci()).toMatchObject(proven);
    expect(await project.gate()).toMatchObject(proven);
    expect(project.read(RECORD)).toContain("stops at zero | passed");
  });

  test("binds to an old test that the change mends", async () => {
    const project = await withTask(["takes the discount off"], {}, { [SHOP]: WRONG });
    project.write({ [SHOP]: RIGHT });
    expect((await project.gate()).verdict).toBe("pass");
  });

  test("stays open where that test passes without the change, and its remedy has the flag for that", async () => {
    const project = await withTask(["sums the prices"]);
    project.write({ [SHOP]: RIGHT.replace("{", "{ console.log(off);") });
    expect((await project.gate()).checks).toMatchObject([
      { remedy: expect.stringContaining("sums the prices' --preserves") },
    ]);
  });

  test.each([
    ["tests/test_cart.py::test_stops_at_zero[5]", true],
    ["example.com/cart > TestStopsAtZero", true],
    ["cart::tests::stops_at_zero", true],
    ["CartTest > stopsAtZero()", true],
    ["cart.test.js > stops at zero, or below", false],
    ["cart.test.js > stops at zero > for coupons", false],
  ])("%s has the title: %s", (name, has) => {
    expect(testsTitled({ tests: { passed: [name] } }, "Stops at zero")).toEqual(has ? [name] : []);
  });
});

test("a remedy guesses no test, and offers a file", async () => {
  const project = await withTask(["is documented in the README"]);
  project.write(FIX);
  const remedyNow = async () => (await project.gate()).checks[0].remedy;
  expect(await remedyNow()).toMatch(/--test "<part of a test name>".* # or --proof "<path:line>"/);
  project.git("checkout", "--quiet", "--", SHOP, SHOP_TEST);
  project.write({ "README.md": "A shop." });
  expect(await remedyNow()).toMatch(/^grimoire task prove T-1 AC-001 --proof "<path:line>" --project-root \S+$/);
});

test("before any run, a criterion is only said to be bound", async () => {
  expect((await (await shop()).prove("sums")).summary).toBe("AC-001 is bound to test: sums");
});

test.each(["docs/a #2.md:1", "docs/a #2.md", "docs/a::b.md#L1"])("the proof %s is found", async (proof) => {
  const project = await shop({}, { strict: false });
  project.write({ "docs/a #2.md": "one\n", "docs/a::b.md": "one\n" });
  await proveCriterion({ ...project.task, criterion: "AC-001", proof });
  expect((await project.gate()).checks).toMatchObject([{ id: "acceptance.proof_manual" }]);
});

describe("--preserves", () => {
  test("on a regression that no test sees claims no more than that the tests pass", async () => {
    const project = await shop();
    project.write({ [SHOP]: RIGHT.replace("- off", "- Math.min(off, 10)") });
    await project.prove("sums", { preserves: true });
    const { checks } = await project.gate();
    expect(checks).toMatchObject([{ severity: "info", message: expect.stringContaining("Its tests still pass") }]);
  });

  test("on a test that touches no code is refused, even where nothing can be emptied", async () => {
    const project = await shop({}, { strict: false });
    project.write({ [SHOP_TEST]: shopTests(SUMS, TAKES_OFF, 'test("holds", () => assert.ok(true));') });
    await project.prove("holds", { preserves: true });
    expect(idsOf(await project.gate())).toEqual(["acceptance.proof_hollow"]);
  });
});

test("a task that is only filed shows no open criterion, and a note says how to start it", async () => {
  const project = await shop({}, { task: false });
  await addTask({ ...project.options, id: "T-1", title: "Later", acceptance: ["is faster"] });
  project.write(FIX);
  expect(await project.gate()).toMatchObject({
    verdict: "pass",
    checks: [{ id: "gate.nothing_owed", severity: "info", remedy: expect.stringContaining("task claim T-1") }],
    examination: { unproven: [] },
  });
});
