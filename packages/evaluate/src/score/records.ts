import {
  attempt,
  BOARD,
  type Fault,
  fault,
  GENERATION_RECORD,
  isClosing,
  isFile,
  isRuntimeEvent,
  LEDGER,
  PROJECT_CONTEXT,
  type Project,
  RUNTIME_JOURNAL,
  readJsonLines,
  type Task,
  TRACE_JOURNAL,
  taskPaths,
  topOf,
  UnreadableFile,
} from "@grimoire/standard/internal";

/** Files that no profile requires, and whose content can still cost points. A score's event names those it saw. */
const INPUTS = [LEDGER, TRACE_JOURNAL, PROJECT_CONTEXT];

/** `verify` cannot tell a record that was deleted from one never written. The other records can. */
export function checkRecords(project: Project, task: Task): Fault[] {
  const journal = readJournal(project.root, task.id);
  const owed = new Set(journal.remembered);
  if (hadLedger(project)) owed.add(LEDGER);

  const lost = [...owed].filter((path) => !holdsSomething(project, path));
  if (journal.events === 0 && hadJournal(project, task)) lost.push(RUNTIME_JOURNAL);
  const { invalidLine: line } = journal;
  return [
    ...lost.map((path) => fault("score.record_missing", topOf(path))),
    ...(line === undefined ? [] : [fault("score.journal_invalid", { path: RUNTIME_JOURNAL, line })]),
  ];
}

export const inputsOf = (project: Project): string[] => INPUTS.filter((path) => holdsSomething(project, path));

function readJournal(root: string, taskId: string) {
  const remembered = new Set<string>();
  let events = 0;
  let invalidLine: number | undefined;
  const outcome = attempt(() => {
    for (const { line, value } of readJsonLines(root, RUNTIME_JOURNAL)) {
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

function holdsSomething({ root, tasks }: Project, path: string): boolean {
  if (path === LEDGER) return tasks().ledger.tasks.size > 0;
  // An empty file of any other kind is a finding of `verify`.
  if (path !== TRACE_JOURNAL) return isFile(root, path);
  return (
    attempt(() => {
      for (const { value } of readJsonLines(root, path)) if (value !== undefined) return true;
      return false;
    }) === true
  );
}

/** The Python kit enrols a project without a ledger, so its absence alone says nothing. */
const hadLedger = ({ root, tasks, yaml }: Project): boolean =>
  isFile(root, BOARD)
    ? tasks().board === "projected" || yaml("task_board").data?.metadata?.source === "mission-ledger"
    : isFile(root, GENERATION_RECORD);

/** Each of these files is written together with an event, and no task closes without a gate's. */
function hadJournal({ root }: Project, task: Task): boolean {
  const { context_bundle, decision_trace, test_run, score } = taskPaths(task.id);
  return isClosing(task.state) || [context_bundle, decision_trace, test_run, score].some((path) => isFile(root, path));
}
