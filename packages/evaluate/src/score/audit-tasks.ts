import { maskSecrets } from "@grimoire/base";
import type { TaskAudit } from "@grimoire/standard";
import { acceptanceOf, type Criterion, criteriaOf, GRADES, proofProblems } from "@grimoire/standard/internal/evidence";
import type { Project } from "@grimoire/standard/internal/project";
import { boundTests, type RecordedRun, readRun, runOfReceipt, runStateOf } from "@grimoire/standard/internal/runs";
import { hasReached, type Task, tasksOf } from "@grimoire/standard/internal/tasks";

type Run = RecordedRun & { fresh: boolean | null };
type Grade = keyof typeof GRADES;
type Judgement = Pick<TaskAudit["criteria"][number], "verdict" | "problem">;

/** Later work makes every earlier run stale, so freshness is asked only of tasks under way. */
const isOpen = ({ state }: Task): boolean => state !== "archived" && !hasReached(state, "accepted");

export async function auditTasks(project: Project): Promise<TaskAudit[]> {
  const audits: TaskAudit[] = [];
  for (const task of tasksOf(project).all.values()) {
    project.signal?.throwIfAborted();
    const recorded = isOpen(task) ? await runStateOf(project, task.id) : readRun(project, task.id);
    // A closed task is held to the run that closed it. Its receipt is in git, and the run is not.
    const run =
      task.receipt && (!recorded || !isOpen(task)) && recorded?.trust !== "tampered"
        ? runOfReceipt(project, task.receipt)
        : recorded;
    audits.push(auditTask(project, task, run && { ...run, fresh: "stale" in run ? run.stale === undefined : null }));
  }
  return audits;
}

function auditTask(project: Project, task: Task, run: Run | undefined): TaskAudit {
  // Not through the project, which would keep every task's page in memory.
  const acceptance = acceptanceOf(project, task.id, project.source);
  const masked = (text: string) => maskSecrets(text, project);

  return {
    id: task.id,
    title: masked(task.title),
    state: task.state,
    owner: task.owner,
    criteria: criteriaOf(task, acceptance).map(({ id, text, row }) => ({
      id,
      text: masked(text),
      proof: row?.proof === undefined ? null : masked(row.proof),
      ...judgeCriterion(row, (proven) => masked(problemOf(project, task, run, proven) ?? "")),
      ...(row?.proven && gradeOf(task, run, row)),
    })),
    accepted_by: (acceptance.accepted && acceptance.decisions.at(-1)?.cells.validator) || null,
    released_by: task.releasedBy ?? null,
    run: run ? summaryOf(run) : null,
    ...(acceptance.faults.length > 0 && { problem: `${acceptance.path} cannot be read.` }),
  };
}

function judgeCriterion(row: Criterion | undefined, problemWith: (row: Criterion) => string): Judgement {
  if (row?.status !== "passed") return { verdict: row?.status === "failed" ? "failed" : "unproven" };
  const problem = row.proven ? problemWith(row) : "it gives no proof that can be read";
  return problem ? { verdict: "unconfirmed", problem } : { verdict: "proven" };
}

/** The grades that the run, or else the task's receipt, has for a proof. */
function gradesOf(task: Task, run: Run, { proof, test, check, preserves }: Criterion): Grade[] {
  const examination = run.record?.examination;
  const tests = test === undefined ? [] : boundTests(run.record, test).tests;
  const examined =
    test === undefined
      ? examination?.check_grades?.filter(({ name }) => name === check)
      : examination?.grades.filter((one) => one.preserves === preserves && tests.includes(one.test));
  const found = examined ?? task.receipt?.proofs.filter((one) => one.proof === proof && one.text !== undefined) ?? [];
  return found.map(({ grade }) => grade);
}

function gradeOf(task: Task, run: Run | undefined, row: Criterion): { grade?: Grade } {
  if (row.test === undefined && row.check === undefined) return { grade: "manual" };
  const ranks = Object.keys(GRADES);
  const grades = run && run.trust !== "tampered" ? gradesOf(task, run, row) : [];
  const [best] = grades.sort((a, b) => ranks.indexOf(a) - ranks.indexOf(b));
  return best ? { grade: best } : {};
}

function problemOf({ root }: Project, task: Task, run: Run | undefined, row: Criterion): string | undefined {
  const { proof = "", test, check } = row;
  if (test === undefined && check === undefined) return proofProblems(root, task.id, proof)[0];
  if (!run) return "no test run is recorded";
  if (run.trust === "tampered") return "the recorded run was edited";
  if (run.fresh === false) return "the project changed after the recorded run";
  if (test === undefined) {
    const wasAccepted = !run.record?.checks && task.receipt?.proofs.some((one) => one.proof === proof);
    const isGreen = wasAccepted || run.record?.checks?.some(({ name, ok }) => name === check && ok);
    return isGreen ? undefined : `the check ${check} is not green on record`;
  }
  const grades = gradesOf(task, run, row);
  const [weak] = grades.some((grade) => GRADES[grade].proven) ? [] : grades;
  return boundTests(run.record, test).problem ?? (weak && `its test ${GRADES[weak].meaning}`);
}

function summaryOf({ record, trust: seal, fresh }: Run): TaskAudit["run"] {
  if (!record || seal === "tampered") {
    return { outcome: "tampered", seal, fresh: null, command: null, collected: null, recorded_at: null };
  }
  const { ok, command = null, collected = null, recorded_at = null } = record;
  return { outcome: ok === null ? "empty" : ok ? "green" : "red", seal, fresh, command, collected, recorded_at };
}
