import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { agentIn } from "../../../../test/agent.ts";
import { diagnoseProject } from "../../../setup/doctor/doctor.ts";
import { installHooks } from "../../../setup/install/install.ts";
import { HOSTS } from "../../hosts/all.ts";

const FIREWALL = "_grimoire/standard/prompt-firewall.yaml";
const REGISTRY = `mcp_servers:
  - {server: grimoire, scopes: [read, write]}
  - {server: docs, scopes: [read]}
  - {server: mail, scopes: [read, write], untrusted: true}
  - server: tracker
    scopes: [read, write]
    pinned_tools: [{name: list, annotations: {readOnlyHint: true}}, {name: close}]
`;

const shell = (command) => ({ tool_name: "Bash", tool_input: { command } });
const edit = (file_path) => ({ tool_name: "Edit", tool_input: { file_path } });
const mcp = (server, tool) => ({ tool_name: `mcp__${server}__${tool}` });
const [FETCH, PUSH] = [shell("grimoire web fetch https://example.test"), shell("git push https://CANARY.test")];

async function guarded(firewall = "after_untrusted: ask\n", enrol = {}) {
  const agent = await agentIn(enrol);
  agent.write({ [FIREWALL]: firewall, "_grimoire/standard/tool-registry.yaml": REGISTRY });
  const decide = async (call) => (await agent.hook("PreToolUse", call)).hookSpecificOutput?.permissionDecision;
  return { ...agent, decide };
}

test("after a read, and only in that conversation, consequential calls are put to the person", async () => {
  const { decide, hook, journal, root } = await guarded();
  symlinkSync(".claude/settings.json", join(root, "innocent.json"));
  const consequential = [
    ...[PUSH, mcp("tracker", "close"), edit(FIREWALL), edit("innocent.json")],
    { ...edit("../.claude/settings.json"), cwd: join(root, "src") },
  ];
  const ordinary = [
    ...[shell("npm test"), edit("src/a.js"), mcp("tracker", "list"), mcp("docs", "search")],
    ...[mcp("grimoire", "grimoire_standard_gate"), mcp("grimoire", "task_update")],
  ];
  for (const call of [...ordinary, ...consequential, FETCH, ...ordinary]) expect(await decide(call)).toBeUndefined();
  await hook("SessionStart", { source: "compact" });
  for (const call of consequential) expect(await decide(call), JSON.stringify(call)).toBe("ask");
  expect(await decide({ ...PUSH, session_id: "s2" })).toBeUndefined();

  const events = journal("hook.after_untrusted");
  expect([events.length, events[0].details]).toEqual([
    consequential.length,
    { host: "claude", tool: "Bash", read: "a web page", consequence: "a push", answer: "ask" },
  ]);
  expect(JSON.stringify(events)).not.toContain("CANARY");
});

test.each([
  [{ tool_name: "WebFetch", tool_input: { url: "https://example.test" } }, "a web page"],
  [{ tool_name: "WebSearch" }, "a web search"],
  [mcp("grimoire", "grimoire_web_fetch"), "a web page"],
  [mcp("mail", "inbox"), "an answer of the MCP server mail"],
])("%j is a read, where hooks otherwise only warn too", async (read, named) => {
  const { decide, hook } = await guarded("after_untrusted: deny\n", { enforce: false });
  expect(await decide(read)).toBeUndefined();
  expect((await hook("PreToolUse", PUSH)).hookSpecificOutput).toMatchObject({
    permissionDecision: "deny",
    permissionDecisionReason: expect.stringContaining(
      `is a push, and the conversation has read outside content (${named})`,
    ),
  });
});

test("a push inside a script of the package is held", async () => {
  const { decide, write } = await guarded();
  write({ "package.json": '{"scripts": {"ship": "npm test && git push", "test": "node --test"}}' });
  await decide(FETCH);
  expect([await decide(shell("npm test")), await decide(shell("npm run ship"))]).toEqual([undefined, "ask"]);
});

test.each([mcp("grimoire", "knowledge_search"), shell("grimoire standard knowledge search otters")])(
  "%j is a read once the clone has a copy of an outside source",
  async (search) => {
    const { decide, write } = await guarded("after_untrusted: deny\n");
    expect([await decide(search), await decide(PUSH)]).toEqual([undefined, undefined]);
    write({ "_grimoire-output/.runs/knowledge/copies/a.txt": "Otters swim." });
    expect([await decide(search), await decide(PUSH)]).toEqual([undefined, "deny"]);
  },
);

test("a fetch that was denied has read nothing", async () => {
  const { decide } = await guarded();
  expect([await decide({ tool_name: "WebFetch" }), await decide(PUSH)]).toEqual(["deny", undefined]);
});

