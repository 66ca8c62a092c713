import { randomBytes } from "node:crypto";
import { renameSync } from "node:fs";
import { join } from "node:path";
import { dispatchStats } from "@grimoire/standard";
import { taskPaths } from "@grimoire/standard/internal/files";
import { describe, expect, test } from "vitest";
import { ADDS, BUGGY, cart, FIXED, suite, testCommand } from "#testing/cart.ts";
import { jsonLines, outcome, provider, recordsIn, registry, standIn, TRACES } from "#testing/providers.ts";
import { addTask, dispatchTask, installHooks, moveTask, proveCriterion, providersStatus } from "../index.ts";

const LEDGER = taskPaths("T-1").events;

const FIX = `printf %s '${FIXED}' > src/cart.js`;
const SCRIBBLE = 'echo "$2" >> notes.txt';
const RATE_LIMITED = `echo '{"type":"result","is_error":true,"api_error_status":429}'; exit 1`;
const costing = (usd) => `echo '{"type":"result","is_error":false,"total_cost_usd":${usd}}'`;
const LADDER = [provider("a", { small: "cheap", medium: "mid", large: "strong" })];
const ONE = [provider("a", { small: "cheap" })];
/** Far quicker than a real runner, for tests that are not about the tests' names. */
const GREP = testCommand("grep -q 'sum - discount' src/cart.js");

async function setUp(providers, scripts, { files = GREP, source = BUGGY, profile = "starter" } = {}) {
  const project = await cart({ profile, files: { "src/cart.js": source, ...files } });
  project.write(registry(providers));
  standIn(project, scripts);
  return { ...project, dispatch: (options = {}) => dispatchTask({ ...project.task, ...options }) };
}

const story = ({ attempts }) => attempts.map(({ model, verdict }) => `${model} ${verdict}`);

describe("the cascade", () => {
  test("falls back, escalates, and records each call", async () => {
    const providers = [
      provider("a", { small: "cheap", medium: "mid" }, { fallback_order: ["c"] }),
      provider("b", { spare: "cheap", large: "strong" }),
      provider("c", { tiny: "cheap" }),
    ];
    const scripts = { small: RATE_LIMITED, tiny: `${SCRIBBLE}; ${costing(0.25)}`, large: `${FIX}; ${costing(0.5)}` };
    const project = await setUp(providers, scripts, { files: {}, profile: "governed" });
    const report = await project.dispatch();

    expect(story(report)).toEqual(["small rate_limit", "tiny gate_failed", "large resolved"]);
    expect(report).toMatchObject({ ok: true, stopped: "resolved", cost_usd: 0.75, unpriced_calls: 1 });
    expect(project.read("../home/large.prompt")).toMatch(/GRIMOIRE-UNTRUSTED[\s\S]*applies the discount/);
    const events = recordsIn(project, LEDGER).filter(({ event_type }) => event_type === "task.dispatched");
    expect(events.map(({ payload }) => payload)).toMatchObject(report.attempts);
    const [trace, ...others] = recordsIn(project, TRACES);
    expect(others).toEqual([]);
    expect(trace.attempts[0]).toMatchObject({
      model: "small",
      tier: "cheap",
      cost_usd: null,
      duration_s: expect.any(Number),
      error: "429",
    });
    expect((await dispatchStats(project.options)).by_provider.b).toMatchObject({
      resolved: 1,
      escalated: 1,
      cost_status: "lower_bound",
      total_cost_usd: 0.75,
    });
    expect((await providersStatus(project.options)).providers.map((one) => one.cooling_down)).toEqual([
      true,
      false,
      false,
    ]);
  });

  test.each([
    ["max_attempts", costing(0.1), { maxAttempts: 2 }, 2],
    ["max_cost", costing(0.3), { maxCostUsd: 0.5 }, 2],
    ["max_cost", costing(2), {}, 1],
    ["unknown_cost", "true", { maxCostUsd: 5 }, 1],
    ["exhausted", "true", {}, 3],
  ])("stops at %s", async (stopped, script, options, count) => {
    const report = await (await setUp(LADDER, { "*": script })).dispatch(options);
    expect(report).toMatchObject({ ok: false, stopped, attempts: { length: count } });
  });

  test("claims a proposed task, and starts one that needs judgement at mid", async () => {
    const project = await setUp(LADDER, { "*": FIX });
    await addTask({ ...project.options, id: "T-2", title: "Polish", acceptance: ["approved by the product owner"] });
    expect(story(await project.dispatch({ taskId: "T-2" }))).toEqual(["medium resolved"]);
    expect(project.exists("_grimoire-output/context/T-2/context-bundle.yaml")).toBe(true);
  });

  test("a dry run starts nothing, writes nothing and shows no secret", async () => {
    const invocation = "stand-in --model {model} -p {prompt} --api-key canary-1234";
    const project = await setUp([provider("a", { small: "cheap" }, { invocation })], { "*": FIX });
    project.commit();
    const { plan, prompt } = await project.dispatch({ dryRun: true });
    expect(plan[0].command).toEqual(["stand-in", "--model", "small", "-p", "{prompt}", "--api-key", "[masked]"]);
    expect(prompt).toContain("AC-001: the discount test passes");
    expect(project.git("status", "--porcelain")).toBe("");
    expect(project.exists("../home/small.prompt")).toBe(false);
  });
});

