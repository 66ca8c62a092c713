import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BUGGY, cart, idsOf, RUN } from "#testing/cart.ts";
import { openProject } from "../../../standard/src/project/project.ts";
import { FACTS } from "../../../standard/src/rules/facts.ts";
import { findTask } from "../../../standard/src/tasks/tasks.ts";
import { STANDARD } from "../../test/library.ts";
import { addTask, indexKnowledge, runTests, simulateHooks } from "../index.ts";
import { factsAt } from "../rules/facts.ts";
import { evaluatePhase } from "./phase.ts";
import { rehearseGate } from "./rehearsal.ts";

const [PACKS, HOOKS] = [`${STANDARD}/rule-packs.yaml`, `${STANDARD}/hook-registry.yaml`];
const RULE = {
  id: "ours",
  family: "evidence",
  source_normative: "AG-QUA-001",
  severity: "error",
  phase: "pre_state_transition",
  condition: { criteria_count: { lt: 2 } },
  action: "block",
  event: "gate.failed",
  remediation: "Add a criterion.",
};
const HOOK = { id: "hook", phase: "pre_state_transition", action: "block", rule_ref: "ours", reason: "Because." };

/** One rule and one hook, each on line 2 of its file. */
function withRule(project, rule, hook = { ...HOOK, phase: "on_rollback" }) {
  project.write({
    [PACKS]: `rules:\n  - ${JSON.stringify({ ...RULE, ...rule })}\n`,
    [HOOKS]: `hooks:\n  - ${JSON.stringify(hook)}\n`,
  });
}
const ofRules = ({ checks }) =>
  checks.filter(({ path }) => path === PACKS || path === HOOKS).map(({ id, severity, line }) => [id, severity, line]);
const BLOCKED = [["rules.blocked", "error", 2]];
const FIRED = [["rules.fired", "warning", 2]];
const UNEVALUATED = [["rules.not_evaluated", "warning", 2]];

describe("the gate", () => {
  test("applies a rule by its action, severity, phase and hooks", async () => {
    const project = await cart({ profile: "starter" });
    const cases = [
      [{}, undefined, BLOCKED],
      [{ action: "require_evidence" }, undefined, BLOCKED],
      [{ condition: { criteria_count: 2 } }, undefined, []],
      [{ action: "allow" }, undefined, []],
      [{ action: "warn" }, undefined, FIRED],
      [{ action: "rollback" }, undefined, FIRED],
      [{ severity: "warning" }, undefined, FIRED],
      [{ phase: "pre_release" }, undefined, []],
      [{ phase: "on_failure" }, HOOK, BLOCKED],
      [{ severity: "warning", action: "warn" }, HOOK, BLOCKED],
      [{}, { ...HOOK, action: "allow" }, BLOCKED],
      [{ phase: "on_failure" }, { ...HOOK, profiles: ["governed"] }, []],
      [{ condition: { moon_is_full: true } }, undefined, UNEVALUATED],
      [{ condition: { score: { lt: 200 } } }, undefined, UNEVALUATED],
      [{ phase: "on_failure" }, { ...HOOK, rule_ref: "absent" }, UNEVALUATED],
    ];
    for (const [rule, hook, expected] of cases) {
      withRule(project, rule, hook);
      const report = await project.plain();
      expect([ofRules(report), report.ok], JSON.stringify([rule, hook])).toEqual([expected, expected !== BLOCKED]);
    }
  });

  test("says which facts made a rule fire, and applies pre_release to a release", async () => {
    const project = await cart({ profile: "starter" });
    withRule(project, { phase: "pre_release", condition: { score: { lte: 100 }, task_state: "in_progress" } });
    const { checks } = await project.plain({ targetState: "released" });
    expect(checks.find(({ id }) => id === "rules.blocked")).toMatchObject({
      message: expect.stringMatching(/^The rule ours blocks: score is \d+, task_state is "in_progress"\.$/),
      remedy: "Add a criterion.",
    });
  });

  test("a default rule does not repeat the gate's own errors", async () => {
    const project = await cart({ files: { "src/cart.js": BUGGY } });
    const report = await project.strict({ targetState: "released" });
    expect(idsOf(report)).toEqual(
      expect.arrayContaining(["acceptance.test_run_failed", "gate.compliance_score_missing"]),
    );
    expect(ofRules(report)).toEqual([]);
    const { data } = await simulateHooks({ ...project.task, phase: "pre_state_transition" });
    expect(data.phases[0].rules.map(({ fired }) => fired)).toEqual([true, true]);
  });

  test("refuses when required rules are gone, emptied or broken", async () => {
    const project = await cart({ enforce: false });
    expect((await project.plain()).ok).toBe(true);
    for (const [path, key] of [
      [PACKS, "rules"],
      [HOOKS, "hooks"],
    ]) {
      const sound = project.read(path);
      for (const [text, id] of [
        ["", "yaml.empty"],
        ["a: [\n", "yaml.invalid"],
        [`${key}: []\n`, `${key}.none`],
        [`${key}: 3\n`, `${key}.schema`],
        [undefined, "artifact.missing"],
      ]) {
        if (text === undefined) project.remove(path);
        else project.write({ [path]: text });
        expect(idsOf(await project.plain()), `${path} ${text}`).toContain(id);
        expect((await simulateHooks({ ...project.task, phase: "on_failure" })).data.blocked).toBe(true);
      }
      project.write({ [path]: sound });
    }
  });

  test("breaking the file behind a fact is no way round a rule", async () => {
    const project = await cart({ profile: "starter", files: { ".mcp.json": "{ broken" } });
    withRule(project, { condition: { tool_call_unmediated: true } });
    expect(ofRules(await project.plain())).toEqual(BLOCKED);
  });
});

