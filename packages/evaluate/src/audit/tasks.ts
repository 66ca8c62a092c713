import {
  type Criterion,
  compareRun,
  type Fingerprint,
  fingerprintTree,
  hasReached,
  isAccepted,
  isProven,
  maskSecrets,
  type Project,
  proofProblems,
  type RecordedRun,
  readAcceptance,
  readMarkdownArtifact,
  readRun,
  rowsOfCriteria,
  type Task,
  type TaskAudit,
  taskPaths,
  testOfProof,
  testProblem,
} from "@grimoire/standard/internal";

type Run = RecordedRun & { fresh: boolean | null };
type Judgement = Pick<TaskAudit["criteria"][number], "verdict" | "problem">;

/** Later work makes every earlier run stale, so freshness is asked only of tasks under way. */
const isUnderWay = ({ state }: Task): boolean => state !== "archived" && !hasReached(state, "accepted");

export async function auditTasks(project: Project): Promise<TaskAudit[]> {
  let fingerprint: Fingerprint | undefined;
  const audits: TaskAudit[] = [];
  for (const task of project.tasks().all.values()) {
    const run = readRun(project, task.id);
    let fresh: boolean | null = null;
    if (run && isUnderWay(task)) {
      fingerprint ??= await fingerprintTree({ root: project.root, env: project.env });
      fresh = compareRun(project, run, fingerprint).stale === undefined;
    }
    audits.push(auditTask(project, task, run && { ...run, fresh }));
  }
  return audits;
}

function auditTask(project: Project, task: Task, run: Run | undefined): TaskAudit {
  // Not through the project, which would keep every task's page in memory.
  const { data, faults, path } = readMarkdownArtifact(project.source, taskPaths(task.id).acceptance_record);
  const acceptance = readAcceptance(data);
  const own = rowsOfCriteria(task, acceptance);
  const added = acceptance.criteria
    .filter((row) => !own.some((criterion) => criterion.row === row))
    .map((row) => ({ id: row.id, text: row.cells.criterion, row }));
  const masked = (text: string) => maskSecrets(text, project.env);

  return {
    id: task.id,
    title: masked(task.title),
    state: task.state,
    owner: task.owner,
    criteria: [...own, ...added].map(({ id, text, row }) => ({
      id,
      text: masked(text),
      proof: row?.proof === undefined ? null : masked(row.proof),
      ...judgeCriterion(row, (proof) => masked(problemOf(project, task, run, proof) ?? "")),
    })),
    accepted_by: (isAccepted(acceptance) && acceptance.decisions.at(-1)?.cells.validator) || null,
    released_by: task.releasedBy ?? null,
    run: run ? summaryOf(run) : null,
    ...(faults.length > 0 && { problem: `${path} cannot be read.` }),
  };
}

function judgeCriterion(row: Criterion | undefined, problemWith: (proof: string) => string): Judgement {
  if (row?.status !== "passed") return { verdict: row?.status === "failed" ? "failed" : "unproven" };
  const problem = isProven(row) && row.proof ? problemWith(row.proof) : "it gives no proof that can be read";
  return problem ? { verdict: "unconfirmed", problem } : { verdict: "proven" };
}

function problemOf({ root }: Project, task: Task, run: Run | undefined, proof: string): string | undefined {
  const test = testOfProof(proof);
  if (test === undefined) return proofProblems(root, task.id, proof)[0];
  if (!run) return "no test run is recorded";
  if (run.trust === "tampered") return "the recorded run was edited";
  return run.fresh === false ? "the project changed after the recorded run" : testProblem(run.record, test);
}

function summaryOf({ record, trust: seal, fresh }: Run): TaskAudit["run"] {
  if (!record || seal === "tampered") {
    return { outcome: "tampered", seal, fresh: null, command: null, collected: null, recorded_at: null };
  }
  const { ok, command = null, collected = null, recorded_at = null } = record;
  return { outcome: ok === null ? "empty" : ok ? "green" : "red", seal, fresh, command, collected, recorded_at };
}
