import { execFileSync } from "node:child_process";
import { chmodSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { initProfile, verifyProfile } from "@grimoire/standard";
import { describe, expect, test } from "vitest";
import { cart, idsOf, testCommand } from "#testing/cart.ts";
import { type Sandbox, sandbox } from "#testing/sandbox.ts";
import { addTask, checkGate, diagnoseProject, examineChange, listTasks, proveCriterion } from "../index.ts";

const find = (report, id) => report.checks.find((check) => check.id === id);
const run = ({ root, env }: Sandbox, line: string) =>
  execFileSync("sh", ["-c", line], { cwd: root, env, stdio: "pipe" });

describe("where git does not answer", () => {
  function withoutGit({ home }: Sandbox) {
    symlinkSync(process.execPath, join(home, "node"));
    return { PATH: home };
  }

  test.each([
    ["dubious ownership", "safe.directory", () => ({ GIT_TEST_ASSUME_DIFFERENT_OWNER: "1" })],
    ["git is not on the PATH", "Install git", withoutGit],
  ])("the cause is named: %s", async (cause, remedy, variables) => {
    const project = await cart();
    await proveCriterion({ ...project.task, criterion: "AC-001", test: "discount" });
    project.commit();
    const options = { ...project.task, env: { ...project.env, ...variables(project) } };
    const named = { message: expect.stringContaining(cause), remedy: expect.stringContaining(remedy) };

    await expect(checkGate({ ...options, base: "main" })).rejects.toMatchObject({ code: "unknown_base", ...named });
    await expect(examineChange(options)).rejects.toMatchObject({ code: "unknown_base", ...named });
    await expect(checkGate({ ...options, attest: join(project.home, "a.json") })).rejects.toMatchObject(named);
    await expect(checkGate({ ...options, strict: true })).rejects.toMatchObject({ code: "unknown_base", ...named });
    await project.strict();
    expect(find(await verifyProfile(options), "git.unusable")).toMatchObject(named);
    expect(JSON.stringify((await diagnoseProject(options)).checks)).toContain(remedy);
    expect(find(await project.strict(), "git.unusable")).toBeUndefined();
  });

  test("a git that is too old is refused with the version to install", async () => {
    const project = await cart();
    project.commit();
    const real = run(project, "command -v git").toString().trim();
    const script = `case "$*" in --version) echo git version 2.9.5 ;; *) exec ${real} "$@" ;; esac`;
    project.write({ "../home/old/git": `#!/bin/sh\n${script}\n` });
    chmodSync(join(project.home, "old/git"), 0o755);
    const options = { ...project.task, env: { ...project.env, PATH: `${project.home}/old:${project.env.PATH}` } };
    const named = { message: expect.stringContaining("git 2.9 is too old"), remedy: "Install git 2.28 or later." };

    await expect(checkGate({ ...options, strict: true })).rejects.toMatchObject(named);
    await expect(checkGate({ ...options, base: "main" })).rejects.toMatchObject(named);
    await expect(examineChange(options)).rejects.toMatchObject(named);
    expect(JSON.stringify((await diagnoseProject(options)).checks)).toContain(named.remedy);
  });

  test("nothing is said of a project that is in no repository", async () => {
    expect(find(await (await cart({ git: false })).strict(), "git.unusable")).toBeUndefined();
  });
});

describe("a shallow clone", () => {
  /** The default branch has tightened its policy since `work` left it. */
  async function cloneOf(branch: string) {
    const origin = await cart();
    origin.commit();
    origin.git("checkout", "-b", "work");
    for (const text of ["one", "two"]) {
      origin.write({ "notes.md": text });
      origin.commit();
    }
    origin.git("checkout", "main");
    await initProfile({ ...origin.options, strict: true });
    origin.commit();
    origin.git("checkout", "-b", "merged");
    origin.git("merge", "--no-edit", "work");
    origin.git("checkout", "main");
    const clone = sandbox();
    clone.git("clone", "--depth=1", "--no-single-branch", "--branch", branch, `file://${origin.root}`, ".");
    return clone;
  }

  test("without the merge base says so, with a remedy that works", async () => {
    const clone = await cloneOf("work");
    const named = { message: expect.stringContaining("shallow"), remedy: "git fetch --unshallow" };
    const gate = () => checkGate({ ...clone.options, base: "origin/main" });
    const local = () => checkGate({ ...clone.options, strict: true });
    await expect(gate()).rejects.toMatchObject({ code: "unknown_base", ...named });
    await expect(examineChange(clone.options)).rejects.toMatchObject({ code: "unknown_base", ...named });
    await expect(local()).rejects.toMatchObject({ code: "unknown_base", ...named });

    run(clone, named.remedy);
    expect(idsOf(await gate())).not.toContain("gate.policy_weakened");
    expect((await local()).base).toBe(clone.git("merge-base", "HEAD", "origin/main"));
  });

  test("of a merge commit is compared with its parent", async () => {
    const clone = await cloneOf("merged");
    const report = await checkGate({ ...clone.options, base: "origin/main" });
    expect(report.base).toBe(clone.git("rev-parse", "origin/main"));
  });
});

test("a base that shares no history is refused", async () => {
  const project = await cart();
  project.git("checkout", "--orphan", "other");
  project.commit();
  await expect(project.strict({ base: "main" })).rejects.toThrow("have no commit in common");
});

test.each([[["src"]], [["src", "_grimoire"]], [["--sparse-index", "src"]]])(
  "a sparse checkout of %j is refused, and writes over no history",
  async (folders) => {
    const project = await cart();
    project.commit();
    project.git("sparse-checkout", "set", "--cone", ...folders);
    const refusal = await verifyProfile(project.options).catch((error) => error);
    expect(refusal).toMatchObject({ code: "sparse_checkout" });
    for (const attempt of [
      () => addTask({ ...project.options, id: "T-1", title: "Again", acceptance: ["works"] }),
      () => initProfile(project.options),
      () => project.strict({ base: "main" }),
    ]) {
      await expect(attempt()).rejects.toMatchObject({ code: "sparse_checkout" });
    }
    expect(project.git("status", "--porcelain")).toBe("");

    run(project, refusal.remedy);
    expect((await listTasks(project.options)).tasks).toContainEqual(expect.objectContaining({ title: "Discounts" }));
  },
);

test.each([true, false])("chmod -x on the test script makes the run stale (git: %s)", async (git) => {
  const project = await cart({ git, files: { "check.sh": "#!/bin/sh\nnode --test\n", ...testCommand("./check.sh") } });
  chmodSync(join(project.root, "check.sh"), 0o755);
  if (git) project.commit();
  expect((await project.strict()).ok).toBe(true);
  chmodSync(join(project.root, "check.sh"), 0o644);
  expect(find(await project.plain(), "acceptance.test_run_stale").message).toContain("check.sh");
  expect((await project.strict()).test_run).toMatchObject({ ran: true, ok: false });
});

test("a large untracked file is named until git ignores it", async () => {
  const project = await cart({ files: testCommand("echo 1..1; echo ok 1 - works") });
  project.write({ "dump.bin": "" });
  truncateSync(join(project.root, "dump.bin"), 100 * 2 ** 20);
  expect(find(await project.strict(), "git.large_file")).toMatchObject({
    severity: "warning",
    path: "dump.bin",
    message: expect.stringContaining("100 MB"),
  });
  project.edit(".gitignore", /$/, "dump.bin\n");
  expect(find(await project.plain(), "git.large_file")).toBeUndefined();
});
