import { isOneOf } from "../command-lines/words.ts";
import { failure } from "../errors/error.ts";
import type { Repository } from "../git/git.ts";
import { findProgram } from "../processes/programs.ts";

/** The package managers that a lock file can ask for, and that a machine may well lack. */
const LAUNCHERS = "pnpm yarn bun uv poetry pdm pipenv";

const firstWord = (command: string): string => command.split(" ", 1)[0] ?? "";

export const canStart = (command: string, site: Repository): boolean => findProgram(firstWord(command), site) !== null;

/** Tests that cannot start for want of a package manager are not red tests. */
export function requireLauncher(command: string, site: Repository): void {
  const launcher = firstWord(command);
  if (!isOneOf(LAUNCHERS, launcher) || canStart(command, site)) return;
  throw failure(
    "launcher_missing",
    `The tests start with ${launcher}, which is not on the PATH.`,
    `Install ${launcher}, or set needs.commands.test-runner in project-context.yaml.`,
  );
}
