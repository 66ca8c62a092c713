// Which steps of a command line run tests.
import { isOneOf, programName, type Step, stepsOf } from "@grimoire/base";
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

export const runsTests = (step: Step): boolean => startsTests(step) && !step.args.some((word) => isOneOf(NO_RUN, word));

/** A hook asks of every line that an agent runs, and in most no word could start a test. Those need no parser. */
function mayRunTests(line: string): boolean {
  const words = line.split(/[\s;&|()`'"]+/);
  return words.some((word, at) =>
    startsTests({ program: programName(word), args: words.slice(at + 1, at + MOST_ARGUMENTS) }),
  );
}

/** Whether a command line runs tests, as opposed to naming a runner, and whether it hides their exit code. */
export function testRunIn(line: string): "plain" | "hidden" | undefined {
  const step = mayRunTests(line) ? stepsOf(line).find(runsTests) : undefined;
  return step && (step.isHidden ? "hidden" : "plain");
}
