import { type Fingerprint, gitProblem } from "@grimoire/base";
import type { Findings } from "@grimoire/examine";
import type { Wanted } from "@grimoire/examine/internal";
import { type Change, noFindings, readChange, usualStart } from "@grimoire/examine/internal";
import { acceptanceOf, criteriaOf } from "@grimoire/standard/internal/evidence";
import { BOOTSTRAP, fold, withLock } from "@grimoire/standard/internal/files";
import type { TestRun } from "@grimoire/standard/internal/journals";
import { recordEvent } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import { boundTests, readRun, runWriter, testCommandOf } from "@grimoire/standard/internal/runs";
import type { Task } from "@grimoire/standard/internal/tasks";
import { findTask, hasReached } from "@grimoire/standard/internal/tasks";
import type { Base } from "../change/base.ts";
import { openBase, touchedTasks } from "../change/base.ts";
import { taskNotes } from "../change/ledger.ts";
import { gradeChecks } from "../examination/check-grades.ts";
import { digestOf, type Examination, examineProject, type Seen } from "../examination/examination.ts";
import { declaredChecks, freshCheck } from "../runners/checks.ts";
import { historyEvent } from "../runners/history.ts";
import { type RunOptions, runOptionsOf } from "../runners/record.ts";
import { keptRun } from "../runners/started.ts";
import { lostProofs } from "./earlier-proofs.ts";
import { proofKey } from "./proofs.ts";
import { owesRun } from "./run.ts";

export interface ExamineRequest extends RunOptions {
  /** Default: where the change starts when nobody says. */
  base?: Base | undefined;
  /** Look again, even at what the record already holds. */
  anew?: boolean | undefined;
}

/**
 * Examines the change on a green run, and seals the result with each task's record of it. Only what the record does
 * not hold yet is run. Gives the base that it used.
 */
export async function examineAndRecord(
  project: Project,
  tasks: readonly [Task, ...Task[]],
  { record: run, fingerprint }: { record: TestRun; fingerprint: Fingerprint },
  request: ExamineRequest,
): Promise<Base | undefined> {
  const recorded = request.anew ? undefined : run.examination;
  const { base, change } = await locateChange(project, tasks[0], fingerprint, request.base, recorded);
  const touched = base ? touchedTasks(project, base) : [];
  const involved = [...new Set([...tasks, ...touched, findTask(project, BOOTSTRAP)].map(({ id }) => id))].map((id) =>
    findTask(project, id),
  );
  const graded = involved.filter(({ id, state }) => owesRun(state) || tasks.some((task) => task.id === id));
  const criteria = await criteriaIn(project, graded, base, { believesReceipts: !request.base });
  const bound = criteria.flatMap(({ row, isSettled }) =>
    row?.proven && row.test && !isSettled
      ? boundTests(run, row.test).tests.map((test) => ({ test, preserves: row.preserves }))
      : [],
  );
  // While a criterion is open, the new tests are graded too: its finding can then name one that proves something.
  const isOpen = criteria.some(({ row }) => !row?.proven);
  const digest = change ? await digestOf(project, change) : "";
  const known = recorded?.change === digest ? recorded : undefined;
  const wanted = (candidates: string[]) => [
    ...bound,
    ...(isOpen ? candidates : []).map((test) => ({ test, preserves: false })),
  ];
  const seen = change
    ? await examineProject(project, {
        ...runOptionsOf(request),
        command: testCommandOf(project) ?? "",
        before: base?.project,
        change,
        run: keptRun(project.root, run),
        wanted,
        earlier: known && findingsIn(known),
      })
    : undefined;
  const { old_tests, added_tests, renamed, grades, failed_on_base, reverts, cause } =
    seen && seen.run.ok !== false ? seen : unexamined(project, seen, bound);

  const proving = declaredChecks(project).filter(
    (check) =>
      freshCheck(project, check, run, fingerprint.digest)?.ok &&
      criteria.some(({ row, isSettled }) => row?.proven && row.check === check.name && !isSettled),
  );
  const keptGrades = known?.check_grades ?? [];
  const ungraded = proving.filter((check) => !keptGrades.some(({ name }) => name === check.name));
  const checkGrades = [...keptGrades, ...(await gradeChecks(project, change, ungraded, request))];

  const examination: Examination = {
    base: base?.commit ?? null,
    change: digest,
    files: change?.files.map(({ path }) => path) ?? [],
    ...(cause && { cause }),
    old_tests: await withEarlierReasons(old_tests, involved, base),
    added_tests,
    grades,
    failed_on_base,
    reverts,
    ...(checkGrades.length > 0 && { check_grades: checkGrades }),
    tasks: touched.map(({ id }) => id),
    settled_proofs: criteria.flatMap(({ key, isSettled }) => (isSettled ? key : [])),
    lost_proofs: await lostProofs(project, run, change),
    notes: [...(seen?.notes ?? []), ...(base ? taskNotes(project, touched, base.ledger) : [])],
  };
  await seal(project, tasks, run, examination, new Set(renamed.map(({ from }) => from)));
  return base;
}

