import { attempt, isFile, UnreadableFile } from "@grimoire/base";
import { checkTaskRecords } from "@grimoire/standard/internal/checks";
import { isComputedLater } from "@grimoire/standard/internal/evidence";
import { PATHS, readJsonLines, taskPaths } from "@grimoire/standard/internal/files";
import { type Fault, fault } from "@grimoire/standard/internal/findings";
import { isRuntimeEvent } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import { hasReached, type Task, tasksOf } from "@grimoire/standard/internal/tasks";

/** Files that no profile requires, and whose content can still cost points. A score's event names those it saw. */
const INPUTS = [PATHS.ledger, PATHS.traces, PATHS.projectContext];

/** `verify` cannot tell a record that was deleted from one never written. The other records can. */
export function checkRecords(project: Project, task: Task): Fault[] {
  const journal = readJournal(project.root, task.id);
  const owed = new Set(journal.remembered);
  if (hadLedger(project)) owed.add(PATHS.ledger);

  const lost = [...owed].filter((path) => !holdsSomething(project, path));
  lost.push(...[...checkTaskRecords(project)].flatMap(({ id, path }) => (id === "ledger.task_unknown" ? path : [])));
  if (journal.events === 0 && hadJournal(project, task)) lost.push(PATHS.journal);
  const { invalidLine: line } = journal;
  return [
    ...lost.map((path) => fault("score.record_missing", path)),
    ...(line === undefined ? [] : [fault("score.journal_invalid", { path: PATHS.journal, line })]),
  ];
}

export const inputsOf = (project: Project): string[] => INPUTS.filter((path) => holdsSomething(project, path));

function readJournal(root: string, taskId: string) {
  const remembered = new Set<string>();
  let events = 0;
  let invalidLine: number | undefined;
  const outcome = attempt(() => {
    for (const { line, value } of readJsonLines(root, PATHS.journal)) {
      if (!isRuntimeEvent(value)) {
        invalidLine ??= line;
        continue;
      }
      events += 1;
      const { event_type, task_id, details } = value;
      if (event_type === "acceptance.test_run" && task_id === taskId) remembered.add(taskPaths(taskId).test_run);
      if (event_type === "score.calculated" && Array.isArray(details?.inputs)) {
        for (const path of INPUTS) if (details.inputs.includes(path)) remembered.add(path);
      }
    }
  });
  return { remembered, events, invalidLine: outcome instanceof UnreadableFile ? 1 : invalidLine };
}

function holdsSomething(project: Project, path: string): boolean {
  const { root } = project;
  if (path === PATHS.ledger) return [...tasksOf(project).all.values()].some(({ place }) => place.path === path);
  // An empty file of any other kind is a finding of `verify`.
  if (path !== PATHS.traces) return isFile(root, path);
  return (
    attempt(() => {
      for (const { value } of readJsonLines(root, path)) if (value !== undefined) return true;
      return false;
    }) === true
  );
}

/** The Python kit enrols a project without the single ledger, and this release writes none, so its absence alone says nothing. */
function hadLedger(project: Project): boolean {
  const { board, isStamped } = tasksOf(project);
  if (isStamped || project.keepsComputedLocal) return false;
  return board === "absent"
    ? isFile(project.root, PATHS.generation)
    : board === "projected" || project.yaml("task_board").data?.metadata?.source === "mission-ledger";
}

/** Each of these files is written together with an event, and no task closes without a gate's. */
function hadJournal(project: Project, task: Task): boolean {
  const { root } = project;
  const { context_bundle, decision_trace, test_run, score } = taskPaths(task.id);
  return (
    (hasReached(task.state, "review") && !isComputedLater(project, context_bundle)) ||
    [context_bundle, decision_trace, test_run, score].some((path) => isFile(root, path))
  );
}
