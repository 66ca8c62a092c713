// Which steps of a command line run tests.
import { isOneOf, programName, stepsOf } from "@grimoire/base";
import { RUNNERS } from "./all.ts";
import type { Call, Runner } from "./runner.ts";

const NO_RUN = "--help --version --collect-only --listTests --no-run";
const MOST_ARGUMENTS = 64;
const WITH_VALUE = "--filter --prefix --workspace -C -F -w";

export const runnerStartedBy = (step: Call): Runner | undefined => RUNNERS.find((runner) => runner.isStartedBy?.(step));

/** A runner of which we read nothing but the exit code, unless it is told to print TAP. */
export const isNameless = ({ program, args }: Call): boolean =>
  program === "phpunit" || (isOneOf("dotnet mix swift", program) && args[0] === "test");

/** A package script or a target that is named like tests, or a runner that a package manager finds. */
function callsTests(step: Call): boolean {
  const { program, args } = step;
  if (!isOneOf("npm pnpm yarn bun make", program)) return false;
  const isOperand = (word: string, at: number) => !word.startsWith("-") && !isOneOf(WITH_VALUE, args[at - 1]);
  const [name = "", ...rest] = args.filter((word, at) => isOperand(word, at) && word !== "run");
  const isScript = isOneOf("t test", name.toLowerCase()) || name.startsWith("test:");
  return isScript || (program !== "make" && runnerStartedBy({ program: name, args: rest }) !== undefined);
}

const startsTests = (step: Call): boolean =>
  runnerStartedBy(step) !== undefined || isNameless(step) || callsTests(step) || step.program === "prove";

export const runsTests = (step: Call): boolean => startsTests(step) && !step.args.some((word) => isOneOf(NO_RUN, word));

/** Whether a command line runs tests, as opposed to naming a runner, and whether it hides their exit code. */
export function testRunIn(line: string): "plain" | "hidden" | undefined {
  // A hook asks this of every line that an agent runs. Most start no test, or do nothing else, and need no parser.
  const words = line.split(/[\s;&|()`'"]+/);
  const callAt = (at: number) => ({
    program: programName(words[at] ?? ""),
    args: words.slice(at + 1, at + MOST_ARGUMENTS),
  });
  if (!words.some((_, at) => startsTests(callAt(at)))) return undefined;
  if (words.join(" ") === line && runsTests(callAt(0))) return "plain";
  const step = stepsOf(line).find(runsTests);
  return step && (step.isHidden ? "hidden" : "plain");
}
