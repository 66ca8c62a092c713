import { publicKey } from "@grimoire/standard";
import { describe, expect, test } from "vitest";
import { BUGGY, CART, cart, idsOf, RECORD, RUN, SEAL, testCommand } from "#testing/cart.ts";
import { sandbox } from "#testing/sandbox.ts";
import { addTask, checkGate, enrolProject, excuseChange, moveTask } from "../index.ts";

const STANDARD = "_grimoire/standard";
const MANIFEST = `${STANDARD}/standard-profile.yaml`;
const waiver = (check, expiry = "2999-01-01") =>
  `waivers:\n  - {waiver_id: W-1, check_id: ${check}, approved_by: platform-team, reason: known, expires_at: ${expiry}}\n`;

async function pullRequest(options = {}) {
  const project = await cart(options);
  project.commit("base");
  project.git("checkout", "--quiet", "-b", "change");
  return { ...project, gate: (more = {}) => checkGate({ ...project.options, strict: true, base: "main", ...more }) };
}

const weakened = (report) => report.checks.filter(({ id }) => id === "gate.policy_weakened");

describe("a change cannot weaken its own gate", () => {
  const edit = (path, from, to) => (project) => project.edit(path, from, to);
  test.each([
    ["lowers the profile", edit(MANIFEST, "profile: governed", "profile: starter")],
    ["turns enforce off", edit(MANIFEST, /$/, "enforce: false\n")],
    [
      "trusts the new key",
      (project) => project.edit(MANIFEST, /$/, `trusted_keys: ["${publicKey(project.options)}"]\n`),
    ],
    ["changes the test command", (project) => project.write(testCommand("node --test test/"))],
    [
      "changes which files count as the tests'",
      (project) => project.write(testCommand("node --test", "tests: {paths: [src]}\n")),
    ],
    ['changes the script "test"', edit("package.json", "node --test", "true")],
    ['changes the script "pretest"', edit("package.json", '"test"', '"pretest": "rm test/*", "test"')],
    ["no longer requires provider_policy", edit(`${STANDARD}/evidence-gates.yaml`, ", provider_policy", "")],
    ["removes or rewrites the blocking rule", edit(`${STANDARD}/rule-packs.yaml`, "action: block", "action: warn")],
    ["removes or rewrites the blocking hook", edit(`${STANDARD}/hook-registry.yaml`, "action: block", "action: warn")],
    ["grants itself a waiver", (project) => project.write({ [`${STANDARD}/waivers.yaml`]: waiver("claims.empty") })],
    ["lowers the score's threshold", edit(`${STANDARD}/compliance-score.yaml`, "fail_below: 90", "fail_below: 9")],
    [
      "lets work go on",
      edit(`${STANDARD}/incident-registry.yaml`, "on_critical: stop", "on_critical: reduce_autonomy"),
    ],
    [
      "rewrites ledger events of T-1",
      edit("_grimoire-output/evidence/T-1/events.jsonl", "the discount test passes", "anything"),
    ],
  ])("it %s", async (change, make) => {
    const project = await pullRequest();
    await make(project);
    project.commit();
    const report = await project.gate();
    expect(weakened(report)).toContainEqual(
      expect.objectContaining({ severity: "error", message: expect.stringContaining(change) }),
    );
    expect(report.ok).toBe(false);
  });

  test("it reads another report, though it may ask for a first one", async () => {
    const project = await pullRequest({ files: testCommand("node --test", "tests: {junit: a.xml}\n") });
    project.edit("project-context.yaml", "a.xml", "b.xml");
    expect(weakened(await project.gate())[0].message).toContain("changes where the test report is read");
  });

  test("it adds a marker that another runner would win by", async () => {
    const project = await pullRequest({ files: { "project-context.yaml": "project: {name: cart}\n" } });
    project.write({ "pyproject.toml": "[project]\n" });
    expect(weakened(await project.gate())[0].message).toContain('from "npm test" to "pytest -q"');
  });

  test("a maintainer's approval makes it a warning", async () => {
    const project = await pullRequest();
    project.edit(MANIFEST, /$/, "enforce: false\n");
    const report = await project.gate({ allowPolicyChange: true });
    expect(weakened(report)).toMatchObject([{ severity: "warning" }]);
    expect(report.ok).toBe(true);
  });

  test("the base's waivers apply, not the change's, and an expired one waives nothing", async () => {
    const claims = async (project) =>
      (await project.gate({ targetState: "review" })).checks.find(({ id }) => id === "claims.empty");
    const granting = await pullRequest();
    granting.write({ [`${STANDARD}/waivers.yaml`]: waiver("claims.empty") });
    expect((await claims(granting)).severity).toBe("error");

    const granted = await pullRequest({ files: { [`${STANDARD}/waivers.yaml`]: waiver("claims.empty") } });
    expect(await claims(granted)).toMatchObject({ severity: "info", waived: { waiver_id: "W-1" } });
    const expired = await pullRequest({
      files: { [`${STANDARD}/waivers.yaml`]: waiver("claims.empty", "2020-01-01") },
    });
    expect((await claims(expired)).severity).toBe("error");
  });
});

