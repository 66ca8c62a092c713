import { type Command, InvalidArgumentError } from "@commander-js/extra-typings";
import type { Terminal } from "../terminal.ts";

/** The command groups that files add their commands to. */
export interface Cli {
  program: Command;
  standard: Command;
  terminal: Terminal;
}

export const ROOT = "the project (default: the nearest enrolled folder at or above this one)";

/** For the commands that need no enrolment. */
export const ANY_ROOT = "the project (default: the nearest enrolled folder, else the nearest that has tests)";

/** `name [root]`, with `--profile`. */
export const projectCommand = (parent: Command, name: string, description: string, root = ROOT) =>
  parent
    .command(name)
    .description(description)
    .argument("[root]", root)
    .option("-p, --profile <id>", "the profile to apply (default: the manifest's)")
    .option("--profile-map <path>", "a map of custom profiles: a path, or an installed package");

/** `name [root]`, with `--profile` and `--task-id`. */
export const taskCommand = (parent: Command, name: string, description: string, root = ROOT) =>
  projectCommand(parent, name, description, root).option("--task-id <id>", "the task (default: the current one)");

/** For commands whose arguments are not a root: `--project-root`. */
export const rootedCommand = (parent: Command, name: string, description: string) =>
  parent.command(name).description(description).option("--project-root <path>", ROOT);

export const example = (...commands: string[]): string =>
  `\nExample:\n${commands.map((line) => `  ${line}`).join("\n")}`;

/** A flag that may be repeated. */
export const each = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** A flag that may be repeated, and may hold a comma list. */
export const list = (value: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...value.split(",").flatMap((item) => item.trim() || []),
];

export function positiveNumber(value: string): number {
  const number = Number(value);
  if (Number.isFinite(number) && number > 0) return number;
  throw new InvalidArgumentError("It must be a number above 0.");
}

export function positiveInteger(value: string): number {
  if (/^0*[1-9]\d{0,8}$/.test(value)) return Number(value);
  throw new InvalidArgumentError("It must be a whole number above 0.");
}

export const secondsAsMs = (value: string): number => positiveNumber(value) * 1000;

export const LOAD_CHECKS = [
  "--load-checks",
  "load the profile map's checks, which are the project's own code",
] as const;

export const BASE = "where the change starts (default: where it left the default branch)";

export const TIMEOUT = "the tests' time limit (default: tests.timeout_s of project-context.yaml, else 600)";

export const BUDGET = "the time for mutants of the changed lines (default: twice that of the tests, and at least 20)";
