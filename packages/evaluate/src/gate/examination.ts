import type { Fingerprint } from "@grimoire/base";
import type { Findings } from "@grimoire/examine";
import { noFindings, readChange, type Wanted } from "@grimoire/examine/internal";
import { acceptanceOf, criteriaOf } from "@grimoire/standard/internal/evidence";
import { BOOTSTRAP, withLock } from "@grimoire/standard/internal/files";
import { recordEvent, type TestRun } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import { boundTests, readRun, runWriter, testCommandOf } from "@grimoire/standard/internal/runs";
import { findTask, hasReached, type Task } from "@grimoire/standard/internal/tasks";
import { type Base, touchedTasks } from "../change/base.ts";
import { gradeChecks } from "../examination/check-grades.ts";
import { digestOf, type Examination, examineProject, type Seen, storedOf } from "../examination/examination.ts";
import { declaredChecks, freshCheck } from "../runners/checks.ts";
import { historyEvent } from "../runners/history.ts";
import { type RunOptions, runOptionsOf } from "../runners/options.ts";
import { keptRun } from "../runners/started.ts";
import { testsTitled } from "./binding.ts";
import { proofKey } from "./proofs.ts";
import { owesRun } from "./run.ts";

export interface ExamineRequest extends RunOptions {
  base: Base | undefined;
  /** Look again, even at what the record already holds. */
  anew?: boolean | undefined;
  /** The run before this one. */
  last?: TestRun | undefined;
}

/** Examines the change on a green run, and seals the result with each task's record. Only what that lacks is tried. */
export async function examineAndRecord(
  project: Project,
  tasks: readonly [Task, ...Task[]],
  { record: run, fingerprint }: { record: TestRun; fingerprint: Fingerprint },
  request: ExamineRequest,
): Promise<void> {
  const { base, anew = false } = request;
  const change = base && (await readChange({ root: project.root, env: project.env, base: base.commit, fingerprint }));
  const touched = base ? touchedTasks(project, base) : [];
  const others = [...touched.filter(({ state }) => owesRun(state)).map(({ id }) => id), BOOTSTRAP];
  const graded = [...new Set([...tasks.map(({ id }) => id), ...others])].map((id) => findTask(project, id));
  const criteria = await criteriaIn(project, graded, base, { believesReceipts: !anew });
  const bound = criteria.flatMap(({ text, row, isSettled }): Wanted[] => {
    if (!row?.proven) return testsTitled(run, text).map((test) => ({ test, preserves: false }));
    const tests = row.test && !isSettled ? boundTests(run, row.test).tests : [];
    return tests.map((test) => ({ test, preserves: row.preserves }));
  });

  const digest = change ? await digestOf(project, change) : "";
  const known = !anew && run.examination?.change === digest ? run.examination : undefined;
  const seen =
    change &&
    (await examineProject(project, {
      ...runOptionsOf(request),
      command: testCommandOf(project) ?? "",
      before: base.project,
      change,
      run: keptRun(project.root, run),
      wanted: (candidates) => [...bound, ...candidates.map((test) => ({ test, preserves: false }))],
      earlier: known && findingsIn(known),
      memory: anew ? undefined : (run.examination ?? request.last?.examination)?.memory,
    }));
  const findings = seen && seen.run.ok !== false ? seen : unexamined(project, seen, bound);

  const proving = declaredChecks(project).filter(
    (check) =>
      freshCheck(check, run, fingerprint.digest)?.ok &&
      criteria.some(({ row, isSettled }) => row?.proven && row.check === check.name && !isSettled),
  );
  const keptGrades = known?.check_grades ?? [];
  const ungraded = proving.filter((check) => !keptGrades.some(({ name }) => name === check.name));
  const checkGrades = [...keptGrades, ...(await gradeChecks(project, change, ungraded, request))];

  const examination: Examination = {
    ...storedOf({ files: [], notes: [], ...seen, ...findings }, base?.commit ?? null, digest),
    ...(checkGrades.length > 0 && { check_grades: checkGrades }),
    tasks: touched.map(({ id }) => id),
    settled_proofs: criteria.flatMap(({ key, isSettled }) => (isSettled ? key : [])),
  };
  const { examination: last, dropped = [] } = request.last ?? {};
  const ofEarlierChange = last && last.base !== examination.base ? dropped : [];
  const forgotten = [...findings.renamed.map(({ from }) => from), ...ofEarlierChange.map(({ name }) => name)];
  await seal(project, tasks, run, examination, new Set(forgotten));
}

