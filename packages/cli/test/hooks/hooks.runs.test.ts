import { spawn } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type EnrolOptions, enrolProject, installHooks } from "@grimoire/evaluate";
import { runnable } from "@grimoire/evaluate/hooks";
import { expect, test, vi } from "vitest";
import { sandbox } from "#testing/sandbox.ts";
import { DIST, install } from "../run.ts";
import { DIALECTS } from "./dialects.ts";

const FILES = {
  "project-context.yaml": "needs:\n  commands:\n    test-runner: node --test\n",
  "src/sum.js": "exports.sum = (a, b) => a + b;\n",
  "sum.test.js": `require("node:test")("adds", () => require("node:assert").equal(require("./src/sum.js").sum(1, 2), 3));`,
};
const CONVERSATIONS = "_grimoire-output/.runs/hooks/conversations";

async function hooked(options: EnrolOptions = {}) {
  const project = sandbox(FILES, { git: true });
  const shell = install(project);
  await enrolProject({ ...project.options, ...options });
  project.commit();

  /** The line that the host would run, if the event's matcher lets the tool through. */
  function installed(host, event, tool?) {
    const [entry] = JSON.parse(project.read(DIALECTS[host].file)).hooks[event];
    if (tool) expect(tool).toMatch(new RegExp(`^(?:${entry.matcher})$`));
    return entry.bash ?? entry.command ?? entry.hooks[0].command;
  }
  function fire(host, event, payload, cwd = ".") {
    const line = installed(host, event, payload.tool_name ?? payload.toolName);
    const { status, stdout, stderr } = shell.sh(line, { cwd, input: JSON.stringify(payload) });
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    return JSON.parse(stdout);
  }
  const log = (task = "bootstrap", base = ".") =>
    project
      .read(`${base}/_grimoire-output/.runs/evidence/${task}/evidence-log.jsonl`)
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));

  /** Gives the project its own launchers, and takes the global ones away. */
  function moveLaunchersIn() {
    cpSync(join(project.home, "bin"), join(project.root, "node_modules/.bin"), { recursive: true });
    project.remove("../home/bin");
  }
  return { ...project, ...shell, installed, fire, log, moveLaunchersIn };
}

test.each(Object.keys(DIALECTS))("a whole conversation in %s", async (host) => {
  const { root, fire, sh, edit, log, read } = await hooked({ hosts: [host], profile: "governed" });
  const { events, codes, ...says } = DIALECTS[host];
  sh('grimoire task add "Sum" -a "sums are right" --id T-1 --start');
  const work = (from, to, event, code) => {
    edit("src/sum.js", from, to);
    expect(fire(host, events.edit, says.edit(root, join(root, "src/sum.js")))).toEqual({});
    expect(fire(host, event, says.shell(root, "node --test", code))).toEqual({});
  };

  const [, command] = /`(.*)`/.exec(says.context(fire(host, events.start, says.start(root))));
  expect(command).toBe("grimoire standard gate check --task-id T-1 --strict");
  work("a + b", "a - b", events.fail, 1);
  expect(says.refusal(fire(host, events.stop, says.stop(root)))).toContain("Run: grimoire gate\n");
  work("a - b", "b + a", events.pass, 0);
  expect(sh(`grimoire task prove T-1 AC-001 --test sum --preserves && ${command}`).status).toBe(0);
  expect(fire(host, events.stop, says.stop(root))).toEqual({});

  expect(log("T-1").map(({ type, path, exit_code }) => [type, path ?? exit_code])).toEqual(
    codes.flatMap((code) => [
      ["file_write", "src/sum.js"],
      ["test_run", code],
    ]),
  );
  expect(read("_grimoire-output/evidence/T-1/evidence-pack.md")).toMatch(/test_run +\| node +\|/);
});

test("the starting tree is fingerprinted in the background, and the text is that of activation-context", async () => {
  const { root, fire, sh, write, remove, exists } = await hooked();
  write({ "draft.js": "uncommitted" });
  const reply = fire("claude", "SessionStart", DIALECTS.claude.start(root));
  expect(reply.hookSpecificOutput.additionalContext).toBe(sh("grimoire standard activation-context --json").stdout);
  await vi.waitUntil(() => exists(`${CONVERSATIONS}/s1/tree`), { timeout: 60_000 });

  sh("touch draft.js");
  expect(fire("claude", "Stop", DIALECTS.claude.stop(root))).toEqual({});
  remove("draft.js");
  expect(fire("claude", "Stop", DIALECTS.claude.stop(root)).decision).toBe("block");
});

