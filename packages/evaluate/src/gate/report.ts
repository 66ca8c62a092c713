import { maskData } from "@grimoire/base";
import { unmistakableSecrets } from "@grimoire/examine/internal";
import { tally } from "@grimoire/standard/internal/findings";
import type { Finding, GateReport, TestRun } from "@grimoire/standard/internal/journals";
import { recentEvents, recordEvent } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import type { Task, TaskState } from "@grimoire/standard/internal/tasks";
import { oldTestsOf } from "./old-tests.ts";
import { judgeProofs } from "./proofs.ts";

export function gateReport(
  project: Project,
  taskId: string,
  state: TaskState,
  checks: Finding[],
  strict: boolean,
  testRun: GateReport["test_run"],
): GateReport {
  const errors = checks.filter(({ severity }) => severity === "error");
  const evidenceOf = ({ id, path }: Finding) =>
    /^gate\.(\w+)_missing$/.exec(id)?.[1] ??
    project.customTypes.find(({ type }) => id === "artifact.missing" && project.pathOf(type, taskId) === path)?.type;
  return {
    schema: "grimoire.standard-gate-check/v1",
    ...tally(checks),
    task_id: taskId,
    profile: project.profile.id,
    project_root: project.root,
    state,
    missing: [...new Set(errors.flatMap((error) => evidenceOf(error) ?? []))],
    checks,
    strict,
    test_run: testRun,
  };
}

/** What a reviewer reads first: each criterion with its grade, and what became of the old tests. */
export function examinationOf(
  project: Project,
  tasks: readonly Task[],
  run: TestRun | undefined,
): Pick<GateReport, "examination"> {
  if (!run?.examination) return {};
  const { base, cause } = run.examination;
  const judged = tasks.map((task) => judgeProofs(project, task, run));
  const examination = {
    base,
    proofs: judged.flatMap(({ proofs }) => proofs),
    unproven: judged.flatMap(({ unproven }) => unproven),
    old_tests: oldTestsOf(
      project,
      tasks.map(({ id }) => id),
      run.examination,
    ),
    ...(cause && { cause }),
  };
  return { examination: maskData(examination, unmistakableSecrets(project.env)) };
}

/** A verdict that repeats the task's last one for that state is not journalled, so the gate then changes no file. */
export function recordVerdict(project: Project, { task_id, ok, state, missing }: GateReport): void {
  const details = { ok, target_state: state, missing };
  const last = recentEvents(project.root).findLast(
    (event) =>
      event.event_type === "gate.checked" && event.task_id === task_id && event.details?.target_state === state,
  );
  if (JSON.stringify(last?.details) !== JSON.stringify(details)) recordEvent(project, "gate.checked", task_id, details);
}
