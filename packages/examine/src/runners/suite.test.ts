import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "tsup";
import { expect, test } from "vitest";
import { KINDS } from "#testing/kinds.ts";
import { outcomes } from "#testing/runs.ts";
import { sandbox } from "#testing/sandbox.ts";
import { layout, sandboxed } from "#testing/trees.ts";
import { runSuite } from "./suite.ts";

/** Starts a child that would run for ten minutes, and says its process id. */
const SERVER = "sleep 600 & echo $!";

function run(command, { env, files, ...options } = {}) {
  const box = sandbox(files);
  return runSuite({ root: box.root, env: { ...box.env, ...env }, command, timeoutMs: 150_000, ...options });
}

function isRunning(output) {
  const pid = Number.parseInt(output, 10);
  expect(pid).toBeGreaterThan(1);
  try {
    return existsSync("/proc") ? !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8")) : process.kill(pid, 0);
  } catch {
    return false;
  }
}

function abortOnOutput() {
  const controller = new AbortController();
  return { signal: controller.signal, onOutput: () => controller.abort() };
}

test("an unknown runner leaves its exit code and output, and no list of tests", async () => {
  const chunks = [];
  const result = await run("printf '\\033[31mred\\033[0m' >&2; cat; exit 7", {
    onOutput: (chunk) => chunks.push(chunk),
  });
  expect(result).toEqual({
    exitCode: 7,
    launches: [],
    timedOut: false,
    leftRunning: false,
    durationMs: expect.any(Number),
    outputTail: "red",
    runners: [],
    unread: [],
    hasReport: false,
    tests: [],
    failures: [],
  });
  expect(chunks.join("")).toBe("\x1b[31mred\x1b[0m");
});

test("keeps the last 16 KB of a long output, from a whole character", async () => {
  const { outputTail } = await run(`node -e 'process.stdout.write("é".repeat(2e6) + "end")'`);
  expect(outputTail).toBe(`${"é".repeat(8190)}end`);
});

test("the tests get the environment given, less the signing key and our own additions", async () => {
  const files = { "a.js": 'require("node:test")("a", () => console.log(JSON.stringify(process.env)));' };
  const env = { GRIMOIRE_SIGNING_KEY: "secret", NODE_TEST_CONTEXT: "child-v8", NODE_OPTIONS: "--no-warnings" };
  const { outputTail } = await run("node a.js", { files, env });
  expect(outputTail).toContain('"NODE_OPTIONS":"--no-warnings"');
  expect(outputTail).not.toMatch(/GRIMOIRE_SIGNING_KEY|NODE_TEST_CONTEXT|grimoire-suite-|VITEST/);
});

test("called from a git hook, the tests do not get the repository's variables", async () => {
  const env = { GIT_DIR: ".git", GIT_INDEX_FILE: ".git/index", GIT_AUTHOR_NAME: "kept" };
  const { outputTail } = await run("env | grep -E '^GIT_(DIR|INDEX|AUTHOR)'", { env });
  expect(outputTail).toBe("GIT_AUTHOR_NAME=kept\n");
});

test("a program that is not installed still looks absent", async () => {
  expect((await run("command -v go || command -v node", { env: { PATH: "/nowhere" } })).outputTail).toBe("");
});

test("a hang is stopped at the limit", async () => {
  expect(await run("sleep 600", { timeoutMs: 50 })).toMatchObject({
    exitCode: null,
    timedOut: true,
    leftRunning: false,
  });
});

test("an abort ends the whole group, even one that ignores SIGTERM", async () => {
  const result = await run(`trap '' TERM; ${SERVER}; wait`, abortOnOutput());
  expect(result).toMatchObject({ exitCode: null, timedOut: false });
  expect(isRunning(result.outputTail)).toBe(false);
});

test.runIf(process.platform === "linux")("stopping also ends a child in a group of its own", async () => {
  const script = 'console.log(require("child_process").spawn("sleep", ["600"], { detached: true }).pid)';
  expect(isRunning((await run(`node -e '${script}'`, abortOnOutput())).outputTail)).toBe(false);
});

test("a server that outlives the suite is ended and reported; a child that is about to end is not", async () => {
  const result = await run(SERVER);
  expect(result).toMatchObject({ exitCode: 0, timedOut: false, leftRunning: true });
  expect(isRunning(result.outputTail)).toBe(false);
  expect(await run("sleep 0.1 &")).toMatchObject({ exitCode: 0, leftRunning: false });
});

test("launches run in turn, in place of the command, and the first that fails gives the exit code", async () => {
  const launch = (line) => ({ runner: "tap", cwd: ".", argv: ["sh", "-c", line], env: { TITLE: "b" }, files: [] });
  const launches = ["echo 1..1; echo not ok 1 a; exit 3", "echo 1..1; echo ok 1 $TITLE"].map(launch);
  const result = await run("exit 9", { launches });
  expect([result.exitCode, ...outcomes(result)]).toEqual([3, "failed a", "passed b"]);
});

test.each(KINDS)(
  "a run in the %s speaks of the checkout's paths, and its launches serve in the next tree",
  async (kind) => {
    const { root, env, open, read } = sandboxed(kind, {
      "build.gradle": "",
      "build/test-results/TEST-old.xml": "mine",
      "a.test.js": 'require("node:test")("in " + __dirname + " for " + process.env.SHOP, () => {});',
    });
    const command = "test ! -e build/test-results/TEST-old.xml && SHOP=me node --test";
    const options = { root, env, command, timeoutMs: 150_000 };
    const [first, second] = await open(async (box) => {
      const seen = await box.withTree(layout(), (place) => runSuite({ ...options, place }));
      return [seen, await box.withTree(layout(), (place) => runSuite({ ...options, place, launches: seen.launches }))];
    });
    expect([first, second].flatMap(outcomes)).toEqual(Array(2).fill(`passed a.test.js > in ${root} for me`));
    expect(first.launches).toMatchObject([{ cwd: root, files: ["a.test.js"], env: { SHOP: "me" } }]);
    expect(Object.keys(first.launches[0].env).join(" ")).not.toMatch(/HOME|TMPDIR|XDG|PATH|NODE_OPTIONS/);
    expect(read("build/test-results/TEST-old.xml")).toBe("mine");
  },
);

test("as one CommonJS bundle, it reads tests; interrupted, it leaves no process and no file", async () => {
  const { root, home, env } = sandbox({
    "a.js": 'require("node:test")("adds", () => {});',
    "main.ts": `import { runSuite } from ${JSON.stringify(join(import.meta.dirname, "suite.ts"))};
      const options = { root: ".", env: process.env, timeoutMs: 150000 };
      runSuite({ ...options, command: "node --test a.js" }).then(({ tests }) =>
        runSuite({ ...options, command: "${SERVER}; wait", onOutput: (pid) => console.log(pid.trim(), tests[0].name) }));`,
  });
  await build({
    entry: [join(root, "main.ts")],
    outDir: root,
    format: "cjs",
    noExternal: [/./],
    config: false,
    silent: true,
    outExtension: () => ({ js: ".cjs" }),
  });
  const child = spawn(process.execPath, ["main.cjs"], { cwd: root, env: { ...env, TMPDIR: home } });
  const output = String(await once(child.stdout, "data"));
  expect(output).toMatch(/^\d+ a\.js > adds\n$/);

  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  await expect.poll(() => isRunning(output), { timeout: 30_000 }).toBe(false);
  expect(readdirSync(home)).toEqual([".gitconfig"]);
});
