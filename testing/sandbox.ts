import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export type Files = Record<string, string | Uint8Array>;
export type Sandbox = ReturnType<typeof sandbox>;

/** A real project folder with its own home, system root and minimal environment, removed when the test ends. */
export function sandbox(files: Files = {}, { git: withGit = false } = {}) {
  const base = realpathSync(mkdtempSync(join(tmpdir(), "grimoire-test-")));
  onTestFinished(() => rmSync(base, { recursive: true, force: true }));

  const [root, home, systemRoot] = [join(base, "project"), join(base, "home"), join(base, "system")];
  for (const folder of [root, home, systemRoot]) mkdirSync(folder);
  writeFileSync(
    join(home, ".gitconfig"),
    "[user]\nname = test-user\nemail = test-user@example.test\n[init]\ndefaultBranch = main\n",
  );
  const env: Record<string, string> = {
    PATH: process.env.PATH ?? "",
    HOME: home,
    GRIMOIRE_SYSTEM_ROOT: systemRoot,
    GIT_CONFIG_NOSYSTEM: "1",
    npm_config_update_notifier: "false",
  };

  const read = (path: string) => readFileSync(join(root, path), "utf8");
  const git = (...args: string[]) =>
    execFileSync("git", args, { cwd: root, env, encoding: "utf8", stdio: "pipe" }).trim();

  /** Paths are relative to the project, so `../home/x` reaches the home. */
  function write(entries: Files) {
    for (const [path, content] of Object.entries(entries)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), content);
    }
  }

  /** Replaces text in a file, and fails if that changes nothing. */
  function edit(path: string, from: string | RegExp, to: string) {
    const before = read(path);
    const after = before.replace(from, to);
    if (after === before) throw new Error(`${path} has no ${from}`);
    write({ [path]: after });
  }

  function commit(message = "work") {
    git("add", "--all");
    git("commit", "--quiet", "--allow-empty", "--message", message);
  }

  write(files);
  if (withGit) {
    git("init", "--quiet");
    commit("start");
  }

  return {
    root,
    home,
    systemRoot,
    env,
    /** What every library call takes. */
    options: { root, home, env },
    read,
    write,
    edit,
    git,
    commit,
    exists: (path: string) => existsSync(join(root, path)),
    remove: (path: string) => rmSync(join(root, path), { recursive: true }),
  };
}
