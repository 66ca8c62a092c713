import { utimesSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { agentIn } from "../../../test/agent.ts";
import { checkGate } from "../../gate/gate.ts";
import { addTask } from "../../tasks/add.ts";
import { acceptTask } from "../../tasks/close.ts";
import { moveTask } from "../../tasks/move.ts";
import { proveCriterion } from "../../tasks/prove.ts";

const touch = ({ root }, path) => utimesSync(join(root, path), new Date(), new Date());
const verdict = async ({ hook }, payload = {}) => {
  const reply = await hook("Stop", payload);
  return reply.decision ?? (reply.systemMessage ? "warn" : "silent");
};
/** File times come from a clock that ticks every few milliseconds. Real hooks are whole processes apart. */
const tick = () => sleep(25);
const start = (agent, payload = {}) => tick().then(() => agent.hook("SessionStart", payload));
const begin = ({ options }, id) => addTask({ ...options, id, title: id, acceptance: ["it works"], start: true });
const block = ({ options }, taskId) =>
  tick()
    .then(() => moveTask({ ...options, taskId, to: "blocked", reason: "no key" }))
    .then(tick);

describe.each([false, true])("what counts as a change (the agent outruns the fingerprint: %s)", (racing) => {
  test.each([
    ["nothing", "silent", () => {}],
    ["a touch", "silent", (agent) => touch(agent, "src/a.js")],
    ["committing what was uncommitted", "silent", (agent) => agent.commit()],
    ["an ignored file", "silent", (agent) => agent.write({ "node_modules/x.js": "" })],
    ["an edit through the shell", "block", (agent) => agent.write({ "src/a.js": "b" })],
    ["an edit of uncommitted work", "block", (agent) => agent.write({ "draft.js": "more" })],
    ["a deletion", "block", (agent) => agent.remove("src")],
    ["an edit that is then committed", "block", (agent) => [agent.write({ "src/a.js": "b" }), agent.commit()]],
  ])("%s: %s", async (_, expected, act) => {
    const agent = await agentIn({}, { racing });
    agent.write({ "draft.js": "uncommitted" });
    await start(agent);
    act(agent);
    expect(await verdict(agent)).toBe(expected);
  });

  test("with packed refs, and in a repository with no commit", async () => {
    const [packed, unborn] = [await agentIn({}, { racing }), await agentIn({}, { git: false, racing })];
    packed.git("pack-refs", "--all");
    unborn.git("init", "--quiet");
    for (const agent of [packed, unborn]) {
      await start(agent);
      agent.write({ "src/a.js": "b" });
      agent.commit();
      expect(await verdict(agent)).toBe("block");
    }
  });

  test("outside git", async () => {
    const agent = await agentIn({}, { git: false, racing, files: { "src/b.js": "b" } });
    await start(agent);
    expect(await verdict(agent)).toBe("silent");
    await start(agent, { session_id: "s2" });
    agent.remove("src/a.js");
    expect(await verdict(agent, { session_id: "s2" })).toBe("block");
  });
});

test.each(["s1", undefined])("resuming and compacting keep the beginning (session id %s)", async (session_id) => {
  const agent = await agentIn();
  await start(agent, { session_id });
  agent.write({ "src/a.js": "b" });
  for (const source of ["resume", "compact"]) await start(agent, { session_id, source });
  expect(await verdict(agent, { session_id })).toBe("block");

  const next = { session_id: session_id && "s2" };
  await start(agent, { ...next, source: "startup" });
  expect(await verdict(agent, next)).toBe("silent");
});

test("when the beginning was not seen, uncommitted work counts", async () => {
  const agent = await agentIn();
  expect(await verdict(agent)).toBe("silent");
  agent.write({ "src/a.js": "b" });
  expect(await verdict(agent)).toBe("block");
});

test("it lets go after three blocks, records that once, and holds again for new work", async () => {
  const agent = await agentIn();
  await start(agent);
  agent.write({ "src/a.js": "b" });
  const verdicts = [];
  for (let stop = 0; stop < 5; stop += 1) verdicts.push(await verdict(agent, { stop_hook_active: stop > 0 }));
  expect(verdicts).toEqual(["block", "block", "block", "warn", "warn"]);
  expect(agent.journal("task.unproven")).toMatchObject([
    { task_id: "bootstrap", details: { errors: ["gate.test_run_missing"] } },
  ]);
  agent.write({ "src/a.js": "c" });
  expect(await verdict(agent)).toBe("block");
});

test("a block that cannot be counted is only a warning", async () => {
  const agent = await agentIn();
  agent.write({ "src/a.js": "b", "_grimoire-output/.runs/hooks/conversations": "a file in the way" });
  expect(await verdict(agent)).toBe("warn");
});

test("with enforce: false it only warns, in the one field that does not make the agent go on", async () => {
  const agent = await agentIn({ profile: "governed", enforce: false });
  agent.write({ broken: "" });
  const warning = { systemMessage: expect.stringMatching(/refused.*\nSee: grimoire gate/) };
  expect(await agent.hook("Stop")).toEqual(warning);
  expect(agent.exists("_grimoire-output/evidence/bootstrap/test-run.json")).toBe(false);
  await checkGate({ ...agent.options, strict: true });
  expect(await agent.hook("Stop")).toEqual(warning);
  expect(await agent.send("Stop", {}, "cursor")).toEqual({ reply: {}, aside: warning.systemMessage });

  agent.edit("_grimoire/standard/standard-profile.yaml", /enforce: false\n/, "");
  expect(await verdict(agent)).toBe("block");
});

test("the hooks' own writes keep a run fresh", async () => {
  const agent = await agentIn({ profile: "governed" });
  agent.write({ "src/a.js": "// b" });
  await checkGate({ ...agent.options, strict: true });
  await agent.hook("PostToolUse", { tool_name: "Bash", tool_input: { command: "ls" } });
  await agent.hook("PreToolUse", { tool_name: "mcp__db__query" });
  expect(await verdict(agent)).toBe("silent");
  await start(agent, { session_id: "s2" });
  expect((await checkGate({ ...agent.options, strict: true })).test_run.reason).toBe("fresh_run");
});

test("blocking the task is a way out, for the work done until then", async () => {
  const agent = await agentIn();
  await start(agent);
  await begin(agent, "T-1");
  agent.write({ broken: "" });
  expect(await verdict(agent)).toBe("block");
  await block(agent, "T-1");
  expect(await verdict(agent)).toBe("silent");
  touch(agent, "broken");
  expect(await verdict(agent)).toBe("silent");
  agent.write({ "src/a.js": "b" });
  expect((await agent.hook("Stop")).reason).not.toContain("bootstrap");
});

test("work after a block is not excused, nor is blocking another task", async () => {
  const agent = await agentIn();
  await begin(agent, "T-1");
  await begin(agent, "T-2");
  agent.env.GRIMOIRE_TASK_ID = "T-1";
  await start(agent);
  agent.write({ broken: "" });
  await block(agent, "T-2");
  expect(await verdict(agent)).toBe("block");
  await block(agent, "T-1");
  expect(await verdict(agent)).toBe("silent");
  agent.write({ "src/a.js": "b" });
  expect((await agent.hook("Stop")).systemMessage).toContain("T-1 is blocked");
});

test("an accepted task's work is not held against bootstrap", async () => {
  const agent = await agentIn();
  await begin(agent, "T-1");
  await start(agent);
  agent.write({ "src/a.js": "b" });
  const task = { ...agent.options, taskId: "T-1" };
  await proveCriterion({ ...task, criterion: "AC-001", proof: "src/a.js" });
  expect((await acceptTask({ ...task, by: "test-user" })).ok).toBe(true);
  agent.commit();
  expect(await verdict(agent)).toBe("silent");
});

test("a gate that cannot be evaluated is never silence, and an interrupted turn is left alone", async () => {
  const agent = await agentIn();
  agent.write({ "src/a.js": "b" });
  expect(await agent.hook("stop", { status: "aborted" }, "cursor")).toEqual({});
  agent.env.GRIMOIRE_TASK_ID = "T-9";
  expect((await agent.hook("Stop")).reason).toContain("has a task T-9");
  agent.edit("_grimoire/standard/standard-profile.yaml", "profile: starter", "profile: none");
  expect((await agent.hook("Stop")).systemMessage).toContain("could not judge");
});

test("VS Code gets its refusal nested, and Copilot at the top", async () => {
  const agent = await agentIn();
  agent.write({ "src/a.js": "b" });
  expect(await agent.hook("Stop", { hookEventName: "Stop" }, "copilot")).toMatchObject({
    decision: "block",
    hookSpecificOutput: { hookEventName: "Stop", decision: "block" },
  });
});

describe("subagents", () => {
  const waitingFor = (type, status = "running") => ({ background_tasks: [{ type, status }] });

  test("a turn that waits for one is not held and spends no block, and the real end is held", async () => {
    const agent = await agentIn();
    await start(agent);
    agent.write({ "src/a.js": "changed" });
    for (const _ of [1, 2, 3, 4]) expect(await verdict(agent, waitingFor("subagent"))).toBe("silent");
    for (const payload of [waitingFor("subagent", "completed"), waitingFor("shell"), {}]) {
      expect(await verdict(agent, payload)).toBe("block");
    }
  });

  test("Copilot's, which has a session of its own, is part of its parent's conversation", async () => {
    const { hook, write, exists } = await agentIn();
    const subagent = { session_id: undefined, sessionId: "s2", parentAgentId: "s1" };
    await hook("sessionStart", {}, "copilot");
    write({ "src/a.js": "changed" });
    await hook("postToolUse", { ...subagent, toolName: "edit", toolArgs: { path: "src/a.js" } }, "copilot");
    expect(await hook("agentStop", subagent, "copilot")).toEqual({});
    expect(exists("_grimoire-output/.runs/hooks/conversations/s2")).toBe(false);
    expect(await hook("agentStop", {}, "copilot")).toMatchObject({ decision: "block" });
  });
});

test("where the home folder cannot be written, the first gate passes, and Stop believes it from outside", async () => {
  const agent = await agentIn();
  await start(agent);
  agent.write({ "src/a.js": "// changed", "../sandboxed/.local": "no folder can be made here" });
  const home = join(agent.root, "../sandboxed");
  expect(await verdict(agent)).toBe("block");
  expect(await checkGate({ ...agent.options, home, strict: true })).toMatchObject({ ok: true });
  expect(await verdict(agent)).toBe("silent");
  expect(agent.git("status", "--short", "--untracked-files=all")).not.toContain("signing-key");
});
