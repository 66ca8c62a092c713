import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { verifyProfile } from "@grimoire/standard";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { idsOf } from "#testing/cart.ts";
import { RIGHT, SHOP, shop, WRONG } from "#testing/shop.ts";
import { auditProfile } from "../score/audit.ts";
import { acceptTask } from "../tasks/close.ts";
import { projectStatus } from "../tasks/status.ts";
import { runTests } from "./run-tests.ts";

const RECORD = "_grimoire-output/evidence/T-1/test-run.json";
const GATES = "_grimoire/standard/evidence-gates.yaml";
const LINT = `! grep -rn "console.log" src`;
/** Leaves a line for each of its runs, in a file that git ignores. */
const counting = (name) => `echo ${name} >> runs.log`;

const context = (checks, more = {}) => ({
  "project-context.yaml": stringify({ needs: { commands: { "test-runner": "node --test" } }, checks, ...more }),
});
const withChecks = (checks, files = {}, init = {}) =>
  shop({ ".gitignore": "runs.log\n", ...context(checks), ...files }, { task: false, ...init });
const runsOf = ({ root }) =>
  existsSync(join(root, "runs.log")) ? readFileSync(join(root, "runs.log"), "utf8").trim().split("\n") : [];
const about = ({ checks }, pattern) =>
  checks.filter(({ id }) => pattern.test(id)).map(({ id, severity }) => `${severity} ${id}`);

test("each check is run and reported by name, also after another has failed and beside red tests", async () => {
  const checks = { lint: "echo 'src/shop.js:2 bad'; exit 3", types: "true", size: "no-such-program" };
  const report = await (await withChecks(checks, { [SHOP]: WRONG })).gate();
  expect(report.check_runs).toMatchObject([
    { name: "lint", ok: false, ran: true, exit_code: 3, output_excerpt: "src/shop.js:2 bad\n" },
    { name: "types", ok: true, ran: true, exit_code: 0 },
    { name: "size", ok: false, exit_code: 127 },
  ]);
  expect(report.checks.filter(({ id }) => id === "gate.check_failed")).toMatchObject([
    { severity: "error", path: "project-context.yaml", message: "The check lint is red: it exited with 3." },
    { message: expect.stringContaining("size") },
  ]);
  expect(idsOf(report, "error")).toContain("acceptance.test_run_failed");
});

test("a check that hangs is stopped at the time limit", async () => {
  const report = await (await withChecks({ slow: "sleep 60" })).gate({ timeoutMs: 300 });
  expect(report.checks.find(({ id }) => id === "gate.check_failed").message).toContain("time limit of 0.3 s");
});

describe("a green result is reused while it is fresh", () => {
  test("and a red one is tried again, without the others", async () => {
    const project = await withChecks({ a: counting("a"), b: `${counting("b")}; false` });
    await project.gate();
    const again = await project.gate();
    expect(again.test_run.reason).toBe("fresh_run");
    expect(again.check_runs.map(({ ran }) => ran)).toEqual([false, true]);
    expect(runsOf(project)).toEqual(["a", "b", "b"]);
  });

  test("by another task, after run-tests, and by a gate that may run nothing", async () => {
    const project = await withChecks({ a: counting("a") });
    project.write({ "src/more.js": "" });
    expect(about(await project.gate({ run: false }), /check_/)).toEqual(["error gate.check_not_run"]);
    expect((await projectStatus(project.options)).next).toBe("grimoire gate");
    await project.gate();
    await runTests(project.options);
    expect((await project.gate({ run: false })).ok).toBe(true);
    await project.start("T-1");
    await project.gate();
    expect(about(await project.gate({ run: false }), /check_/)).toEqual([]);
    expect(runsOf(project)).toEqual(["a"]);
  });

  test("but not after an edit that only the tests ignore", async () => {
    const project = await withChecks({}, context({ links: counting("links") }, { tests: { ignore: ["docs"] } }));
    await project.gate();
    project.write({ "docs/a.md": "a" });
    expect(about(await project.gate({ run: false }), /check_|test_run/)).toEqual(["error gate.check_not_run"]);
    expect((await project.gate()).test_run.reason).toBe("fresh_run");
    expect(runsOf(project)).toEqual(["links", "links"]);
  });

  test("nor once a later check has changed the content", async () => {
    const project = await withChecks({
      lint: LINT,
      generate: { command: `echo console.log > src/b.js`, from: "review" },
    });
    expect((await project.gate()).ok).toBe(true);
    const report = await project.gate({ targetState: "review" });
    expect(report.check_runs).toMatchObject([{ name: "lint", ok: false }, { ok: true }]);
    expect(report.test_run.reason).toBe("executed");
  });
});

