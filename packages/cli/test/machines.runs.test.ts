import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, cpSync, readdirSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { cart, idsOf, testCommand } from "#testing/cart.ts";
import { type Sandbox, sandbox } from "#testing/sandbox.ts";
import { listTasks } from "../../evaluate/src/index.ts";
import { isUnedited } from "../../standard/src/enrol/generation.ts";
import { initProfile, refreshProfile, verifyProfile } from "../../standard/src/index.ts";
import { DIST, install } from "./run.ts";

const IS_ROOT = process.getuid?.() === 0;
const GENERATION = "_grimoire/standard/.generated.json";

/** Runs the CLI after a script of the test's. */
function runAfter(project: Sandbox, script: string, args: string[], { dist = DIST, env = project.env } = {}) {
  project.write({ "../home/first.cjs": script });
  const line = ["--require", join(project.home, "first.cjs"), join(dist, "grimoire.cjs"), ...args];
  return spawnSync(process.execPath, line, { cwd: project.root, env, encoding: "utf8" });
}

/** Root may write anywhere and is in passwd, so it becomes a user who is not, with a copy of the CLI that they can read. */
function unprivileged(project: Sandbox) {
  const dist = join(project.home, "dist");
  cpSync(DIST, dist, { recursive: true });
  execFileSync("chmod", ["-R", "a+rX", dirname(project.root)]);
  return (line: string, env = project.env) =>
    runAfter(project, IS_ROOT ? "process.setuid(54321);" : "", line.split(" "), { dist, env });
}

test("a read-only checkout is refused with its cause before any test runs, and can still be verified", async () => {
  const project = await cart({ git: false, files: testCommand("touch ../home/ran/yes") });
  project.write({ "../home/ran/.keep": "" });
  chmodSync(join(project.home, "ran"), 0o777);
  const grimoire = unprivileged(project);
  execFileSync("chmod", ["-R", "a-w", project.root]);
  onTestFinished(() => void execFileSync("chmod", ["-R", "u+w", project.root]));
  const env = { ...project.env, GRIMOIRE_SIGNING_KEY: Buffer.alloc(32, 1).toString("base64") };

  for (const line of ["task add Second -a works", "standard gate check --strict", "standard gate run-tests", "up"]) {
    const { status, stdout } = grimoire(`${line} --json`, env);
    expect([status, JSON.parse(stdout).error]).toMatchObject([
      3,
      { code: "io_error", message: expect.stringContaining("(EACCES): permission is denied") },
    ]);
  }
  expect(project.exists("../home/ran/yes")).toBe(false);
  expect(grimoire("standard verify", env).status).toBe(0);
});

test("a user without a home can verify and gate, and no key lands among the project's files", async () => {
  const project = await cart({ git: false, files: testCommand("echo 1..1; echo ok 1 - works") });
  const grimoire = unprivileged(project);
  execFileSync("chmod", ["-R", "a+w", project.root]);
  const { HOME, ...homeless } = project.env;
  // Only root can become a user who has no entry in passwd.
  for (const env of [{ ...homeless, HOME: "" }, ...(IS_ROOT ? [homeless] : [])]) {
    expect(grimoire("standard verify", env)).toMatchObject({ status: 0, stderr: "" });
    expect(grimoire("standard gate run-tests", env)).toMatchObject({ status: 0, stderr: "" });
    expect(grimoire("mcp list", env)).toMatchObject({ status: 0, stderr: "" });
  }
  expect(project.exists(".local")).toBe(false);
});

