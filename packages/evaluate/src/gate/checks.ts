// Which of the project's checks a task owes, and what their results mean for it.
import { acceptanceOf } from "@grimoire/standard/internal/evidence";
import { type Fault, fault, type Place } from "@grimoire/standard/internal/findings";
import type { Project } from "@grimoire/standard/internal/project";
import type { RunState } from "@grimoire/standard/internal/runs";
import { hasReached, type Task, type TaskState } from "@grimoire/standard/internal/tasks";
import { type DeclaredCheck, declaredChecks, freshCheck } from "../runners/checks.ts";
import { checkNamedBy, requiredEvidence } from "./evidence.ts";

/** What the source document asks of production: that a release was rehearsed, and can be taken back. */
const RELEASE_CHECKS = ["dry-run", "rollback"];
const PRODUCTION_LEVEL = 5;

/** The checks that a task's proofs and evidence-gates.yaml name, each with the place that names it. */
function namedChecks(project: Project, task: Task, state: TaskState): Map<string, Place> {
  const named = new Map<string, Place>();
  for (const [evidence, place] of requiredEvidence(project, task.state, state)) {
    const name = checkNamedBy(project, evidence);
    if (name !== undefined) named.set(name, place);
  }
  const { criteria, path } = acceptanceOf(project, task.id);
  for (const { check, proven, row } of criteria) if (check && proven) named.set(check, { path, line: row.line });
  return named;
}

/** The checks that must be green for a task to be in a state. */
export function dueChecks(project: Project, task: Task, state: TaskState): DeclaredCheck[] {
  const declared = declaredChecks(project);
  const named = declared.length > 0 ? namedChecks(project, task, state) : undefined;
  // Even a change whose task owes nothing is held to what work in progress owes.
  return declared.filter(({ name, from }) => from === "in_progress" || hasReached(state, from) || named?.has(name));
}

export function* judgeChecks(
  project: Project,
  task: Task,
  state: TaskState,
  run: RunState | undefined,
  hasWork: boolean,
): Iterable<Fault> {
  // Settings that cannot be read are a finding of their own.
  if (project.yaml("project_context").faults.length > 0) return;
  const named = namedChecks(project, task, state);
  const isDeclared = (wanted: string) => declaredChecks(project).some(({ name }) => name === wanted);
  for (const [name, place] of named) if (!isDeclared(name)) yield fault("gate.check_unknown", place, { name });

  const isRelease = state === "released" && project.profile.level >= PRODUCTION_LEVEL;
  for (const name of isRelease ? RELEASE_CHECKS.filter((one) => !isDeclared(one)) : []) {
    yield fault("gate.release_check_undeclared", project.yaml("project_context").at("checks"), { name });
  }

  const isBelieved = run?.trust === "trusted";
  for (const check of dueChecks(project, task, state)) {
    const { name, place } = check;
    const result = isBelieved ? freshCheck(check, run?.record, run?.fingerprint.digest) : undefined;
    if (result?.ok === false) {
      yield fault("gate.check_failed", place, { name, command: result.command, cause: result.cause ?? "" });
    } else if (!result) {
      const found = fault("gate.check_not_run", place, { name, task: task.id, state });
      yield hasWork || named.has(name) ? found : { ...found, severity: "warning" };
    }
  }
}
