import { failure, shellWord } from "@grimoire/base";
import { startFrom } from "@grimoire/examine/internal";
import type { Finding, GateReport } from "@grimoire/standard";
import { judgeAll } from "@grimoire/standard/internal/checks";
import { BOOTSTRAP } from "@grimoire/standard/internal/files";
import { distinct, type Fault, fault } from "@grimoire/standard/internal/findings";
import type { Project } from "@grimoire/standard/internal/project";
import { findTask, type Task, type TaskState } from "@grimoire/standard/internal/tasks";
import { type Base, openBase, touchedTasks } from "../change/base.ts";
import { weakenings } from "../change/weakening.ts";
import { runOptionsOf } from "../runners/record.ts";
import { checkRunsOf } from "./check-runs.ts";
import { dueChecks } from "./checks.ts";
import { unprovenCriteria } from "./criteria.ts";
import type { GateOptions } from "./gate.ts";
import { judgeTask } from "./judge.ts";
import { checkChange } from "./old-tests.ts";
import { examinationOf, gateReport, recordVerdict } from "./report.ts";
import { owesRun, settleRun } from "./run.ts";

/** The gate of a pull request: every task that it touches, on one new run, under the policy that it started from. */
export async function gateChange(
  project: Project,
  ref: string,
  targetState: TaskState | undefined,
  options: GateOptions,
): Promise<GateReport> {
  if (options.run === false) {
    throw failure("usage", "With --base the tests always run.", "Leave out --no-run.");
  }
  const base = await openBase(project, await startFrom(project, ref));
  const named = options.taskId === undefined ? [] : [findTask(project, options.taskId)];
  const involved = new Set([...named, ...touchedTasks(project, base)]);
  // The standing task has no criteria, so remedies name another where there is one.
  const [first = findTask(project), ...others] = [...involved].sort(
    (a, b) => Number(a.id === BOOTSTRAP && !named.includes(a)) - Number(b.id === BOOTSTRAP && !named.includes(b)),
  );
  const tasks = [first, ...others] as const;

  const allowed = options.allowPolicyChange ?? false;
  const weakened = [...(await weakenings(project, base, tasks)), ...abandoned(project, base, tasks)];
  const policy = judgeAll(
    project,
    first,
    allowed ? weakened.map((one) => ({ ...one, severity: "warning" })) : weakened,
    {},
  );
  const waivers = allowed ? undefined : (base.project?.yaml("waivers").data ?? {});
  const due = tasks.flatMap((task) => dueChecks(project, task, targetState ?? task.state));
  const checks = [...new Map(due.map((check) => [check.name, check])).values()];
  const request = { ...runOptionsOf(options), base, anew: true, checks };
  const { runs, summary, checks: checkRuns } = await settleRun(project, tasks, true, request);
  const run = runs.get(first.id)?.fresh;
  const faults = run ? [...checkChange(project, [first.id, ...others.map(({ id }) => id)], run)] : [];

  const reportOn = (task: Task, checks: Finding[]) =>
    gateReport(project, task.id, targetState ?? task.state, checks, options.strict ?? false, summary);
  const reports: GateReport[] = [];
  for (const task of tasks) {
    const judging = {
      owed: true,
      run: runs.get(task.id),
      waivers,
      start: async () => base.commit,
      faults: task === first ? faults : [],
      isBystander: !involved.has(task),
    };
    const checks = await judgeTask(project, task, targetState ?? task.state, judging);
    const report = reportOn(
      task,
      checks.map((finding) => withBase(finding, ref)),
    );
    recordVerdict(project, report);
    reports.push(report);
  }
  return {
    ...reportOn(first, distinct([...policy, ...reports.flatMap(({ checks }) => checks)])),
    ...checkRunsOf(checkRuns),
    ...examinationOf(project, tasks, run),
    base: base.commit,
    tasks: reports.map(({ task_id, state, ok }) => ({ task_id, state, ok })),
  };
}

/** The commands that give a reason must look at the same change as this gate. */
const withBase = (finding: Finding, ref: string): Finding => ({
  ...finding,
  remedy: finding.remedy.replace(/(?<=grimoire task (?:drop|change)-tests \S+ )/, () => `--base ${shellWord(ref)} `),
});

/** Work that is merged with its only task archived would be proven by nothing. Tidying old tasks away is free. */
function abandoned(project: Project, base: Base, tasks: readonly Task[]): Fault[] {
  if (!project.requireProof || tasks.some(({ id, state }) => id !== BOOTSTRAP && owesRun(state))) return [];
  const hasWork = base.changed.some((path) => !path.startsWith("_grimoire"));
  return tasks
    .filter((task) => task.state === "archived" && task.claim && unprovenCriteria(project, task, undefined).length > 0)
    .filter(
      ({ id }) =>
        hasWork || base.ledger.added.some((event) => event.entity_id === id && event.event_type === "task.created"),
    )
    .map(({ id, place }) =>
      fault("gate.policy_weakened", place, { change: `archives ${id}, whose criteria it has not proven` }),
    );
}
