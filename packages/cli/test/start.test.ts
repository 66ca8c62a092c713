import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { enrolled } from "#testing/enrolled.ts";
import { DIST, install } from "./run.ts";

// `--no-color` changes nothing here, except that the whole program answers.
test.each([
  "--version",
  "standard activation-context",
  "standard activation-context . --task-id T-9",
  "standard activation-context --task-id 'not an id'",
  "standard activation-context absent",
])("the short way to `%s` answers as the whole program does", async (line) => {
  const { sh } = install(await enrolled("starter"));
  const quick = sh(`grimoire ${line}`);
  expect(quick.stdout + quick.stderr).not.toBe("");
  expect(quick).toEqual(sh(`grimoire ${line} --no-color`));
});

test("a code cache that V8 rejects changes no verdict", async () => {
  const project = await enrolled("governed");
  const copy = join(project.home, "dist");
  const cache = join(copy, "code-cache", `${process.version}-${process.platform}-${process.arch}`);
  cpSync(DIST, copy, { recursive: true });
  mkdirSync(cache, { recursive: true });
  for (const name of readdirSync(copy)) writeFileSync(join(cache, `${name}.v8`), "not bytecode".repeat(20));

  const { sh } = install(project);
  const verdict = sh(`"${process.execPath}" "${copy}/grimoire.cjs" standard verify`);
  expect(verdict.stdout).toContain("verify, governed");
  expect(verdict).toEqual(sh("grimoire standard verify"));
});

test("after a tool call, the hook loads neither the checks nor the command tree", async () => {
  const { root, home, env } = await enrolled("governed");
  const spy = join(home, "spy.cjs");
  writeFileSync(
    spy,
    `const vm = require("node:vm");
    vm.Script = class extends vm.Script {
      constructor(source, options) { super(source, options); require("node:fs").writeSync(2, options.filename + "\\n"); }
    };`,
  );
  const args = ["--require", spy, join(DIST, "grimoire-hook.cjs"), "--host", "claude", "--event", "PostToolUse"];
  const input = JSON.stringify({ session_id: "one", cwd: root, tool_name: "Bash", tool_input: { command: "ls" } });
  function loadedCode() {
    const { stderr } = spawnSync(process.execPath, args, { cwd: root, env, input, encoding: "utf8" });
    return stderr
      .trim()
      .split("\n")
      .map((file) => readFileSync(file, "utf8"))
      .join("");
  }

  // The first call has to find the current task.
  expect(loadedCode()).toContain("ARTIFACT_SCHEMAS");
  expect(loadedCode()).not.toMatch(/ARTIFACT_SCHEMAS|CommanderError|YAMLParseError/);
});
