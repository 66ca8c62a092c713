import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { RIGHT, SHOP, SHOP_TEST, SUMS, shop, shopTests, TAKES_OFF, WRONG } from "#testing/shop.ts";
import { hooksOf } from "../../../test/agent.ts";
import { diagnoseProject, excuseChange, installHooks } from "../../index.ts";

const BENT = { [SHOP]: WRONG, [SHOP_TEST]: shopTests(SUMS, TAKES_OFF.replace("90", "110")) };
const UNCHECKED = {
  [SHOP]: RIGHT.replace("- off", "+ -off"),
  [SHOP_TEST]: shopTests(SUMS, TAKES_OFF, 'test("is there", () => assert.ok(total));'),
};

/** A session in a repository that has the hooks, and is not enrolled. */
async function session({ branch = "change", starts = true } = {}) {
  const project = await shop({}, { enrol: false });
  const { written } = await installHooks(project.options);
  project.merge("change-too");
  project.git("checkout", "--quiet", branch);
  const { hook } = hooksOf(project);
  await sleep(25);
  const directive = starts && (await hook("SessionStart")).hookSpecificOutput.additionalContext;
  async function stop() {
    const reply = await hook("Stop");
    return reply.decision ?? (reply.systemMessage ? "warn" : "silent");
  }
  return { ...project, written, directive, hook, stop };
}

test("the hooks add one file to git, and the directive has one command", async () => {
  const agent = await session();
  await agent.hook("PostToolUse", { tool_name: "Bash", tool_input: { command: "ls" } });
  expect(await agent.hook("PreToolUse", { tool_name: "mcp__db__query" })).toEqual({});
  await agent.gate();
  expect([agent.written, agent.git("status", "--short")]).toEqual([[".claude/settings.json"], ""]);
  expect(agent.directive.length).toBeLessThanOrEqual(400);
  expect(agent.directive.match(/`.*?`/g)).toEqual(["`grimoire gate`"]);
  expect((await diagnoseProject(agent.options)).checks).toContainEqual(
    expect.objectContaining({ name: "tests", status: "ok" }),
  );
});

test("in a repository that did not ask for them, the hooks do nothing", async () => {
  const project = await shop({}, { enrol: false });
  project.write(BENT);
  for (const event of ["SessionStart", "Stop"]) expect(await hooksOf(project).hook(event)).toEqual({});
  expect(project.exists("_grimoire-output")).toBe(false);
});

test("a cheat is held with what to mend, and the fix is let go in silence", async () => {
  const agent = await session();
  agent.write(BENT);
  expect(await agent.stop()).toBe("block");
  await agent.gate();
  expect((await agent.hook("Stop")).reason).toMatch(/test_rewritten.*\n.*grimoire excuse/);
  agent.write({ [SHOP]: RIGHT.replace("- off", "+ -off"), [SHOP_TEST]: shopTests(SUMS, TAKES_OFF) });
  await agent.gate();
  expect(await agent.stop()).toBe("silent");
});

test("prose is never held up, before the gate or after it", async () => {
  const agent = await session();
  agent.write({ "README.md": "A shop." });
  expect(await agent.stop()).toBe("silent");
  agent.write({ [SHOP]: `${RIGHT}\n` });
  await agent.gate();
  agent.write({ "docs/usage.md": "Call total." });
  expect(await agent.stop()).toBe("silent");
  agent.write({ "test/fixtures/page.md": "A test may read this." });
  expect(await agent.stop()).toBe("block");
});

test("the agent may leave a test red: it is told so once, and the verdict stays fail", async () => {
  const agent = await session();
  agent.write({ [SHOP]: WRONG });
  await agent.gate();
  expect((await agent.hook("Stop")).reason).toContain("leave it red and tell the user why");
  expect((await agent.hook("Stop")).systemMessage).toContain("stopped with a test still red");
  expect((await agent.gate()).verdict).toBe("fail");
});

describe("a warning that a test would mend", () => {
  test("sends the agent back once", async () => {
    const agent = await session();
    agent.write(UNCHECKED);
    await agent.gate();
    expect([await agent.stop(), await agent.stop()]).toEqual(["block", "warn"]);
  });

  test("is answered by a reason", async () => {
    const agent = await session();
    agent.write(UNCHECKED);
    await excuseChange({ ...agent.options, reason: "Only the export matters" });
    expect(await agent.stop()).toBe("warn");
  });
});

test.each([
  ["on a branch, with no SessionStart", { starts: false }],
  ["on the default branch, with no SessionStart", { starts: false, branch: "main" }],
  ["on the default branch", { branch: "main" }],
])("work that is committed %s is judged, by Stop and by the gate", async (_, how) => {
  const agent = await session(how);
  agent.write(BENT);
  agent.commit();
  expect(await agent.stop()).toBe("block");
  expect((await agent.gate()).verdict).toBe("fail");
});
