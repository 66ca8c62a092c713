// A step whose exit code the command hides counts only through its report, and one runner's report speaks for no other.
import { attempt, isOneOf, readText, type Step, scriptsOf, stepsOf } from "@grimoire/base";
import { isNameless, runnerStartedBy, runsTests } from "./command-line.ts";
import type { Launch } from "./runner.ts";

/** Their first operand is a script or a target. */
const INTERPRETERS = "node tsx bun python python3 sh bash perl ruby rake make just npm";
const LIKE_TESTS = /(?<![a-z])(?:tests?|spec|e2e)(?![a-z])/;

function allSteps(root: string, command: string): Step[] {
  const manifest = attempt(() => readText(root, "package.json"));
  return stepsOf(command, scriptsOf(typeof manifest === "string" ? manifest : ""));
}

export const hidesExitCode = (root: string, command: string): boolean =>
  allSteps(root, command).some(({ isHidden }) => isHidden);

/** Whether it is plain, before any run, that a command names none of its tests. */
export function givesNoNames(root: string, command: string): boolean {
  const hasNoNames = (step: Step) => isNameless(step) || isOneOf("jasmine karma cypress", step.program);
  const tests = allSteps(root, command).filter((step) => isTestStep(step) || hasNoNames(step));
  return tests.length > 0 && tests.every((step) => hasNoNames(step) && !/\btap\b/i.test(step.text));
}

/** A runner, or a script or a target that is named like tests. */
function isTestStep(step: Step): boolean {
  const { program, args } = step;
  const script = args.find((word) => !word.startsWith("-") && word !== "run") ?? "";
  const name = isOneOf(INTERPRETERS, program) && !/\s/.test(script) ? script.toLowerCase() : program;
  return runsTests(step) || (program !== "test" && LIKE_TESTS.test(name));
}

const onlySucceeds = ({ program, args }: Step): boolean =>
  isOneOf("true :", program) || (program === "exit" && args[0] === "0");

/** The first step that runs tests, whose exit code is hidden, and that no report speaks for. */
export function unvouchedStep(
  root: string,
  command: string,
  { runners, launches }: { runners: readonly string[]; launches: readonly Launch[] },
): string | undefined {
  const steps = allSteps(root, command);
  const last = steps.at(-1);
  if (runners.length === 0 && last?.isHidden && onlySucceeds(last)) return command;

  const tests = steps.filter(isTestStep).map((step) => ({ ...step, runner: runnerStartedBy(step)?.name }));
  // Starts that no step names, such as those inside `make test`. Each can speak for one step that names no runner.
  const startsOf = (runner: string) => Math.max(1, launches.filter((launch) => launch.runner === runner).length);
  const spareOf = (runner: string) =>
    Math.max(0, startsOf(runner) - tests.filter((step) => step.runner === runner).length);
  let spare = runners.reduce((sum, runner) => sum + spareOf(runner), 0);
  const unspoken = tests.filter(({ runner }) => runner === undefined || !runners.includes(runner));
  const plainFirst = unspoken.toSorted((a, b) => Number(a.isHidden) - Number(b.isHidden));
  return plainFirst.find(({ isHidden }) => --spare < 0 && isHidden)?.text;
}
