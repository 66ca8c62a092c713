import { execSync } from "node:child_process";
import { expect, test } from "vitest";
import { sandbox } from "#testing/sandbox.ts";
import { usualStart } from "./start.ts";

/** A repository whose default branch has one commit, and whose branch `work` has one more. */
function repository(trunk) {
  const project = sandbox({ a: "" }, { git: true });
  project.git("branch", "--move", trunk);
  const start = project.git("rev-parse", "HEAD");
  project.git("checkout", "--quiet", "-b", "work");
  project.commit();
  return { ...project, start };
}

function cloneOf(origin, open, ...flags) {
  origin.git("checkout", "--quiet", open);
  const clone = sandbox();
  clone.git("clone", "--quiet", ...flags, `file://${origin.root}`, ".");
  return clone;
}

test.each([
  ["a shallow clone", "main", ["--depth", "1", "-b", "work"]],
  ["a shallow clone of a checkout that has the branch open", "work", ["--depth", "1"]],
  ["a shallow clone of every branch", "main", ["--depth", "1", "--no-single-branch", "-b", "work"]],
  ["a clone of one branch", "main", ["--single-branch", "-b", "work"]],
])("%s is never compared with itself, and the remedy works", async (_, open, flags) => {
  const origin = repository("main");
  const clone = cloneOf(origin, open, ...flags);
  const { code, remedy } = await usualStart(clone, { claimedAt: clone.git("rev-parse", "HEAD") }).catch(
    (error) => error,
  );
  expect(code).toBe("unknown_base");
  execSync(remedy, { cwd: clone.root, env: clone.env, stdio: "ignore" });
  expect(await usualStart(clone)).toBe(origin.start);
});

test("a default branch with another name is found by origin/HEAD", async () => {
  const origin = repository("release");
  const clone = cloneOf(origin, "release");
  expect(await usualStart(clone)).toBe(origin.start);
  clone.git("checkout", "--quiet", "work");
  expect(await usualStart(clone)).toBe(origin.start);
});

test("without origin/HEAD it is asked for, and the remedy works", async () => {
  const project = repository("release");
  await expect(usualStart(project)).rejects.toMatchObject({ remedy: expect.stringContaining("init.defaultBranch") });
  project.git("config", "init.defaultBranch", "release");
  expect(await usualStart(project)).toBe(project.start);
});

test("develop is the default where there is no other", async () => {
  const project = repository("develop");
  expect(await usualStart(project)).toBe(project.start);
});

test("on the only branch the change starts at HEAD, or where the session did", async () => {
  const project = repository("release");
  project.git("branch", "--delete", "release");
  expect(await usualStart(project)).toBe(project.git("rev-parse", "HEAD"));
  expect(await usualStart(project, { session: { commit: project.start, branch: "work" } })).toBe(project.start);
});

test("a commit on the default branch stays in the change when a branch is made after it", async () => {
  const origin = repository("main");
  const clone = cloneOf(origin, "main");
  for (const project of [clone, origin]) {
    project.commit("on main");
    project.git("checkout", "--quiet", "-b", "late");
  }
  expect(await usualStart(clone)).toBe(origin.start);
  expect(await usualStart(origin, { session: { commit: origin.start, branch: "main" } })).toBe(origin.start);
  const elsewhere = { session: { commit: origin.start, branch: "work" } };
  expect(await usualStart(origin, elsewhere)).toBe(origin.git("rev-parse", "main"));
});

test("a task that is claimed after a commit does not hide that commit", async () => {
  const origin = repository("main");
  const clone = cloneOf(origin, "main");
  for (const project of [clone, origin]) {
    project.commit("before the claim");
    const hints = { claimedAt: project.git("rev-parse", "HEAD"), session: { commit: origin.start, branch: "main" } };
    expect(await usualStart(project, hints)).toBe(origin.start);
  }
});

test("a task's change holds what its author has pushed, and not what a colleague has", async () => {
  const origin = repository("main");
  const clone = cloneOf(origin, "main");
  clone.git("config", "user.email", "me@example.com");
  const pull = (author) => {
    origin.git("commit", "--quiet", "--allow-empty", "-m", "more", "--author", author);
    clone.git("pull", "--quiet");
    return usualStart(clone, { claimedAt: origin.start });
  };
  expect(await pull("me <me@example.com>")).toBe(origin.start);
  expect(await pull("other <other@example.com>")).toBe(origin.git("rev-parse", "HEAD"));
});

test("the default branch is followed to a remote of any name", async () => {
  const origin = repository("main");
  const clone = cloneOf(origin, "main", "--origin", "company");
  clone.commit();
  expect(await usualStart(clone)).toBe(origin.start);
});

test("a branch that shares no commit with the default one has no start", async () => {
  const project = repository("main");
  project.git("checkout", "--quiet", "--orphan", "apart");
  project.commit("apart");
  await expect(usualStart(project)).rejects.toMatchObject({ message: expect.stringContaining("no commit in common") });
});

test("outside git, and before the first commit, there is nothing to compare with", async () => {
  const project = sandbox();
  expect(await usualStart(project)).toBeUndefined();
  project.git("init", "--quiet");
  expect(await usualStart(project)).toBeUndefined();
});
