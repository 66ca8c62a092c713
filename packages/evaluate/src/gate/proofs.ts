import { join, posix } from "node:path";
import { shellWord, statusOf } from "@grimoire/base";
import type { Criterion } from "@grimoire/standard/internal/evidence";
import { acceptanceOf, citedPaths, criteriaOf, GRADES } from "@grimoire/standard/internal/evidence";
import { fold, PATHS } from "@grimoire/standard/internal/files";
import type { Fault } from "@grimoire/standard/internal/findings";
import { fault } from "@grimoire/standard/internal/findings";
import type { GradedProof, TestRun } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import { boundTests } from "@grimoire/standard/internal/runs";
import type { Task } from "@grimoire/standard/internal/tasks";
import { hasReached } from "@grimoire/standard/internal/tasks";
import { isOurs } from "../change/files.ts";

/** Names one proof of one criterion. */
export const proofKey = (taskId: string, criterion: string, proof = ""): string => `${taskId} ${criterion} ${proof}`;

const RANKS = Object.keys(GRADES);

interface Judged {
  proof?: GradedProof;
  fault?: Fault;
}

/** Each proof of a task with its grade, and the findings on those that prove less than they seem to. */
export function judgeProofs(project: Project, task: Task, run: TestRun | undefined) {
  const acceptance = acceptanceOf(project, task.id);
  const judged = criteriaOf(task, acceptance).map(({ id, text, row }) => ({
    criterion: id,
    text,
    ...(row?.proven && judgeProof(project, task, { ...row, id, text }, run)),
  }));
  return {
    proofs: judged.flatMap(({ proof }) => proof ?? []),
    unproven: judged.flatMap(({ proof, criterion, text }) => (proof ? [] : { task_id: task.id, criterion, text })),
    faults: [...judged.flatMap((one) => one.fault ?? []), ...checkValidator(task, acceptance, run)],
  };
}

function judgeProof(project: Project, task: Task, row: Criterion & { text: string }, run: TestRun | undefined): Judged {
  const { id, text, test, check, preserves, proof = "" } = row;
  const { path } = acceptanceOf(project, task.id);
  const place = { path, line: row.row.line };
  const examination = run?.examination;
  const { tests, problem } = test ? boundTests(run, test) : { tests: [], problem: undefined };
  const graded = (grade: GradedProof["grade"], more?: Partial<GradedProof>): GradedProof => ({
    task_id: task.id,
    criterion: id,
    text,
    proof,
    tests,
    grade,
    ...GRADES[grade],
    ...more,
  });

  if (
    examination ? examination.settled_proofs.includes(proofKey(task.id, id, proof)) : hasReached(task.state, "accepted")
  ) {
    const kept = task.receipt?.proofs.find((one) => one.proof === proof)?.grade;
    return {
      proof:
        kept || !(test || check)
          ? graded(kept ?? "manual")
          : graded("not_examined", { meaning: "was judged in an earlier change" }),
    };
  }
  const subject = `The proof of ${id}`;
  const notExamined = (name: string, cause = ""): Fault => ({
    ...fault("acceptance.not_examined", place, { id, cause }),
    subjects: [name],
    ...(!examination?.base && { severity: "warning" }),
  });
  if (check) {
    // One that is red or has not run is a finding of its own.
    if (!run?.checks?.some(({ name, ok }) => name === check && ok)) return {};
    const { grade, cause } = examination?.check_grades?.find(({ name }) => name === check) ?? {};
    if (!grade)
      return examination ? { fault: fault("acceptance.examination_missing", place, { task: task.id, subject }) } : {};
    const faults = {
      failed_before: undefined,
      preserved: fault("acceptance.check_passed_before", place, { id, name: check }),
      not_examined: notExamined(check, cause),
    };
    return { proof: graded(grade), fault: faults[grade] };
  }
  if (!test) {
    const isUntouched = !!examination?.base && citesOnlyUntouched(project, task, proof, examination.files);
    const values = { task: task.id, id, proof, text };
    return {
      proof: graded("manual"),
      fault: fault(isUntouched ? "acceptance.proof_untouched" : "acceptance.proof_manual", place, values),
    };
  }
  if (!examination || problem) return {};

  const known = examination.grades.filter((one) => one.preserves === preserves && tests.includes(one.test));
  const [best] = known.toSorted((a, b) => RANKS.indexOf(a.grade) - RANKS.indexOf(b.grade));
  if (!best || (known.length < tests.length && !GRADES[best.grade].proven)) {
    return { fault: fault("acceptance.examination_missing", place, { task: task.id, subject }) };
  }

  const command = `grimoire task prove ${task.id} ${shellWord(id)} --test ${shellWord(test)} --preserves --project-root ${shellWord(project.root)}`;
  const faults: Partial<Record<GradedProof["grade"], Fault>> = {
    not_examined: notExamined(test, best.cause),
    passed_before: { ...fault("acceptance.proof_passed_before", place, { id, test, command }), subjects: [test] },
    hollow: { ...fault("acceptance.proof_hollow", place, { id, test }), subjects: [test] },
    preserved: {
      ...fault("acceptance.proof_preserved", place, { id, test }),
      ...(examination.files.every(isOurs) && {
        severity: "warning",
        remedy: "This change edits nothing. A reviewer should see that nothing had to be done.",
      }),
    },
  };
  return { proof: graded(best.grade), fault: faults[best.grade] };
}

/** Files in the task's own folder, such as a screenshot, come with the task. */
function citesOnlyUntouched({ root }: Project, { id }: Task, proof: string, changed: readonly string[]): boolean {
  const cited = citedPaths(root, id, proof).map((path) => posix.normalize(`${path}/`));
  const isTouched = (path: string) =>
    path.startsWith(`${PATHS.evidence}/${id}/`) ||
    !statusOf(join(root, path.slice(0, -1))) ||
    changed.some((one) => `${one}/`.startsWith(path));
  return cited.length > 0 && !cited.some(isTouched);
}

function checkValidator(
  task: Task,
  { accepted, decisions, path }: ReturnType<typeof acceptanceOf>,
  run: TestRun | undefined,
): Fault[] {
  const decision = decisions.at(-1);
  if (!accepted || !decision || (run?.examination?.base && !run.examination.tasks.includes(task.id))) return [];
  const name = decision.cells.validator;
  const isAuthor = fold(name) === fold(task.claim?.actor ?? task.owner);
  return isAuthor
    ? [fault("acceptance.accepted_by_author", { path, line: decision.row.line }, { task: task.id, name })]
    : [];
}