test("50 hooks at once lose no line", async () => {
  const { root, env, installed, log } = await hooked();
  const commands = Array.from({ length: 50 }, (_, index) => `echo ${index}`);
  const run = (command) =>
    new Promise((resolve) => {
      const child = spawn("sh", ["-c", installed("claude", "PostToolUse")], { cwd: root, env }).on("close", resolve);
      child.stdin.end(JSON.stringify(DIALECTS.claude.shell(root, command, 0)));
    });
  expect(await Promise.all(commands.map(run))).toEqual(commands.map(() => 0));
  expect(
    log()
      .map(({ command }) => command)
      .sort(),
  ).toEqual(commands.sort());
});

test("bad usage, bad input and a broken project all exit 0 with an empty answer", async () => {
  const { sh, write } = await hooked();
  write({ "_grimoire-output/.runs/evidence": "a file in the way" });
  const call = JSON.stringify({ tool_name: "Bash", tool_input: { command: "ls" } });
  for (const [flags, input, stderr] of [
    ["--host nobody --event Stop", "{}", /no hooks for a host named "nobody"/],
    ["--help", "", /Usage/],
    ["--host claude --event UserPromptSubmit", "{}", /^$/],
    ["--host=claude --event=post-tool-use", "{not json", /^$/],
    ["--event PreToolUse <&-", "", /^$/],
    ["--event PostToolUse", call, /cannot be written/],
  ]) {
    expect(sh(`grimoire-hook ${flags}`, { input })).toEqual({
      status: 0,
      stdout: "{}\n",
      stderr: expect.stringMatching(stderr),
    });
  }
});

test("two byte order marks and a payload of megabytes are read", async () => {
  const { root, sh, installed, log } = await hooked({ hosts: ["cursor"] });
  const payload = { ...DIALECTS.cursor.shell(root, "echo é", 0), padding: "x".repeat(5_000_000) };
  sh(installed("cursor", "postToolUse"), { input: `\uFEFF\uFEFF${JSON.stringify(payload)}` });
  expect(log()).toMatchObject([{ command: "echo é", exit_code: 0 }]);
});

test("the project's own launcher is found, after a cd too, and no path of this machine is written", async () => {
  const { root, env, options, fire, log, read, sh, moveLaunchersIn } = await hooked();
  moveLaunchersIn();
  await installHooks({ ...options, hosts: Object.keys(DIALECTS) });
  for (const [host, { file, events, shell }] of Object.entries(DIALECTS)) {
    expect(read(file)).not.toMatch(new RegExp(`${root}|npx`));
    fire(host, events.pass, shell(root, host, 0));
  }
  fire("codex", "PostToolUse", DIALECTS.codex.shell(join(root, "src"), "codex in src"), "src");
  env.CLAUDE_PROJECT_DIR = root;
  fire("claude", "PostToolUse", DIALECTS.claude.shell(join(root, "src"), "claude in src", 0), "src");
  expect(log().map(({ command }) => command)).toEqual([...Object.keys(DIALECTS), "codex in src", "claude in src"]);

  const [, command] = /`(.*)`/.exec(sh("node_modules/.bin/grimoire standard activation-context").stdout);
  expect(sh(command).status).toBe(0);
});