function findingsIn({ old_tests, added_tests, grades, failed_on_base, reverts, cause }: Examination): Findings {
  const tried = grades.flatMap(({ grade, ...test }) => (grade === "manual" ? [] : { ...test, grade }));
  return { ...noFindings(), old_tests, added_tests, grades: tried, failed_on_base, reverts, ...(cause && { cause }) };
}

/** Without a base, or without a run to hold the experiments against. */
function unexamined(project: Project, seen: Pick<Seen, "files"> | undefined, bound: readonly Wanted[]): Findings {
  const noBase = gitProblem(project)?.cause ?? "there is no git commit to compare with";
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
    criteriaOf(task, acceptanceOf(project, task.id)).map(({ id, row }) => {
      const isSame = (other: { proof?: string | undefined }) => row?.proven && other.proof === row.proof;
      const wasMerged = before[at]?.criteria.some((other) => other.id === id && other.proven && isSame(other));
      const wasAccepted = believesReceipts && hasReached(task.state, "accepted") && task.receipt?.proofs.some(isSame);
      return { key: proofKey(task.id, id, row?.proof), row, isSettled: wasMerged || wasAccepted };
    }),
  );
}

/** Counts the reasons that each old test already had at the base, since those excuse nothing in this change. */
async function withEarlierReasons(
  oldTests: Examination["old_tests"],
  tasks: readonly Task[],
  base: Base | undefined,
): Promise<Examination["old_tests"]> {
  if (!base || oldTests.length === 0) return oldTests;
  const reasons = (await base.reasons(tasks.map(({ id }) => id))).flatMap(({ tests }) => tests);
  return oldTests.map((test) => {
    const earlier = reasons.filter(({ kind, test: name }) => kind === test.status && name === fold(test.name));
    return { ...test, earlier_reasons: earlier.length || undefined };
  });
}

/** After a commit on the default branch the change would be empty, so it keeps the base that it was examined on. */
async function locateChange(
  project: Project,
  task: Task,
  tree: Fingerprint,
  given: Base | undefined,
  recorded: Examination | undefined,
): Promise<{ base?: Base; change?: Change }> {
  const claimedAt = hasReached(task.state, "accepted") ? undefined : task.claim?.commit;
  const commit = given?.commit ?? (await usualStart(project, claimedAt));
  if (!commit) return {};
  const since = (base: string) => readChange({ root: project.root, env: project.env, base, fingerprint: tree });
  let change = await since(commit);
  if (!given && change.files.length === 0 && recorded?.base && recorded.base !== commit) {
    change = await since((await usualStart(project, recorded.base)) ?? commit);
  }
  return { change, base: given ?? (await openBase(project, change.base)) };
}

async function seal(
  project: Project,
  tasks: readonly Task[],
  run: TestRun,
  examination: Examination,
  renamed: ReadonlySet<string>,
): Promise<void> {
  const { base, cause, old_tests, reverts } = examination;
  const reported = new Set(old_tests.map(({ name }) => name));
  // The earlier runs' memory of a test is let go once the examination has seen where it went.
  const isAccountedFor = ({ name, replaced }: NonNullable<TestRun["dropped"]>[number]) =>
    reported.has(name) ? reverts.length > 0 : base !== null && !cause && (replaced || renamed.has(name));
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
