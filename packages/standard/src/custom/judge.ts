import { someOf } from "@grimoire/base";
import { applyWaivers } from "../checks/waivers.ts";
import { distinct, type Fault, type Finding, fault, judge } from "../findings/finding.ts";
import type { Waivers } from "../generated/artifacts.ts";
import type { Project } from "../project/project.ts";
import type { Task } from "../tasks/task.ts";

export interface CustomRequest {
  /** Where the change starts. Default: HEAD. */
  base?: (() => Promise<string | undefined>) | undefined;
  /** Default: the project's. */
  waivers?: Waivers | undefined;
  /** Keep the loaded checks' explanations, for `explain`. */
  remember?: boolean;
}

/** A release is gated and scored, and both need the checks' findings. */
const resultsOf = () => new Map<string, Promise<{ findings: Finding[]; faults: Fault[] }>>();

/** The findings of the project's custom checks on a task. Most projects have none, and then nothing more is loaded. */
export async function judgeCustomChecks(project: Project, task: Task, request: CustomRequest = {}): Promise<Finding[]> {
  const modules = project.map.custom?.modules ?? [];
  const [skipped] = project.loadChecks ? [] : modules;
  const unrun = skipped
    ? [
        fault("custom.checks_not_run", skipped.place, {
          what: `The checks of ${someOf(modules.map(({ path }) => path))} were not run`,
        }),
      ]
    : [];

  async function run() {
    const { gatherChecks, runChecks } = await import("./run.ts");
    const gathered = await gatherChecks(project);
    if (request.remember && modules.length > 0) (await import("./explanations.ts")).rememberChecks(project, gathered);
    return runChecks(project, task, gathered, request.base && { base: await request.base() });
  }
  const [results, key] = [project.once(resultsOf), `${task.id} ${task.state}`];
  if (!results.has(key) && (project.checks.length > 0 || (modules.length > 0 && !skipped))) results.set(key, run());
  const { findings = [], faults = [] } = (await results.get(key)) ?? {};

  const judged = [...unrun, ...faults].map((one) => judge(one, { ...project, state: task.state }));
  const { waivers = project.yaml("waivers").data } = request;
  return applyWaivers(distinct([...judged, ...findings]), waivers, project.now());
}
