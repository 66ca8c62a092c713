// Not execa: every verify, gate and Stop hook asks git, and execa would add about the cost of starting Node.
import { errorCode } from "../errors/error.ts";
import { attempt, decode, oneLine } from "../files/text.ts";
import { repositoryTop } from "./repository.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

/** A folder in which to ask git, and the environment that git gets. */
export interface Repository {
  root: string;
  env: Environment;
}

/** What ends the wait for one answer. Either ends it as a timeout: whoever gave the signal then throws its reason. */
export interface Wait {
  timeoutMs: number;
  signal: AbortSignal | undefined;
}

interface GitOptions {
  env: Environment;
  input?: string | Uint8Array;
  /** The path of an index file to use in place of the repository's own. */
  index?: string;
  /** For a call that goes over the network. */
  wait?: Wait;
}

/** Loaded on demand: the hook after each tool has the masker, and so this file, but starts nothing. */
const children = () => process.getBuiltinModule("node:child_process");

/** An older one ignores some flags that it does not know, so it must be refused before it gives a wrong answer. */
const OLDEST = "2.28";
const MAX_OUTPUT_BYTES = 2 ** 29;
/** As many as fit on a command line of Windows. */
const NAMES_A_CALL = 150;

/** Set for git's hooks and aliases, these would point a call at another repository or change what its paths mean. */
const MISDIRECTING =
  /^GIT_(DIR|COMMON_DIR|(IMPLICIT_)?WORK_TREE|INDEX_FILE|PREFIX|NAMESPACE|CONFIG|(GRAFT|SHALLOW)_FILE|\w*OBJECT_DIRECTOR\w+|\w+_PATHSPECS)$/i;

function environmentOf(env: Environment): Environment {
  const inherited = Object.entries(env).filter(([name]) => !MISDIRECTING.test(name));
  return { ...Object.fromEntries(inherited), GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0" };
}

/** What git prints, for callers that cannot wait. It takes no input, whose end git would never see in Codex's sandbox. */
export const gitNow = (root: string, args: readonly string[], { env }: { env: Environment }): string | undefined =>
  children().spawnSync("git", args, {
    cwd: root,
    env: environmentOf(env),
    encoding: "utf8",
    maxBuffer: MAX_OUTPUT_BYTES,
    windowsHide: true,
  }).stdout;

/** The texts of those that exist of some files, each named as `<commit>:./<path>`, one after the other. */
export function gitShowNow({ root, env }: Repository, names: readonly string[]): string {
  let shown = "";
  for (let at = 0; at < names.length; at += NAMES_A_CALL) {
    const some = names.slice(at, at + NAMES_A_CALL);
    shown +=
      gitNow(root, ["show", "--no-show-signature", "--no-patch", "--format=", "--ignore-missing", ...some, "--"], {
        env,
      }) ?? "";
  }
  return shown;
}

export const gitSetting = (root: string, name: string, env: Environment): string | undefined =>
  gitNow(root, ["config", name], { env });

/** What git prints when run in `root`, or undefined when it fails or is not installed. It takes no optional lock. */
export async function git(
  root: string,
  args: readonly string[],
  { env, input, index, wait }: GitOptions,
): Promise<Buffer | undefined> {
  const answer = new Promise<Buffer | undefined>((resolve, reject) => {
    const child = children().spawn("git", args, {
      cwd: root,
      env: { ...environmentOf(env), GIT_INDEX_FILE: index },
      stdio: [input === undefined ? "ignore" : "pipe", "pipe", "ignore"],
      timeout: wait?.timeoutMs,
      signal: wait?.signal,
      windowsHide: true,
    });
    const chunks: Buffer[] = [];
    let bytes = 0;
    child.on("error", reject);
    child.on("close", (status) =>
      resolve(status === 0 && bytes <= MAX_OUTPUT_BYTES ? Buffer.concat(chunks) : undefined),
    );
    child.stdout?.on("data", (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > MAX_OUTPUT_BYTES) child.kill();
      else chunks.push(chunk);
    });
    // When git stops reading, its exit code says why.
    child.stdin?.on("error", () => {}).end(input);
  });
  return answer.catch(() => undefined);
}

