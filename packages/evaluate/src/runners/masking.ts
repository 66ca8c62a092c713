// A step whose exit code the command hides counts only through its report, and one runner's report speaks for no other.
import { attempt, readText, scriptsOf } from "@grimoire/base";
import { RUNNERS } from "./all.ts";
import { runsTests, type Step, stepsOf } from "./command-line.ts";
import type { Launch } from "./runner.ts";

const SCRIPT_CALL = /^(?:(?:npm|pnpm|yarn)(?: run)?|bun run)(?: -s| --silent)? (\S+)(?: -s| --silent)?(?: -- .*)?$/;
/** The line passes the exit code on by other means than `&&`. */
const KEEPS_CODE = /\bset -\w*e|pipefail|\$\?|\|\| *exit(?! 0)/;
/** A script, or a target of a task runner, that is named like tests. */
const TEST_SCRIPT =
  /^(?:(?:node|tsx|bun|python\S*|(?:ba)?sh|perl|ruby|make|just|npm run)(?: -\S+)* \S*|[^\s.]*)(?<![a-z])(?:tests?|spec|e2e)(?![a-z])/;

/** The steps of a command line, with the package scripts that it calls in their place. */
function expanded(line: string, scripts: ReadonlyMap<string, string>): Step[] {
  return stepsOf(line).flatMap((step) => {
    const isHidden = step.isHidden && !KEEPS_CODE.test(line);
    const [name, script] =
      [...scripts].find(([name]) => name.toLowerCase() === SCRIPT_CALL.exec(step.command)?.[1]) ?? [];
    const steps =
      script === undefined
        ? [{ ...step, isHidden }]
        : expanded(script, new Map([...scripts].filter(([other]) => other !== name)));
    return steps.map((inner) => ({ ...inner, isHidden: inner.isHidden || isHidden }));
  });
}

function allSteps(root: string, command: string): Step[] {
  const manifest = attempt(() => readText(root, "package.json"));
  return expanded(command, scriptsOf(typeof manifest === "string" ? manifest : ""));
}

export const maskedSteps = (root: string, command: string): Step[] =>
  allSteps(root, command).filter(({ isHidden }) => isHidden);

/** Runners of which we read nothing but the exit code, unless they are told to print TAP. */
const NAMELESS =
  /^(?:dotnet test|mix test|swift test|(?:bundle exec )?(?:rspec|rake)|\S*phpunit|jasmine|karma|cypress)\b/;

/** Whether it is plain, before any run, that a command names none of its tests. */
export function givesNoNames(root: string, command: string): boolean {
  const tests = allSteps(root, command).filter((step) => isTestStep(step) || NAMELESS.test(step.command));
  return tests.length > 0 && tests.every((step) => NAMELESS.test(step.command) && !/\btap\b/.test(step.command));
}

const isTestStep = (step: Step): boolean =>
  runsTests(step) || (TEST_SCRIPT.test(step.command) && !/^test /.test(step.command));

/** The first step that runs tests, whose exit code is hidden, and that no report speaks for. */
export function unvouchedStep(
  root: string,
  command: string,
  { runners, launches }: { runners: readonly string[]; launches: readonly Launch[] },
): string | undefined {
  const steps = allSteps(root, command);
  if (runners.length === 0 && /^(?:true|:|exit 0)$/.test(steps.at(-1)?.command ?? "") && steps.at(-1)?.isHidden)
    return command;

  const tests = steps
    .filter(isTestStep)
    .map((step) => ({ ...step, runner: RUNNERS.find(({ program }) => program.test(step.command))?.name }));
  // Starts that no step names, such as those inside `make test`. Each can speak for one step that names no runner.
  const startsOf = (runner: string) => Math.max(1, launches.filter((launch) => launch.runner === runner).length);
  const spareOf = (runner: string) =>
    Math.max(0, startsOf(runner) - tests.filter((step) => step.runner === runner).length);
  let spare = runners.reduce((sum, runner) => sum + spareOf(runner), 0);
  const unspoken = tests.filter(({ runner }) => runner === undefined || !runners.includes(runner));
  const plainFirst = unspoken.toSorted((a, b) => Number(a.isHidden) - Number(b.isHidden));
  return plainFirst.find(({ isHidden }) => --spare < 0 && isHidden)?.command;
}