test("a result that was edited by hand is not believed", async () => {
  const project = await withChecks({ lint: "false" }, {}, { task: true });
  project.write({ "src/more.js": "" });
  await project.gate();
  const record = JSON.parse(project.read(RECORD));
  project.write({ [RECORD]: JSON.stringify({ ...record, checks: [{ ...record.checks[0], ok: true }] }) });
  expect(idsOf(await project.gate({ run: false }), "error")).toEqual(
    expect.arrayContaining(["acceptance.test_run_tampered", "gate.check_not_run"]),
  );
});

test("a check is due from its state", async () => {
  const project = await withChecks({ e2e: { command: "false", from: "review" } });
  const early = await project.gate();
  expect([early.ok, early.check_runs]).toEqual([true, undefined]);
  expect(about(await project.gate({ targetState: "review" }), /check_/)).toEqual(["error gate.check_failed"]);
  expect((await project.gate()).ok).toBe(true);
});

test.each([
  ["check:e2e", "error gate.check_failed"],
  ["e2e", "error gate.check_failed"],
  ["check:other", "error gate.check_unknown"],
])("evidence-gates.yaml may require %s", async (name, found) => {
  const transitions = [{ id: "review", from: "in_progress", to: "review", required_evidence: [name] }];
  const project = await withChecks({ e2e: { command: "false", from: "released" } });
  project.write({ [GATES]: stringify({ transitions }) });
  expect(about(await project.gate(), /check_|evidence_unknown/)).toEqual([]);
  expect(about(await project.gate({ targetState: "review" }), /check_|evidence_unknown/)).toEqual([found]);
  expect(idsOf(await verifyProfile(project.options)).includes("gates.evidence_unknown")).toBe(name === "check:other");
});

describe("a criterion that is proven by a check", () => {
  const LOUD = { [SHOP]: `${RIGHT}console.log("loaded");\n` };
  async function proven(checks, before, change) {
    const project = await withChecks(checks, before, { task: true });
    project.write(change);
    await project.prove(undefined, { check: "lint" });
    return project;
  }

  test("is proven when the check was red before, also in the pull request and in a clone's audit", async () => {
    const project = await proven({ lint: { command: LINT, from: "released" } }, LOUD, { [SHOP]: RIGHT });
    for (const report of [await project.gate(), await project.gate({ run: false }), await project.ci()]) {
      expect([idsOf(report, "error"), idsOf(report, "warning")]).toEqual([[], []]);
      expect(report.examination.proofs).toMatchObject([{ proof: "check: lint", grade: "failed_before" }]);
    }
    expect((await acceptTask({ ...project.task, by: "Reviewer" })).ok).toBe(true);
    const { tasks } = await auditProfile(project.clone().options);
    expect(tasks.find(({ id }) => id === "T-1").criteria).toMatchObject([{ verdict: "proven" }]);
  });

  test.each([
    ["was green before", { lint: LINT }, { "src/b.js": "" }],
    ["only needs its own new script", { lint: "node ./lint.js" }, { "lint.js": "" }],
    [
      "only needs its own new package script",
      { lint: "npm run lint" },
      { "lint.js": "", "package.json": '{ "type": "module", "scripts": { "lint": "node lint.js" } }' },
    ],
  ])("is named when the check %s", async (_, checks, change) => {
    const report = await (await proven(checks, {}, change)).gate();
    expect([report.ok, report.examination.proofs[0].grade]).toEqual([true, "preserved"]);
    expect(idsOf(report, "warning")).toEqual(["acceptance.check_passed_before"]);
  });

  test("is not examined when the check works in no copy", async () => {
    // It passes once, in the checkout, and leaves what makes it fail.
    const report = await (await proven({ lint: "mkdir node_modules" }, {}, { "src/b.js": "" })).gate();
    expect(report.examination.proofs).toMatchObject([{ grade: "not_examined", proven: false }]);
  });

  test("is refused while the check is red, or once it is gone", async () => {
    const project = await proven({ lint: LINT }, {}, LOUD);
    const red = await project.gate();
    expect([idsOf(red, "error"), red.examination.proofs]).toEqual([["gate.check_failed"], []]);
    project.write(context({}));
    expect(idsOf(await project.gate(), "error")).toEqual(["gate.check_unknown"]);
  });

  test("needs no test command", async () => {
    const only = { "project-context.yaml": stringify({ checks: { lint: LINT } }) };
    const project = await proven({}, { ...LOUD, ...only }, { [SHOP]: RIGHT });
    for (const report of [await project.gate(), await project.gate({ run: false }), await project.ci()]) {
      expect(report.examination.proofs).toMatchObject([{ grade: "failed_before" }]);
      expect(about(report, /check|test/)).toEqual([expect.stringContaining("acceptance.no_test_command_detected")]);
    }
    expect((await project.gate()).check_runs).toMatchObject([{ ok: true, ran: false }]);
  });

  test("may have any name", async () => {
    const project = await withChecks({ "lint src": "false" }, {}, { task: true });
    await project.prove(undefined, { check: "lint src" });
    expect((await project.gate()).examination.proofs).toEqual([]);
  });

  test("must name one that is declared", async () => {
    const project = await withChecks({ lint: LINT }, {}, { task: true });
    await expect(project.prove(undefined, { check: "lnit" })).rejects.toMatchObject({ remedy: "Choose one of: lint." });
  });
});

