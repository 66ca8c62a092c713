export type Environment = Readonly<Record<string, string | undefined>>;

/** Set for git's hooks and aliases, these would point a call at another repository or change what its paths mean. */
const MISDIRECTING =
  /^GIT_(DIR|COMMON_DIR|(IMPLICIT_)?WORK_TREE|INDEX_FILE|PREFIX|NAMESPACE|CONFIG|(GRAFT|SHALLOW)_FILE|\w*OBJECT_DIRECTOR\w+|\w+_PATHSPECS)$/i;

/** What git prints when run in `root`, or undefined when it fails or is not installed. It takes no optional lock. */
export async function git(
  root: string,
  args: readonly string[],
  { env, input }: { env: Environment; input?: string | Uint8Array },
): Promise<Buffer | undefined> {
  const { execa } = await import("execa");
  const inherited = Object.entries(env).filter(([name]) => !MISDIRECTING.test(name));
  const { failed, stdout } = await execa("git", args, {
    cwd: root,
    env: { ...Object.fromEntries(inherited), GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0" },
    extendEnv: false,
    ...(input === undefined ? { stdin: "ignore" } : { input }),
    stderr: "ignore",
    encoding: "buffer",
    stripFinalNewline: false,
    maxBuffer: 2 ** 29,
    reject: false,
  });
  return failed ? undefined : Buffer.from(stdout.buffer, stdout.byteOffset, stdout.byteLength);
}
