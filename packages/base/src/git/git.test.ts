import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "#testing/sandbox.ts";
import { git } from "./git.ts";

test("answers for the folder given, whatever a git hook left in the environment", async () => {
  const { root, env } = sandbox({ "ours.txt": "" }, { git: true });
  const other = sandbox({ "theirs.txt": "" }, { git: true }).root;
  const inherited = { GIT_DIR: join(other, ".git"), GIT_INDEX_FILE: join(other, ".git/index"), GIT_WORK_TREE: other };
  const listed = await git(root, ["ls-files", "*.txt"], { env: { ...env, ...inherited, GIT_LITERAL_PATHSPECS: "1" } });
  expect(String(listed)).toBe("ours.txt\n");
});

test("passes input on", async () => {
  const { root, env } = sandbox();
  expect(String(await git(root, ["stripspace"], { env, input: "text  \n\n" }))).toBe("text\n");
});

test("gives undefined when git fails, is absent, or has no folder to run in", async () => {
  const { root, env, home } = sandbox();
  expect(await git(root, ["rev-parse", "HEAD"], { env })).toBeUndefined();
  expect(await git(root, ["--version"], { env: { PATH: home } })).toBeUndefined();
  expect(await git(join(root, "missing"), ["--version"], { env })).toBeUndefined();
});