test("with the project's own launcher, every command that is printed runs from the agent's folder", async () => {
  const { root, env, options, fire, sh, edit, moveLaunchersIn } = await hooked({
    profile: "governed",
    providers: ["claude"],
  });
  sh('grimoire task add "Sum" -a "the adds test passes" --id T-1 --start');
  moveLaunchersIn();
  await installHooks(options);
  env.CLAUDE_PROJECT_DIR = root;
  const [cwd, inSrc] = [join(root, "src"), (line) => sh(line, { cwd: "src" })];

  const directive = DIALECTS.claude.context(fire("claude", "SessionStart", DIALECTS.claude.start(cwd), "src"));
  const [, gate] = /`(.*)`/.exec(directive);
  edit("src/sum.js", "a + b", "b + a");
  expect(fire("claude", "Stop", DIALECTS.claude.stop(cwd), "src").reason).toContain(
    "Run: ../node_modules/.bin/grimoire gate\n",
  );
  const { status, stdout } = inSrc(gate);
  const [prove] = /\S*grimoire task prove .*/.exec(stdout);
  expect(JSON.parse(inSrc(`${gate} --json`).stdout).checks.map(({ remedy }) => remedy)).toContain(prove);
  expect([status, inSrc(prove.replace("<part of a test name>", "sum")).status]).toEqual([0, 0]);

  const commands = [...inSrc("../node_modules/.bin/grimoire --help").stdout.matchAll(/^ {2}([a-z]+) +(?:\[| {2})/gm)];
  expect(commands.length).toBeGreaterThan(10);
  for (const [, name] of commands.filter(([, name]) => name !== "help")) {
    expect(runnable(cwd, `grimoire ${name}`)).toBe(`../node_modules/.bin/grimoire ${name}`);
  }
});

test("in a worktree, the launcher comes from the main checkout and the state stays in the worktree", async () => {
  const { root, env, options, fire, git, log, exists, write, moveLaunchersIn } = await hooked();
  moveLaunchersIn();
  await installHooks(options);
  git("worktree", "add", "--quiet", "../tree");
  env.CLAUDE_PROJECT_DIR = root;
  const tree = join(root, "../tree");
  write({ "../tree/src/sum.js": "changed" });
  fire("claude", "PostToolUse", DIALECTS.claude.edit(tree, join(tree, "src/sum.js")), "../tree");
  git("-C", tree, "commit", "--quiet", "--all", "--message", "work");

  expect(log("bootstrap", "../tree")).toMatchObject([{ path: "src/sum.js" }]);
  expect(exists("_grimoire-output/.runs/evidence")).toBe(false);
  expect(fire("claude", "Stop", DIALECTS.claude.stop(tree), "../tree").decision).toBe("block");
});

test("without Grimoire, no line exits with a code that its host reads as a refusal", async () => {
  const { sh, installed, remove } = await hooked({ hosts: ["claude", "copilot", "gemini"] });
  remove("../home/bin");
  for (const [host, event] of [
    ["claude", "PreToolUse"],
    ["copilot", "preToolUse"],
    ["gemini", "BeforeTool"],
    ["gemini", "AfterAgent"],
  ]) {
    expect(sh(installed(host, event))).toMatchObject({ status: 0, stdout: "" });
  }
});

test("the frequent events load no parser, validator or process library", async () => {
  const { root, env, write, sh, fire, exists } = await hooked();
  fire("claude", "SessionStart", DIALECTS.claude.start(root));
  await vi.waitUntil(() => exists(`${CONVERSATIONS}/s1/tree`), { timeout: 60_000 });

  const loadedBytes = (event, payload) => {
    // V8's coverage lists each script that the process compiled.
    const folder = join(env.HOME, event);
    sh(`NODE_V8_COVERAGE="${folder}" grimoire-hook --event ${event}`, { input: JSON.stringify(payload) });
    const { result } = JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]), "utf8"));
    if (event !== "Stop" && event !== "SessionStart")
      expect(result.map(({ url }) => url)).not.toContain("node:child_process");
    const chunks = result.filter(({ url }) => url.includes(DIST));
    return chunks.reduce((sum, { functions }) => sum + functions[0].ranges[0].endOffset, 0);
  };
  expect(loadedBytes("SessionStart", DIALECTS.claude.start(root))).toBeLessThan(92_000);
  expect(loadedBytes("PostToolUse", DIALECTS.claude.shell(root, "ls", 0))).toBeLessThan(92_000);
  const mcpCall = { cwd: root, tool_name: "mcp__db__query" };
  sh("grimoire mcp declare db --risk low --scopes read");
  fire("claude", "PreToolUse", mcpCall);
  expect(loadedBytes("PreToolUse", mcpCall)).toBeLessThan(92_000);
  write({ "src/new.js": "" });
  expect(loadedBytes("Stop", DIALECTS.claude.stop(root))).toBeGreaterThan(200_000);
});

test("doctor runs the installed lines, writes nothing, and notices a PATH without them", async () => {
  const { root, json, sh, fire, git, env, home } = await hooked({ hosts: ["claude", "gemini"] });
  fire("gemini", "AfterTool", DIALECTS.gemini.shell(root, "ls", 0));
  const before = git("status", "--ignored", "--untracked-files=all", "--short");
  const healthy = json("doctor");
  expect(healthy.result.checks.filter(({ status }) => status !== "ok" && !/nvm|fnm/.test(env.PATH))).toEqual([]);
  expect(healthy.result.checks.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["claude Stop", "gemini AfterTool"]),
  );
  expect([healthy.status, git("status", "--ignored", "--untracked-files=all", "--short")]).toEqual([0, before]);

  sh(`rm "${home}/bin/grimoire-hook"`);
  const { status, stdout } = sh("grimoire doctor");
  expect(status).toBe(1);
  expect(stdout).toMatch(/error +gemini AfterTool +The installed command does not answer: .*not found\n +Put node/);
});

test("init, hooks and up take their flags", () => {
  const project = sandbox();
  const { json } = install(project);
  expect(json("up --host cursor").result.written).toContain(".cursor/hooks.json");
  expect(json("standard init --no-claude-hook").result).not.toHaveProperty("claude_activation");
  expect(project.exists(".claude")).toBe(false);
  expect(json("init --host codex --claude-hook").result.claude_activation.status).toBe("installed");
  expect(json("hooks uninstall --host codex,cursor").result.written).toEqual([
    ".codex/hooks.json",
    ".cursor/hooks.json",
  ]);
  expect(json("hooks install --host zed")).toMatchObject({ status: 3, result: { error: { code: "unknown_host" } } });
  project.write({ ".claude/settings.json": "{" });
  expect(json("hooks install").status).toBe(1);
  expect(json("standard detect-providers").result).toContainEqual(expect.objectContaining({ id: "anthropic" }));
});