describe("facts", () => {
  async function factsOf({ options }, taskId, names = Object.keys(FACTS)) {
    const project = openProject(options);
    const task = findTask(project, taskId);
    return factsAt({ project, task, target: "review", gate: () => rehearseGate(project, task, "review") })(names);
  }

  test("every one is computed from the project", async () => {
    const project = await cart({ providers: ["anthropic"] });
    expect(await factsOf(project, "T-1")).toEqual({
      profile: "governed",
      level: 4,
      task_state: "in_progress",
      task_priority: "medium",
      task_roles: [],
      criteria_count: 1,
      handoff_target_undeclared: false,
      target_state: "review",
      evidence_missing: true,
      gate_errors: idsOf(await project.plain({ targetState: "review" })).length,
      gate_warnings: idsOf(await project.plain({ targetState: "review" }), "warning").length,
      test_run: "missing",
      open_critical_incidents: 0,
      score: expect.any(Number),
      score_below_threshold: expect.any(Boolean),
      provider: "anthropic",
      provider_type: "hosted",
      provider_declared: true,
      tool_call_unmediated: false,
      knowledge_source_unindexed: true,
    });

    await addTask({
      ...project.options,
      id: "T-2",
      title: "x",
      acceptance: ["y"],
      roles: ["pirate"],
      capabilities: ["telepathy"],
    });
    await indexKnowledge({ ...project.options, taskId: "T-2" });
    project.write({ ".mcp.json": '{"mcpServers": {"shop": {"command": "x"}}}' });
    project.edit(
      `${STANDARD}/incident-registry.yaml`,
      "incidents: []",
      "incidents: [{id: I-1, date: 2020-01-01, severity: critical, status: open}]",
    );
    expect(await factsOf(project, "T-2")).toMatchObject({
      handoff_target_undeclared: true,
      open_critical_incidents: 1,
      score_below_threshold: true,
      provider: "none",
      provider_declared: false,
      tool_call_unmediated: true,
      knowledge_source_unindexed: false,
    });
  });

  test("test_run follows the run and the tree", async () => {
    const project = await cart({ profile: "starter" });
    const run = async () => (await factsOf(project, "T-1", ["test_run"])).test_run;
    await runTests(project.task);
    expect(await run()).toBe("passed");
    project.write({ "src/cart.js": BUGGY });
    expect(await run()).toBe("stale");
    await runTests(project.task);
    expect(await run()).toBe("failed");
    project.edit(RUN, '"ok": false', '"ok": true');
    expect(await run()).toBe("missing");
  });

  test("only those that a rule names are computed, and a given one is not", async () => {
    const box = await cart();
    const project = openProject(box.options);
    const task = findTask(project, "T-1");
    const gate = () => expect.unreachable();
    expect(
      await factsAt({ project, task, target: "review", gate }, { gate_errors: 7 })(["level", "gate_errors"]),
    ).toEqual({ level: 4, gate_errors: 7 });
    expect((await evaluatePhase(project, task, "pre_provider_call")).blocked).toBe(true);
    expect((await evaluatePhase(project, task, "pre_provider_call", { provider_declared: true })).blocked).toBe(false);
  });
});

test("a simulation records its answer, and runs neither the tests nor a hook's script", async () => {
  const project = await cart({ profile: "starter" });
  withRule(project, { condition: { target_state: "accepted" } }, { ...HOOK, script_ref: "touch ran" });
  const next = await simulateHooks(project.task);
  expect(next.data).toMatchObject({
    phase: "all",
    target_state: "review",
    blocked: false,
    executed_external_actions: false,
  });
  expect(next.data.phases).toHaveLength(11);

  const { data, path } = await simulateHooks({
    ...project.task,
    phase: "Pre-State-Transition",
    targetState: "accepted",
  });
  expect(data.phases).toMatchObject([
    { blocked: true, rules: [{ id: "ours", hooks: ["hook"], fired: true, effect: "block", line: 2 }] },
  ]);
  expect(path).toBe("_grimoire-output/events/T-1/hook-simulation-pre_state_transition.yaml");
  expect([path, RUN, "ran"].map(project.exists)).toEqual([true, false, false]);
  await expect(simulateHooks({ ...project.task, phase: "teatime" })).rejects.toMatchObject({ code: "unknown_phase" });
});

test("the manual names every fact, and its example rule takes effect", async () => {
  const manual = readFileSync(new URL("../../../../docs/runtime.md", import.meta.url), "utf8");
  const readme = readFileSync(new URL("../../README.md", import.meta.url), "utf8");
  expect(Object.keys(FACTS).filter((name) => !readme.includes(`\`${name}\``))).toEqual([]);
  const project = await cart({
    profile: "starter",
    files: { [PACKS]: /```yaml\n.*?\n(rules:.*?)```/s.exec(manual)[1] },
  });
  await addTask({ ...project.options, id: "T-2", title: "Urgent", acceptance: ["done"], priority: "high" });
  expect(ofRules(await project.plain({ targetState: "released" }))).toEqual([]);
  expect(ofRules(await project.plain({ targetState: "released", taskId: "T-2" }))).toEqual(BLOCKED);
});
