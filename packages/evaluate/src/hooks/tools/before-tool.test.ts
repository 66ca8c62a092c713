import { expect, test } from "vitest";
import { agentIn } from "../../../test/agent.ts";

const REGISTRY = "_grimoire/standard/tool-registry.yaml";
const DECLARED = "mcp_servers:\n  - {server: my_db, risk: low}\n";

test("an undeclared server is denied with its remedy, and journalled once without its arguments", async () => {
  const { hook, write, log, journal, root } = await agentIn({ profile: "governed" });
  // A host's personal configuration may be huge or torn, and no tool call may depend on it.
  write({ [REGISTRY]: DECLARED, "../home/.claude.json": '{"mcpServers": {' });
  const call = { tool_name: "mcp__mail__send", tool_input: { to: "someone" } };
  const reason = expect.stringContaining(
    `grimoire mcp declare mail --risk high --scopes read,write --project-root ${root}`,
  );
  const denial = {
    hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: reason },
  };

  for (const _ of [1, 2]) expect(await hook("PreToolUse", call)).toEqual(denial);
  expect(journal("hook.undeclared_server").map(({ details }) => details)).toEqual([
    { host: "claude", server: "mail", tool: "mcp__mail__send", denied: true },
  ]);
  expect(log().map(({ type }) => type)).toEqual(["undeclared_mcp_call", "undeclared_mcp_call"]);
  expect(await hook("PreToolUse", call, "codex")).toEqual(denial);
  for (const tool_name of ["mcp__my_db__query", "Bash"]) expect(await hook("PreToolUse", { tool_name })).toEqual({});
});

test("the server that the host names decides, and a lost registry declares nothing", async () => {
  const { hook, write, remove } = await agentIn({ profile: "governed" });
  write({ [REGISTRY]: DECLARED });
  const call = (server_name) =>
    hook("BeforeTool", { tool_name: "mcp_my_db_query", mcp_context: { server_name } }, "gemini");
  expect(await call("my_db")).toEqual({});
  expect(await call("my")).toMatchObject({ decision: "deny" });
  remove(REGISTRY);
  write({ "_grimoire-output/.runs/evidence/bootstrap/evidence-log.jsonl": "" });
  expect(await call("my_db")).toMatchObject({ decision: "deny" });
});

test.each([
  { tool_name: "mcp__claude_ai_Mail__send" },
  { tool_name: "mcp__ide__getDiagnostics" },
  { tool_name: "mcp__mail__send", mcp_server: { name: "mail", source: "claudeai" } },
])("the remedy for $tool_name, which no file configures, declares it for the account", async (call) => {
  const { hook } = await agentIn({ profile: "governed" });
  expect((await hook("PreToolUse", call)).hookSpecificOutput.permissionDecisionReason).toMatch(/ --scope account$/);
});

test("a registry that cannot be read is named as the cause", async () => {
  const { hook, write, root } = await agentIn({ profile: "governed" });
  write({ [REGISTRY]: `${DECLARED}broken: [\n` });
  expect((await hook("PreToolUse", { tool_name: "mcp__my_db__query" })).hookSpecificOutput).toMatchObject({
    permissionDecision: "deny",
    permissionDecisionReason: expect.stringMatching(`cannot be read.*grimoire standard verify ${root}$`),
  });
});

test.each([
  ["governed", false],
  ["starter", true],
])("on %s with enforce %s, the call is only recorded", async (profile, enforce) => {
  const { hook, log } = await agentIn({ profile, enforce });
  expect(await hook("PreToolUse", { tool_name: "mcp__mail__send" })).toEqual({});
  expect(log()).toMatchObject([{ type: "undeclared_mcp_call", command: "mcp__mail__send" }]);
});

test("behind an enforced firewall, the host's own fetch gives way to ours", async () => {
  const { hook, write, edit } = await agentIn();
  const url = "https://example.test/?a=1&b=$(x)";
  const reason = expect.stringContaining(`Run: grimoire web fetch '${url}'`);
  const fetch = { tool_name: "WebFetch", tool_input: { url } };
  expect(await hook("PreToolUse", fetch)).toEqual({});

  write({ "_grimoire/standard/prompt-firewall.yaml": "isolate_external_content: true\n" });
  expect(await hook("PreToolUse", fetch, "cursor")).toEqual({
    permission: "deny",
    agent_message: reason,
    user_message: reason,
  });
  expect(await hook("PreToolUse", { toolName: "web_fetch", toolArgs: JSON.stringify({ url }) }, "copilot")).toEqual({
    permissionDecision: "deny",
    permissionDecisionReason: reason,
  });
  const prompted = { tool_name: "web_fetch", tool_input: { prompt: `Summarise ${url} briefly` } };
  expect(await hook("PreToolUse", prompted, "gemini")).toEqual({ decision: "deny", reason });

  edit("_grimoire/standard/standard-profile.yaml", /$/, "enforce: false\n");
  expect(await hook("PreToolUse", fetch)).toEqual({});
});

test("Copilot's <server>-<tool> is held to the registry, under the name that the server is configured with", async () => {
  const { hook, write } = await agentIn({ profile: "governed" });
  write({
    [REGISTRY]: DECLARED,
    "../home/.copilot/mcp-config.json": '{"mcpServers": {"my_db": {}, "my_db-admin": {}}}',
  });
  const reasonFor = async (toolName) => (await hook("preToolUse", { toolName }, "copilot")).permissionDecisionReason;
  for (const name of ["my_db-query", "my_db-run-query", "bash"]) expect(await reasonFor(name)).toBeUndefined();
  expect(await reasonFor("mail-send")).toContain("declare mail --risk");
  expect(await reasonFor("my_db-admin-drop")).toContain("declare my_db-admin --risk");
  expect(await reasonFor("github-mcp-server-get_me")).toMatch(/declare github-mcp-server .* --scope account$/);
  // An extension's tool in VS Code, which runs the same hooks.
  expect(await hook("preToolUse", { tool_name: "pull-request_open" }, "copilot")).toEqual({});
});

test("the remedy for a name that Codex has respelled declares the server as it is configured", async () => {
  const { hook, write } = await agentIn({ profile: "governed" });
  write({ "../home/.codex/config.toml": '[mcp_servers.mail-box]\ncommand = "mail"\n' });
  const { hookSpecificOutput } = await hook("PreToolUse", { tool_name: "mcp__mail_box__send" }, "codex");
  expect(hookSpecificOutput.permissionDecisionReason).toContain("grimoire mcp declare mail-box --risk");
});
