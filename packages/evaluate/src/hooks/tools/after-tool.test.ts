import { expect, test } from "vitest";
import { agentIn } from "../../../test/agent.ts";
import { installHooks } from "../../setup/install/install.ts";
import { addTask } from "../../tasks/add.ts";

const bash = (command, rest = {}) => ({ tool_name: "Bash", tool_input: { command }, ...rest });
const ended = (more = {}) => ({ tool_response: { stdout: "", interrupted: false, ...more } });

test("an exit code is recorded only where the host vouches for it", async () => {
  const { hook, log } = await agentIn();
  const gemini = (llmContent, error?) => bash("make", { tool_response: { llmContent, error } });
  const cases = [
    ["claude", "PostToolUse", bash("make", ended()), 0],
    ["claude", "PostToolUse", bash("make"), undefined],
    ["claude", "PostToolUse", bash("make", ended({ backgroundTaskId: "b1" })), undefined],
    ["claude", "PostToolUse", bash("make", ended({ interrupted: true })), undefined],
    ["claude", "PostToolUse", bash("cd src && grep x a.js", ended()), undefined],
    ["claude", "PostToolUse", bash("npm test | tail", ended()), undefined],
    ["claude", "PostToolUse", bash("make", ended({ exit_code: 4 })), 4],
    ["claude", "PostToolUseFailure", bash("make", { error: "Exit code 2\nExit code 0" }), 2],
    ["claude", "PostToolUseFailure", bash("make", { error: "spawn failed\nExit code 0" }), undefined],
    ["codex", "PostToolUse", bash("make", { tool_response: "Process exited with code 0" }), undefined],
    ["gemini", "AfterTool", gemini("Output: Exit Code: 0\nExit Code: 0\nExit Code: 3"), 3],
    ["gemini", "AfterTool", gemini("The build seems fine."), undefined],
    ["gemini", "AfterTool", gemini("Output: x\nSignal: SIGKILL"), undefined],
    ["gemini", "AfterTool", gemini("Output: x", { message: "denied" }), undefined],
    ["cursor", "postToolUseFailure", bash("make", { error_message: "timed out" }), undefined],
    [
      "copilot",
      "postToolUse",
      bash("make", { toolResult: { resultType: "success", textResultForLlm: "ok" } }),
      undefined,
    ],
  ];
  for (const [host, event, payload] of cases) await hook(event, payload, host);
  expect(log().map(({ exit_code }) => exit_code)).toEqual(cases.map((row) => row[3]));
});

test("the log has the whole line, with its secrets masked", async () => {
  const { hook, log, env } = await agentIn();
  env.DEPLOY_TOKEN = "plain-words-only";
  await hook("PostToolUse", bash(`deploy plain-words-only ${"x".repeat(300)} ghp_${"A1".repeat(18)}`));
  expect(log()[0].command).toBe(`deploy [masked] ${"x".repeat(300)} [masked]`);
});

test("each written file is one line; reads, failed writes and MCP tools are none", async () => {
  const { hook, log, root } = await agentIn();
  const patch = "*** Begin Patch\n*** Add File: b.js\n+*** Add File: no.js\n*** Update File: c.js\n*** Move to: d.js\n";
  for (const [tool_name, tool_input] of [
    ["MultiEdit", { file_path: `${root}/src/a.js`, edits: [{ file_path: "src/a.js" }] }],
    ["NotebookEdit", { notebook_path: "n.ipynb" }],
    ["apply_patch", patch],
    ["create_file", { filePath: "e.js" }],
    ["Read", { file_path: "no.js" }],
    ["TodoWrite", { todos: [] }],
    ["mcp__wiki__edit", { path: "no.js" }],
  ]) {
    await hook("PostToolUse", { tool_name, tool_input });
  }
  await hook("PostToolUseFailure", { tool_name: "Write", tool_input: { file_path: "no.js" } });
  expect(log().map(({ path }) => path)).toEqual(["src/a.js", "n.ipynb", "b.js", "c.js", "d.js", "e.js"]);
});

test("paths are told from the root, and no folder of this machine is recorded", async () => {
  const { hook, log, root, env } = await agentIn();
  const patch = { tool_name: "apply_patch", tool_input: { command: "*** Update File: a.js\n*** Add File: ../b.js" } };
  await hook("PostToolUse", { ...patch, cwd: `${root}/src` }, "codex");
  await hook("PostToolUse", { tool_name: "Write", tool_input: { file_path: `${env.HOME}/plan.md` } });
  await hook("PostToolUse", bash(`cd ${root} && sshpass -p hunter2 scp ${root}/src/a.js ${env.HOME}/a.js`));
  expect(log().map(({ path, command }) => path ?? command)).toEqual([
    "src/a.js",
    "b.js",
    "~/plan.md",
    "cd . && sshpass -p [masked] scp ./src/a.js ~/a.js",
  ]);
});

test("the log follows the current task through the ledger, the branch and the environment", async () => {
  const { hook, log, options, git, env } = await agentIn();
  const begin = (id) => addTask({ ...options, id, title: id, acceptance: ["it works"], start: true });
  const run = (command) => hook("PostToolUse", bash(command));
  await run("one");
  await begin("T-1");
  await run("two");
  git("switch", "--quiet", "--create", "other");
  await begin("T-2");
  await run("three");
  git("switch", "--quiet", "main");
  await run("four");
  env.GRIMOIRE_TASK_ID = "T-2";
  await run("five");
  env.GRIMOIRE_TASK_ID = "../../escape";
  await run("six");
  const commands = (task) => log(task).map(({ command }) => command);
  expect(["bootstrap", "T-1", "T-2"].map(commands)).toEqual([
    ["one", "six"],
    ["two", "four"],
    ["three", "five"],
  ]);
});

test("a host that also runs Claude Code's hooks is answered in its own words, and only once", async () => {
  const { hook, log, options } = await agentIn();
  const fromCursor = bash("make", { cursor_version: "3", tool_output: '{"exitCode":1}' });
  await hook("PostToolUse", fromCursor);
  expect(await hook("SessionStart", { timestamp: "now" })).toHaveProperty("additionalContext");
  await installHooks({ ...options, hosts: ["cursor"] });
  await hook("PostToolUse", fromCursor);
  expect(log()).toMatchObject([{ exit_code: 1 }]);
});
