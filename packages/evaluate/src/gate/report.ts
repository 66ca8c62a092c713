import { maskData, maskName } from "@grimoire/base";
import { tally, verdictOf } from "@grimoire/standard/internal/findings";
import type { Finding, GateReport } from "@grimoire/standard/internal/journals";
import { recentEvents, recordEvent } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import { summaryOf } from "../verdict/account.ts";
import { newTestsOf } from "../verdict/change-faults.ts";
import { withTheirReasons } from "../verdict/reasons.ts";
import { checkRunsOf } from "./check-runs.ts";
import type { Judgement, Judging } from "./judge.ts";
import { judgeProofs } from "./proofs.ts";
import { owesRun, type SettledRun } from "./run.ts";

export function gateReport(
  project: Project,
  judging: Judging,
  { checks, ofTasks }: Judgement,
  settled: SettledRun,
  strict: boolean,
): GateReport {
  const { tasks, stateOf, base } = judging;
  const [first] = tasks;
  const errors = checks.filter(({ severity }) => severity === "error");
  const evidenceOf = ({ id, path }: Finding) =>
    /^gate\.(\w+)_missing$/.exec(id)?.[1] ??
    project.customTypes.find(({ type }) => id === "artifact.missing" && project.pathOf(type, first.id) === path)?.type;
  return {
    schema: "grimoire.standard-gate-check/v1",
    ...verdictOf(checks),
    summary: judging.owed ? summaryOf(judging.run?.fresh, checks) : "No run of the tests is owed in this state.",
    ...tally(checks),
    task_id: first.id,
    profile: project.profile.id,
    project_root: project.root,
    state: stateOf(first),
    missing: [...new Set(errors.flatMap((error) => evidenceOf(error) ?? []))],
    checks,
    strict,
    test_run: settled.summary,
    ...checkRunsOf(settled.checks),
    ...(base && { base: base.commit }),
    tasks: [...ofTasks].map(([task, own]) => ({ task_id: task.id, state: stateOf(task), ok: tally(own).ok })),
    ...examinationOf(project, judging, checks),
    lines: judging.run?.fresh?.examination?.lines ?? [],
  };
}

/** What a reviewer reads first: each criterion and new test with its grade, and what became of the old tests. */
function examinationOf(
  project: Project,
  { tasks, stateOf, run }: Judging,
  checks: Finding[],
): Pick<GateReport, "examination"> {
  const found = run?.fresh?.examination;
  if (!found) return {};
  const judged = tasks.filter((task) => owesRun(stateOf(task))).map((task) => judgeProofs(project, task, run.fresh));
  const examination = {
    base: found.base,
    proofs: judged.flatMap(({ proofs }) => proofs),
    unproven: judged.flatMap(({ unproven }) => unproven),
    new_tests: newTestsOf(found),
    old_tests: withTheirReasons(found.old_tests, checks),
    ...(found.cause && { cause: found.cause }),
  };
  return { examination: maskData(examination, project, maskName) };
}

/** A verdict that repeats a task's last one for that state is not journalled, so the gate then changes no file. */
export function recordVerdicts(project: Project, { tasks = [], missing }: GateReport): void {
  const events = recentEvents(project.root).filter(({ event_type }) => event_type === "gate.checked");
  for (const { task_id, state, ok } of tasks) {
    const details = { ok, target_state: state, missing: ok ? [] : missing };
    const last = events.findLast((event) => event.task_id === task_id && event.details?.target_state === state);
    if (JSON.stringify(last?.details) !== JSON.stringify(details))
      recordEvent(project, "gate.checked", task_id, details);
  }
}