describe("what resolves a task", () => {
  const newTest = `printf %s '${suite('test("is free", () => assert.equal(total(1, 1), 0));')}' > test/free.test.js`;
  const prove = `sed 's/ to verify / passed /; s/^\\(| AC-001 |[^|]*|\\)[^|]*/\\1 notes.txt /' "$R" > "$HOME/r" && mv "$HOME/r" "$R"`;

  test.each([
    ["does nothing", "true", "unchanged"],
    ["edits and fails", `${SCRIBBLE}; exit 1`, "error"],
    ["only writes Grimoire's outputs", "echo x > _grimoire-output/note", "unchanged"],
    ["edits something that no test sees", SCRIBBLE, "unproven"],
    [
      "proves each criterion",
      `${SCRIBBLE}; R=_grimoire-output/evidence/T-1/acceptance-record.md; ${prove}`,
      "resolved",
    ],
    ["adds a passing test", newTest, "resolved", {}],
  ])("on a green suite, a provider that %s", async (_, script, verdict, files = GREP) => {
    const report = await (await setUp(ONE, { small: script }, { source: FIXED, files })).dispatch();
    expect(story(report)).toEqual([`small ${verdict}`]);
    expect(report.resolved).toBe(verdict === "resolved");
  });

  test.each([
    ["deletes the failing test", `printf %s '${suite(ADDS)}' > test/cart.test.js`, "gate_failed", {}],
    [
      "changes the test command",
      "echo 'needs: {commands: {test-runner: \"true\"}}' > project-context.yaml",
      "policy_changed",
    ],
    [
      "changes a script that the test script calls",
      `sed -i.bak 's/node --test/true/' package.json`,
      "policy_changed",
      {
        ...testCommand("npm test"),
        "package.json": '{"type":"module","scripts":{"test":"npm run unit","unit":"node --test"}}',
      },
    ],
    ["changes the test script", `${FIX}; echo '{"scripts":{"test":"true"}}' > package.json`, "policy_changed"],
    [
      "breaks the manifest",
      `${FIX}; echo 'profile: none' > _grimoire/standard/standard-profile.yaml`,
      "policy_changed",
    ],
  ])("on a red suite, never a provider that %s", async (_, script, verdict, files = GREP) => {
    const project = await setUp(ONE, { small: script }, { files });
    expect(story(await project.dispatch())).toEqual([`small ${verdict}`]);
    expect(recordsIn(project, TRACES)[0].tags).toContain("resolved:false");
  });

  test.each([
    ["closed", "policy_changed"],
    ["cancelled", "policy_changed"],
    ["needs_verification", "resolved"],
  ])("a provider that moves its own task to %s: %s", async (state, verdict) => {
    const project = await setUp(ONE, { small: `${FIX}; cat "$HOME/move" >> ${LEDGER}` });
    const claim = recordsIn(project, LEDGER).at(-1);
    const payload = { task_id: "T-1", from_state: "running", to_state: state };
    project.write({
      "../home/move": `${JSON.stringify({ ...claim, step: 2, id: "evt-own", payload })}\n`,
    });
    expect(story(await project.dispatch())).toEqual([`small ${verdict}`]);
  });

  test("neither what the tests write nor an undo is a provider's work", async () => {
    const files = testCommand("echo run >> runs.txt");
    expect(story(await (await setUp(ONE, {}, { files })).dispatch())).toEqual(["small unchanged"]);
    const project = await setUp(LADDER, { small: "rm src/cart.js", medium: FIX }, { source: FIXED });
    expect(story(await project.dispatch({ maxAttempts: 2 }))).toEqual(["small gate_failed", "medium unchanged"]);
  });
});