/** Why git cannot read the repository that the folder is in, in its own words. Undefined when it can, and outside any. */
export function gitProblem({ root, env }: Repository): { cause: string; remedy: string } | undefined {
  if (!repositoryTop(root)) return undefined;
  const options = { cwd: root, env: { ...environmentOf(env), LC_ALL: "C" }, windowsHide: true };
  const { status, stderr, error } = children().spawnSync("git", ["rev-parse", "--git-dir"], options);
  if (status === 0) return tooOld(gitNow(root, ["--version"], { env }));
  if (error) {
    const cause = errorCode(error) === "ENOENT" ? "git is not on the PATH" : `git cannot start (${errorCode(error)})`;
    return { cause, remedy: "Install git, and put it on the PATH." };
  }
  const said = stderr.toString();
  return {
    cause: `git says: ${oneLine(/^fatal: (.*)/m.exec(said)?.[1] ?? said).replace(/\.$/, "")}`,
    remedy: /^\t(git .+)/m.exec(said)?.[1] ?? "Mend the repository, until git status works in it.",
  };
}

/** From what `git --version` prints. */
export function tooOld(printed = ""): ReturnType<typeof gitProblem> {
  const [version] = /\d+\.\d+/.exec(printed) ?? [OLDEST];
  if (version.localeCompare(OLDEST, "en", { numeric: true }) >= 0) return undefined;
  return { cause: `git ${version} is too old`, remedy: `Install git ${OLDEST} or later.` };
}

function textOf(blob: Buffer, path: string): string | undefined {
  const text = attempt(() => decode(blob, path));
  return typeof text === "string" ? text.replace(/\r\n?/g, "\n") : undefined;
}

/** What git prints, trimmed. Undefined when it fails. */
export const gitText = async ({ root, env }: Repository, ...args: string[]): Promise<string | undefined> =>
  (await git(root, args, { env }))?.toString().trim();

/** The records of a command that was given `-z`. Undefined when it fails. */
export const gitList = async ({ root, env }: Repository, ...args: string[]): Promise<string[] | undefined> =>
  (await git(root, args, { env }))?.toString().split("\0").filter(Boolean);

/** The content of each object, from one process. Undefined for a name that is no blob. */
export async function gitBlobs({ root, env }: Repository, names: readonly string[]): Promise<(Buffer | undefined)[]> {
  if (names.length === 0) return [];
  const input = names.map((name) => `${name}\n`).join("");
  const output = (await git(root, ["cat-file", "--batch"], { env, input })) ?? Buffer.alloc(0);
  let at = 0;
  return names.map(() => {
    const start = output.indexOf("\n", at) + 1;
    const [, type, size] = /^[0-9a-f]+ (\w+) (\d+)\n$/.exec(output.toString("latin1", at, start)) ?? [];
    at = size === undefined ? start : start + Number(size) + 1;
    return type === "blob" ? output.subarray(start, at - 1) : undefined;
  });
}

/** Files at a commit, with LF line endings. One that is absent, or is not text, is left out. */
export async function gitFiles(
  repository: Repository,
  commit: string,
  paths: readonly string[],
): Promise<Map<string, string>> {
  const names = paths.map((path) => `${commit}:./${path}`);
  const found = await gitBlobs(repository, names);
  const entries = paths.flatMap((path, at) => {
    const blob = found[at];
    const text = blob && textOf(blob, path);
    return text === undefined ? [] : [[path, text] as const];
  });
  return new Map(entries);
}

/** One file at a commit, for a caller that cannot wait. */
export function gitFileNow({ root, env }: Repository, commit: string, path: string): string | undefined {
  const options = { cwd: root, env: environmentOf(env), maxBuffer: MAX_OUTPUT_BYTES, windowsHide: true };
  const { status, stdout } = children().spawnSync("git", ["cat-file", "blob", `${commit}:./${path}`], options);
  return status === 0 ? textOf(stdout, path) : undefined;
}

/** The paths that git finds to differ from a commit in the working tree, untracked ones included. */
export async function gitChanges(repository: Repository, commit: string): Promise<string[] | undefined> {
  // Plumbing, which compares content where the index is out of date, and never refreshes it.
  const [counts, untracked = []] = await Promise.all([
    gitList(repository, "diff-index", "--numstat", "--no-renames", "--relative", "-z", commit, "--"),
    gitList(repository, "ls-files", "-z", "--others", "--exclude-standard"),
  ]);
  return counts && [...counts.map((entry) => entry.replace(/^\S+\t\S+\t/, "")), ...untracked];
}