describe("in a pull request", () => {
  const scripts = (lint) => ({ "package.json": JSON.stringify({ type: "module", scripts: { lint } }) });

  test.each([
    ["removing one", context({}), "removes the check lint"],
    ["changing one", context({ lint: "true" }), 'changes the check lint from "npm run lint" to "true"'],
    ["putting one off", context({ lint: { command: "npm run lint", from: "released" } }), "puts the check lint off"],
    ["emptying its script", scripts("true"), 'changes the script "lint"'],
  ])("%s weakens the policy", async (_, change, said) => {
    const project = await withChecks({ lint: "npm run lint" }, scripts(LINT));
    project.write(change);
    expect((await project.ci()).checks).toMatchObject([
      { id: "gate.policy_weakened", severity: "error", message: expect.stringContaining(said) },
    ]);
  });

  test("adding one, or asking for it earlier, is free", async () => {
    const project = await withChecks({ lint: { command: LINT, from: "review" } });
    project.write(context({ lint: LINT, types: "true" }));
    const report = await project.ci();
    expect([report.checks, report.check_runs.map(({ name }) => name)]).toEqual([[], ["lint", "types"]]);
  });
});

test("a command under needs that is never run is named, until it is a check", async () => {
  const needs = { commands: { "test-runner": "node --test", lint: "true", "migration-tool": "prisma" } };
  const project = await withChecks({});
  project.write(context({}, { needs }));
  for (const report of [await project.gate(), await verifyProfile(project.options)]) {
    expect(report.checks.filter(({ id }) => id === "project.command_not_run")).toMatchObject([
      { severity: "warning", remedy: expect.stringContaining("`lint: true`") },
    ]);
  }
  project.write(context({ style: "true" }, { needs }));
  expect(about(await project.gate(), /command_not_run/)).toEqual([]);
});

test.each([
  ["checks: [lint]"],
  ["checks: { lint: { from: review } }"],
  ["checks: { lint: { command: x, from: done } }"],
])("%s is refused", async (text) => {
  const report = await (await withChecks({}, { "project-context.yaml": text })).gate();
  expect(report.checks).toContainEqual(expect.objectContaining({ severity: "error", path: "project-context.yaml" }));
});

describe("a release on production", () => {
  const release = async (checks, init) =>
    about(
      await (await withChecks(checks, {}, { profile: "production", ...init })).gate({ targetState: "released" }),
      /check_/,
    );
  const rehearsal = (command) => ({ command, from: "released" });

  test("asks for a dry run and a rollback", async () => {
    expect(await release({})).toEqual(Array(2).fill("warning gate.release_check_undeclared"));
    expect(await release({ "dry-run": "true" })).toEqual(["warning gate.release_check_undeclared"]);
    expect(await release({}, { profile: "governed" })).toEqual([]);
  });

  test("needs both green", async () => {
    expect(await release({ "dry-run": rehearsal("true"), rollback: rehearsal("false") })).toEqual([
      "error gate.check_failed",
    ]);
    expect(await release({ "dry-run": rehearsal("true"), rollback: rehearsal("true") })).toEqual([]);
  });
});