/** Undefined for the examination of an earlier release, which did not look at as much. */
function findingsIn(examination: Examination): Findings | undefined {
  const { old_tests, added_tests, grades, failed_on_base, reverts, cause, weakened, shortcuts } = examination;
  if (!weakened || !shortcuts) return undefined;
  const tried = grades.flatMap(({ grade, ...test }) => (grade === "manual" ? [] : { ...test, grade }));
  const found = { old_tests, added_tests, grades: tried, failed_on_base, reverts, weakened, shortcuts };
  return { ...noFindings(), ...found, ...(cause && { cause }) };
}

/** Without a base, or without a run to hold the experiments against. */
function unexamined(project: Project, seen: Pick<Seen, "files"> | undefined, bound: readonly Wanted[]): Findings {
  const noBase = "there is no git commit to compare with";
  const noRun = testCommandOf(project) === undefined ? "no test command is known" : "the tests are not green this time";
  const cause = seen ? noRun : noBase;
  const touchesOldTests = seen?.files.some(({ status, side }) => status !== "added" && side !== "source") ?? true;
  const grades = bound.map((test) => ({ ...test, grade: "not_examined" as const, cause }));
  return { ...noFindings(), grades, ...(touchesOldTests && { cause }) };
}

/** The tasks' criteria. One is settled when it was merged or accepted with the proof that it has now. */
async function criteriaIn(
  project: Project,
  tasks: readonly Task[],
  base: Base | undefined,
  { believesReceipts }: { believesReceipts: boolean },
) {
  const before = (await base?.records(tasks.map(({ id }) => id))) ?? [];
  return tasks.flatMap((task, at) =>
    criteriaOf(task, acceptanceOf(project, task.id)).map(({ id, text, row }) => {
      const isSame = (other: { proof?: string | undefined }) => row?.proven && other.proof === row.proof;
      const wasMerged = before[at]?.criteria.some((other) => other.id === id && other.proven && isSame(other));
      const wasAccepted = believesReceipts && hasReached(task.state, "accepted") && task.receipt?.proofs.some(isSame);
      return { key: proofKey(task.id, id, row?.proof), text, row, isSettled: wasMerged || wasAccepted };
    }),
  );
}

async function seal(
  project: Project,
  tasks: readonly Task[],
  run: TestRun,
  examination: Examination,
  forgotten: ReadonlySet<string>,
): Promise<void> {
  const { base, cause, old_tests, reverts } = examination;
  const reported = new Set(old_tests.map(({ name }) => name));
  // The earlier runs' memory of a test is let go once the examination has seen where it went.
  const isAccountedFor = ({ name, replaced }: NonNullable<TestRun["dropped"]>[number]) =>
    reported.has(name) ? reverts.length > 0 : base !== null && !cause && (replaced || forgotten.has(name));
  await withLock(project.root, () => {
    for (const { id } of tasks) {
      const { record, trust } = readRun(project, id) ?? {};
      // Another command may have recorded another run meanwhile.
      if (trust !== "trusted" || !record || record.tree_fingerprint !== run.tree_fingerprint || record.ok === false)
        continue;
      const examined = { ...record, dropped: record.dropped?.filter((test) => !isAccountedFor(test)), examination };
      const dropsAsMany = examined.dropped?.length === record.dropped?.length;
      if (dropsAsMany && JSON.stringify(examination) === JSON.stringify(record.examination)) continue;
      runWriter(project)(id, examined);
      if (!dropsAsMany) recordEvent(project, "acceptance.test_run", id, historyEvent(examined));
    }
  });
}