// A limit on the size of files fails a write as a full disk does, after part of it, and needs no privilege.
describe("a full disk", () => {
  test.each([
    ["--version", 0],
    ["--help", 0],
    ["standard verify --json", 1],
  ])("under the output of %s is exit 3", async (line, blocks) => {
    const { sh } = install(await cart());
    expect(sh(`grimoire ${line} > ../out`).status).toBe(0);
    expect(sh(`ulimit -f ${blocks}; grimoire ${line} > ../out`)).toMatchObject({
      status: 3,
      stderr: expect.stringContaining("The output cannot be written (EFBIG)"),
    });
  });

  test("is not a reader that has seen enough", async () => {
    const { sh } = install(await cart());
    expect(sh("{ sleep 0.2; grimoire standard verify; echo $? >&2; } | true").stderr).toBe("0\n");
  });

  test("during task add leaves no torn event, and the message says whether there is a task", async () => {
    const project = await cart();
    const { sh } = install(project);
    // The limit also sends a signal, which a full disk does not.
    project.write({ "../home/deaf.cjs": 'process.on("SIGXFSZ", () => {});' });
    project.env.NODE_OPTIONS = `--require ${join(project.home, "deaf.cjs")}`;
    const add = (blocks: number) =>
      sh(`ulimit -f ${blocks}; grimoire task add ${"word-".repeat(150)} -a works --id T-2`);
    const ids = async () => (await listTasks(project.options)).tasks.map(({ id }) => id);

    expect(add(1)).toMatchObject({ status: 3, stderr: expect.stringContaining("The task was not added.") });
    expect(await ids()).not.toContain("T-2");
    const torn = ({ path }) => path.includes("T-2");
    expect((await verifyProfile(project.options)).checks.filter(torn)).toEqual([]);

    // There is room for the task's own event, and not for this clone's longer log.
    project.edit("_grimoire-output/.runs/task-events.jsonl", /$/, "\n".repeat(8192));
    const { status, stderr } = add(4);
    expect([status, stderr]).toEqual([3, expect.stringContaining("T-2 was added all the same, and is proposed.")]);
    expect(await ids()).toContain("T-2");
    expect(sh(/grimoire task .*/.exec(stderr)?.[0] ?? "false").status).toBe(0);
    expect(idsOf(await verifyProfile({ ...project.options, taskId: "T-2" }))).toEqual([]);
    expect(sh("ulimit -f 16; grimoire task block T-1 --reason later").stderr).toContain("T-1 has moved to blocked.");
  });
});

describe("a kill", () => {
  /** Kills the command when its nth draft is written and not yet renamed, then ages what it left. */
  function killAt(project: Sandbox, nth: number, ...args: string[]) {
    const script = `const fs = require("node:fs"), { renameSync } = fs;
      let count = 0;
      fs.renameSync = (...paths) => (++count === ${nth} ? process.kill(process.pid, "SIGKILL") : renameSync(...paths));`;
    const { signal } = runAfter(project, script, args);
    const runs = join(project.root, "_grimoire-output/.runs");
    for (const name of readdirSync(runs)) utimesSync(join(runs, name), 0, 0);
    return signal;
  }
  const filesOf = ({ root }: Sandbox) => readdirSync(root, { recursive: true, encoding: "utf8" }).sort();

  test.each([1, 2, 6, 12, 19])("at write %i of init is made good by the next", async (nth) => {
    const [whole, project] = [sandbox(), sandbox()];
    await initProfile({ ...whole.options, profile: "governed" });
    expect(killAt(project, nth, "standard", "init", "--profile", "governed")).toBe("SIGKILL");
    const strays = filesOf(project).filter((path) => !filesOf(whole).includes(path));
    expect(strays.filter((path) => !path.startsWith("_grimoire-output/.runs/"))).toEqual([]);

    await initProfile({ ...project.options, profile: "governed" });
    expect(filesOf(project)).toEqual(filesOf(whole));
    expect(project.read(GENERATION)).toBe(whole.read(GENERATION));
  });

  test.each([1, 2, 3])("at write %i of up leaves the refreshed file unedited", async (nth) => {
    const project = sandbox();
    await initProfile({ ...project.options, profile: "governed" });
    const path = "_grimoire/standard/retention-registry.yaml";
    const [today, record] = [project.read(path), project.read(GENERATION)];
    project.write({ [path]: `# An earlier template\n${today}` });
    const earlier = createHash("sha256").update(project.read(path)).digest("hex");
    project.edit(GENERATION, JSON.parse(record).artifacts[path], earlier);

    expect(killAt(project, nth, "up")).toBe("SIGKILL");
    expect(isUnedited(project.root, path)).toBe(true);
    await refreshProfile(project.options);
    expect([project.read(path), project.read(GENERATION)]).toEqual([today, record]);
  });
});