test("every task that the change touches is gated on one new run, also on a detached merge commit", async () => {
  const project = await pullRequest();
  await addTask({ ...project.options, id: "T-2", title: "Second", acceptance: ["tests pass"], start: true });
  await addTask({ ...project.options, id: "T-3", title: "Third", acceptance: ["tests pass"] });
  await project.strict({ taskId: "T-2" });
  project.edit(RECORD.replace("T-1", "T-2"), "to verify |", "passed |");
  project.commit();
  project.git("checkout", "--quiet", "--detach", "main");
  project.git("merge", "--quiet", "--no-ff", "--no-edit", "change");

  const report = await project.gate();
  expect(report.tasks).toEqual([
    { task_id: "T-2", state: "in_progress", ok: false },
    { task_id: "T-3", state: "proposed", ok: true },
  ]);
  expect(report.test_run.ran).toBe(true);
  expect(idsOf(report)).toEqual(["acceptance.passed_without_evidence"]);
});

test("blocking the task does not spare the change its tests", async () => {
  const project = await pullRequest();
  project.write({ "src/cart.js": BUGGY });
  await moveTask({ ...project.task, to: "blocked", reason: "too hard" });
  expect(idsOf(await project.gate())).toEqual(["acceptance.test_run_failed"]);
});

test("a stricter policy, a base that moved on, and the change that enrols are no weakening", async () => {
  const project = await pullRequest({ profile: "orchestrated" });
  project.git("checkout", "--quiet", "main");
  project.edit(MANIFEST, /$/, "enforce: true\n");
  project.commit();
  project.git("checkout", "--quiet", "change");
  project.edit("package.json", '"test"', '"lint": "true", "test"');
  expect((await project.gate()).ok).toBe(true);
  await enrolProject({ ...project.options, profile: "production" });
  expect((await project.gate()).ok).toBe(true);

  const first = sandbox(CART, { git: true });
  await enrolProject({ ...first.options, profile: "governed" });
  expect((await checkGate({ ...first.options, base: "HEAD" })).ok).toBe(true);
});

test("a base that git does not have cannot be evaluated", async () => {
  await expect((await pullRequest()).gate({ base: "--all" })).rejects.toMatchObject({ code: "unknown_base" });
});

test("a change that deletes the records is still held to the base's tests, and its reasons are shown", async () => {
  const project = await cart();
  await project.strict();
  project.commit("base");
  for (const path of [RUN, SEAL, "_grimoire-output/events"]) project.remove(path);
  project.write({ "test/cart.test.js": "" });
  const gate = () => checkGate({ ...project.options, base: "HEAD" });
  expect(idsOf(await gate())).toContain("acceptance.tests_dropped");
  await excuseChange({ ...project.options, reason: "flaky" });
  expect(idsOf(await gate(), "warning")).toContain("acceptance.tests_dropped");
});