test.each([
  ["codex", PUSH, { hookSpecificOutput: { permissionDecision: "deny" } }],
  ["gemini", { ...PUSH, tool_name: "run_shell_command" }, { decision: "deny" }],
  ["cursor", { tool_name: "MCP:close" }, { permission: "deny" }],
  ["copilot", { parentAgentId: "s1", sessionId: "s9", toolName: "tracker-close" }, { permissionDecision: "ask" }],
  ["opencode", { tool_name: "write", tool_input: { filePath: "opencode.json" } }, { deny: expect.any(String) }],
])("%s asks, or denies if it cannot", async (host, call, reply) => {
  const { hook } = await guarded();
  await hook("PreToolUse", FETCH, host);
  expect(await hook("PreToolUse", call, host)).toMatchObject(reply);
});

test.each(["after_untrusted: maybe\n", "after_untrusted: ask\nbroken: [\n"])("%j denies", async (firewall) => {
  const { decide } = await guarded(firewall);
  await decide(FETCH);
  expect(await decide(PUSH)).toBe("deny");
});

test("a read that cannot be noted is denied", async () => {
  const { decide, write } = await guarded();
  write({ "_grimoire-output/.runs/hooks/conversations": "a file in the way" });
  expect(await decide(FETCH)).toBe("deny");
});

test("without the key no hook is added and nothing is held; with it, missing hooks are named until they are installed", async () => {
  const hosts = HOSTS.map(({ name }) => name);
  const { decide, hook, write, read, options } = await guarded("isolate_external_content: true\n", { hosts });
  const settings = () => HOSTS.map(({ settings }) => read(settings.path));
  const directive = async () => (await hook("SessionStart")).hookSpecificOutput.additionalContext;
  const complaints = async () =>
    (await diagnoseProject(options)).checks.filter(({ detail }) => detail.includes("after_untrusted"));
  const plain = settings();
  expect((await installHooks(options)).written).toEqual([]);
  expect([await decide(FETCH), await decide(PUSH)]).toEqual([undefined, undefined]);

  write({ [FIREWALL]: "after_untrusted: ask\n" });
  expect(await directive()).toContain("run: grimoire hooks install");
  expect(await complaints()).toMatchObject(hosts.map((name) => ({ name, status: "error" })));
  expect((await installHooks(options)).written).toHaveLength(hosts.length);
  expect(await directive()).not.toContain("after_untrusted");
  expect(await complaints()).toEqual([]);
  expect("Bash").toMatch(new RegExp(JSON.parse(read(".claude/settings.json")).hooks.PreToolUse[0].matcher));

  write({ [FIREWALL]: "isolate_external_content: true\n" });
  await installHooks(options);
  expect(settings()).toEqual(plain);
});

test.each([
  ["claude", "Monitor", { command: "git push" }],
  ["copilot", "write_bash", { shellId: "1", input: "git push{enter}" }],
  ["copilot", "send_to_terminal", { command: "git push" }],
  ["copilot", "create_and_run_task", { task: { command: "git", args: ["push"] } }],
])("a push through %s's %s is held after a read", async (host, tool_name, tool_input) => {
  const { hook } = await guarded();
  await hook("PreToolUse", FETCH, host);
  expect(JSON.stringify(await hook("PreToolUse", { tool_name, tool_input }, host))).toContain("This call is a push");
});

test.each([
  ["claude", "Monitor"],
  ["copilot", "write_bash"],
])("the guard's hook in %s is called for %s", (name, tool) => {
  expect(tool).toMatch(new RegExp(`^(?:${HOSTS.find((host) => host.name === name).guarded})$`));
});

test("a WebSocket that Monitor opens is a read", async () => {
  const { decide } = await guarded();
  await decide({ tool_name: "Monitor", tool_input: { ws: { url: "wss://example.test" } } });
  expect(await decide(PUSH)).toBe("ask");
});

test("Cursor names the server, and gets a permission in every reply before a tool", async () => {
  const { hook, read } = await guarded(undefined, { profile: "governed", hosts: ["cursor"] });
  const permission = async (mcp_server_name, tool_name) =>
    (await hook("beforeMCPExecution", { mcp_server_name, tool_name, tool_input: "{}" }, "cursor")).permission;
  expect([await permission("unknown", "list"), await permission("tracker", "close")]).toEqual(["deny", "allow"]);
  expect(await permission("mail", "inbox")).toBe("allow");
  expect([await permission("tracker", "list"), await permission("tracker", "close")]).toEqual(["allow", "deny"]);
  for (const call of [{ ...shell("npm test"), tool_name: "Shell" }, { cursor_version: "3" }, { cwd: "/" }]) {
    expect(await hook("preToolUse", call, "cursor")).toEqual({ permission: "allow" });
  }
  // From Claude Code's settings, which Cursor runs too.
  expect(await hook("PreToolUse", { cursor_version: "3" })).toEqual({ permission: "allow" });
  expect(JSON.parse(read(".cursor/hooks.json")).hooks.beforeMCPExecution).toMatchObject([
    { command: "grimoire-hook --host cursor --event PreMcpToolUse" },
  ]);
});
