import { expect, test } from "vitest";
import { cart } from "#testing/cart.ts";
import { enrolled } from "#testing/enrolled.ts";
import { STANDARD } from "../../../test/library.ts";
import {
  acceptTask,
  addTask,
  checkGate,
  explainDecisions,
  moveTask,
  proveCriterion,
  releaseTask,
  runTests,
  traceDecisions,
} from "../../index.ts";

const TRACE = "_grimoire-output/decisions/bootstrap/decision-trace.yaml";

async function decisions(options) {
  const { data } = await traceDecisions(options);
  return Object.fromEntries(data.records.map((record) => [record.decision_type, record]));
}

test("on starter, what has no policy is not applicable, with the reason", async () => {
  const records = Object.values(await decisions((await cart({ profile: "starter" })).task));
  expect(records.map(({ decision_type, result }) => `${decision_type} ${result}`)).toEqual([
    "task_prioritization selected",
    "context_source_selection include",
    "memory_injection not_applicable",
    "provider_routing not_applicable",
    "agent_role_routing not_applicable",
    "tool_authorization not_applicable",
    "state_transition advance",
    "release_authorization not_applicable",
  ]);
  expect(records[2].reason).toBe("The project has no memory policy.");
});

test("priority, roles, provider and tools come from the project", async () => {
  const project = await enrolled("governed", {}, { providers: ["anthropic"] });
  const add = (id, more) => addTask({ ...project.options, id, title: id, acceptance: ["done"], ...more });
  await add("low", { priority: "low", roles: ["pirate"], capabilities: ["telepathy"] });
  await add("high", { priority: "high", roles: ["implementer"] });
  expect(await decisions({ ...project.options, taskId: "high" })).toMatchObject({
    task_prioritization: { result: "selected", inputs: { priority: "high", waiting: 1 } },
    agent_role_routing: { result: "assigned" },
    memory_injection: { result: "inject", reason: expect.stringContaining("Allowed: session, task, project.") },
    provider_routing: { result: "route", reason: "It goes to anthropic.", inputs: { required_capabilities: ["code"] } },
    tool_authorization: { result: "allow", rule_refs: [] },
  });

  const server = (name) => JSON.stringify({ mcpServers: { [name]: { command: "x" } } });
  project.write({ ".mcp.json": server("shop"), "../home/.claude.json": server("diary") });
  expect(await decisions({ ...project.options, taskId: "low" })).toMatchObject({
    task_prioritization: { result: "deferred", reason: "More urgent and waiting: high." },
    agent_role_routing: { result: "escalate", reason: "The policy does not declare pirate." },
    provider_routing: {
      result: "block",
      reason: "anthropic: it lacks the capability telepathy.",
      rule_refs: ["provider.no-undeclared-route"],
    },
    tool_authorization: {
      result: "block",
      reason: expect.stringContaining("shop"),
      rule_refs: ["tools.mediated-before-use"],
    },
  });
  expect(project.read("_grimoire-output/decisions/low/decision-trace.yaml")).not.toMatch(/diary|grimoire-test-/);

  await moveTask({ ...project.options, taskId: "low", to: "blocked", reason: "No budget" });
  expect((await decisions({ ...project.options, taskId: "low" })).task_prioritization).toMatchObject({
    result: "blocked",
    reason: "No budget",
  });
});

test("the moves are the gate's own verdicts", async () => {
  const { task, write } = await cart({ profile: "starter" });
  write({ "src/more.js": "" });
  expect((await decisions(task)).state_transition).toMatchObject({
    result: "block",
    reason: "The gate refuses review: gate.test_run_missing.",
    inputs: { from: "in_progress", to: "review" },
  });
  await runTests(task);
  expect((await decisions(task)).state_transition.result).toBe("advance");
  await proveCriterion({ ...task, criterion: "AC-001", test: "applies the discount", preserves: true });
  await acceptTask({ ...task, by: "test-user" });
  expect((await decisions(task)).release_authorization).toMatchObject({
    result: "block",
    inputs: { authorised: false },
  });
  await releaseTask({ ...task, by: "test-user" });
  expect(await decisions(task)).toMatchObject({
    release_authorization: { result: "authorize" },
    state_transition: { result: "not_applicable" },
  });
});

test("a policy that cannot be read leaves its decisions undetermined, and an added type is owned up to", async () => {
  const project = await enrolled("governed");
  project.write({ [`${STANDARD}/tool-registry.yaml`]: "a: [\n" });
  project.edit(`${STANDARD}/decision-graph.yaml`, /$/, "  - {id: lunch, inputs: [menu], outputs: [soup]}\n");
  expect(await decisions(project.options)).toMatchObject({
    tool_authorization: { result: "undetermined", reason: expect.stringContaining("tool-registry.yaml:") },
    lunch: { result: "not_applicable" },
  });
});

test("explain writes nothing, and says what has changed since", async () => {
  const project = await enrolled("governed");
  await expect(explainDecisions(project.options)).rejects.toMatchObject({ code: "trace_missing" });
  const { data } = await traceDecisions(project.options);
  expect((await explainDecisions(project.options)).outdated).toEqual([]);

  project.write({ ".mcp.json": '{"mcpServers": {"shop": {"command": "x"}}}' });
  project.commit();
  const explained = await explainDecisions(project.options);
  expect(explained.outdated).toMatchObject([{ decision_type: "tool_authorization", result: "block" }]);
  expect(explained.data.records.map(({ reason }) => reason)).toEqual(data.records.map(({ reason }) => reason));
  expect(project.git("status", "--porcelain")).toBe("");
});

test("a trace and a bundle in the Python kit's shape have no fault", async () => {
  const project = await enrolled("starter", {
    [TRACE]:
      "task_id: bootstrap\nrecords:\n- {decision_type: state_transition, inputs: [current_state], result: recorded, rule_refs: []}\n",
    "_grimoire-output/context/bootstrap/context-bundle.yaml":
      "task_id: bootstrap\ntask_summary: {title: Start}\nselected_sources:\n- {source: task_board, path: board.yaml}\nprovider_constraints: {matched_provider: null}\n",
  });
  expect((await explainDecisions(project.options)).data.records).toMatchObject([
    { result: "recorded", inputs: ["current_state"] },
  ]);
  const { checks } = await checkGate({ ...project.options, targetState: "review" });
  expect(checks.filter(({ path }) => /bundle|trace/.test(path))).toEqual([]);
});
