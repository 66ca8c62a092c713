import { type Scripts, scriptsRunBy } from "./scripts.ts";
import type { Step } from "./step.ts";
import { commandsOf } from "./syntax.ts";
import { isOneOf } from "./words.ts";
import { lineHandedOn, unwrapped } from "./wrappers.ts";

const DEEPEST = 16;

/**
 * The simple commands of a shell line, in the order in which they start. A line that is handed to another shell stands
 * in that shell's place, and so does each of `scripts` that the line runs. What a file or a variable holds is unknown.
 */
export const stepsOf = (line: string, scripts?: Scripts): Step[] => stepsWithin(line, scripts, undefined, 0);

function stepsWithin(line: string, scripts: Scripts | undefined, caller: Step | undefined, depth: number): Step[] {
  const steps = commandsOf(line).map((command) => calledBy(caller, unwrapped(command)));
  // In another folder, `npm test` is another package's.
  const leaves = steps.findIndex(({ program }) => isOneOf("cd pushd", program));
  return steps.flatMap((step, at) => {
    const inner = depth < DEEPEST ? stepsBehind(step, leaves >= 0 && at > leaves ? undefined : scripts, depth + 1) : [];
    return inner.length > 0 ? inner : step;
  });
}

function stepsBehind(step: Step, scripts: Scripts | undefined, depth: number): Step[] {
  const line = lineHandedOn(step);
  if (line !== undefined) {
    const shell = {
      ...step,
      wrappers: [...step.wrappers, step.program],
      redirections: step.redirections.filter(({ target }) => target !== line),
    };
    return stepsWithin(line, scripts, shell, depth);
  }
  return (scripts ? scriptsRunBy(step, scripts) : []).flatMap(({ name, line }, at, all) => {
    const next = at < all.length - 1 ? "&&" : step.next;
    return stepsWithin(line, scripts, { ...step, next, scripts: [...step.scripts, name] }, depth);
  });
}

function calledBy(caller: Step | undefined, step: Step): Step {
  if (!caller) return step;
  return {
    ...step,
    wrappers: [...caller.wrappers, ...step.wrappers],
    assignments: { ...caller.assignments, ...step.assignments },
    redirections: [...caller.redirections, ...step.redirections],
    next: step.next ?? caller.next,
    isHidden: caller.isHidden || step.isHidden,
    isNested: caller.isNested || step.isNested,
    scripts: caller.scripts,
  };
}