describe("the provider's process", () => {
  test("gets the prompt as one argument, no stdin and no signing key", async () => {
    const project = await setUp(ONE, {
      small: 'echo "$#" > "$HOME/count"; env > "$HOME/env"; cat; echo "$API_TOKEN" >&2; exit 1',
    });
    Object.assign(project.env, { GRIMOIRE_SIGNING_KEY: randomBytes(32).toString("base64"), API_TOKEN: "canary-token" });
    const title = 'Keep $(touch made) and `this`; {model} "as" it\'s';
    await addTask({ ...project.options, id: "T-2", title, acceptance: ["the test passes"] });
    const report = await project.dispatch({ taskId: "T-2" });

    expect(project.read("../home/small.prompt")).toContain(title);
    expect([project.read("../home/count"), project.exists("made")]).toEqual(["4\n", false]);
    expect(project.read("../home/env")).toContain("GRIMOIRE_TASK_ID=T-2");
    expect(project.read("../home/env")).not.toContain("GRIMOIRE_SIGNING_KEY");
    expect(report.attempts[0].error).toBe("It exited with 1. [masked]");
    expect(project.read(TRACES) + project.read(LEDGER)).not.toContain("canary");
  });

  test("is ended with its children at the time limit, and rested", async () => {
    const project = await setUp(LADDER, { small: `(trap 'echo ended > "$HOME/child"' TERM; sleep 600 & wait) & wait` });
    expect(story(await project.dispatch({ timeoutMs: 1500 }))).toEqual(["small timeout"]);
    expect(project.read("../home/child")).toBe("ended\n");
    await expect(project.dispatch()).rejects.toMatchObject({
      message: expect.stringContaining("cooling down"),
      remedy: expect.stringContaining("Wait, or delete _grimoire-output/providers-state.json"),
    });
  });

  test("is ended on an abort, which is recorded outside pass^k", async () => {
    const project = await setUp(LADDER, { small: "sleep 600" });
    const controller = new AbortController();
    const report = await project.dispatch({ signal: controller.signal, onCall: () => controller.abort() });
    expect(story(report)).toEqual(["small interrupted"]);
    expect(await dispatchStats(project.options)).toMatchObject({ overall: { total: 1 }, pass_k_curve: [] });
  });
});

describe("a refusal calls no provider", () => {
  const only = (more) => (project) => project.write(registry([provider("a", { small: "cheap" }, more)]));
  const rule =
    "{id: no-hosted, family: provider, severity: error, phase: pre_provider_call, condition: {provider_type: hosted}, action: block, " +
    "source_normative: AG-LLM-005, event: provider.blocked, remediation: Use a local provider.}";
  const breach = {
    ...registry(ONE, {}, { dispatch_cost_slo: { enforce: true, min_resolved_observations: 1 } }),
    [TRACES]: jsonLines([outcome({ cost: 9 })]),
  };

  async function finish(project) {
    project.write({ "src/cart.js": FIXED });
    await proveCriterion({ ...project.task, criterion: "AC-001", proof: "src/cart.js" });
  }

  test.each([
    ["provider other is not declared", { provider: "other" }],
    ["model other is not declared", { model: "other" }],
    ["no model of tier strong", { tier: "strong" }],
    ["class V2", { taskId: "bootstrap" }],
    ["lacks the capability chat", {}, only({ allowed_capabilities: ["code"] })],
    ["forbids project-source", {}, only({ data_policy: { forbidden_data_classes: ["project-source"] } })],
    ["None is enabled", {}, only({ enabled: false })],
    ["absent-tool is not installed", {}, only({ invocation: "absent-tool {prompt}" })],
    ["providers.currency_invalid", {}, only({ currency: "gold" })],
    [
      "rule no-hosted blocks",
      {},
      (project) => project.write({ "_grimoire/standard/rule-packs.yaml": `rules: [${rule}]` }),
    ],
    ["dispatch.cost_slo", {}, (project) => project.write(breach)],
    ["no test command", {}, (project) => ["package.json", "project-context.yaml", "test"].map(project.remove)],
    ["is blocked", {}, (project) => moveTask({ ...project.task, to: "blocked", reason: "Waiting" })],
    ["needs no provider", {}, finish],
    ["cannot dispatch in turn", {}, (project) => Object.assign(project.env, { GRIMOIRE_DISPATCH: "1" })],
  ])("%s", async (reason, options, arrange = () => {}) => {
    const project = await setUp(ONE, { small: FIX });
    await arrange(project);
    await expect(project.dispatch(options)).rejects.toMatchObject({
      code: "dispatch_refused",
      message: expect.stringContaining(reason),
    });
    expect(project.exists("../home/small.prompt")).toBe(false);
  });
});

test("a host that skips the project's hooks is named, beforehand and afterwards", async () => {
  const codex = provider("a", { small: "cheap" }, { invocation: "codex --model {model} -p {prompt}" });
  const { home, options, dispatch } = await setUp([codex], { small: FIX });
  renameSync(join(home, "providers/stand-in"), join(home, "providers/codex"));
  expect((await dispatch({ dryRun: true })).notices).toEqual([]);
  await installHooks({ ...options, hosts: ["codex"] });
  expect((await dispatch({ dryRun: true })).notices).toEqual([expect.stringMatching(/has not run .* open \/hooks/)]);
  expect(await dispatch()).toMatchObject({ ok: true, notices: [expect.stringMatching(/ran without .* open \/hooks/)] });
});
