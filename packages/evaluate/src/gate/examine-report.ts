// An examination as `examine` reports it, with the findings and the verdict that the gate would give.
import { GrimoireError, gitFiles, gitList, maskSecrets, someOf } from "@grimoire/base";
import { type Commit, knownStart, noFindings } from "@grimoire/examine/internal";
import { checkOutcome, judgeAll } from "@grimoire/standard/internal/checks";
import { holdsReasons, type Reason } from "@grimoire/standard/internal/evidence";
import { BOOTSTRAP } from "@grimoire/standard/internal/files";
import { type Fault, fault, verdictOf } from "@grimoire/standard/internal/findings";
import type { ExaminationReport, TestRun } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import { testCommandOf } from "@grimoire/standard/internal/runs";
import { findTask } from "@grimoire/standard/internal/tasks";
import { openBase } from "../change/base.ts";
import { type Asking, type Examination, examineProject, storedOf } from "../examination/examination.ts";
import { outcomeOf } from "../runners/outcome.ts";
import { inReadingOrder, summaryOf } from "../verdict/account.ts";
import { changeFaults, newTestsOf } from "../verdict/change-faults.ts";
import { judgeChange, quietOnceMerged } from "../verdict/judge-change.ts";
import { reasonsGiven, withReasons, withTheirReasons } from "../verdict/reasons.ts";
import { withBase } from "../verdict/remedies.ts";
import { hintsFor } from "./scope.ts";

type Examined = TestRun & { examination: Examination };

/** Of the working tree. */
export async function reportOnWork(project: Project, asking: Asking): Promise<ExaminationReport> {
  const hints = hintsFor(project, findTask(project, BOOTSTRAP));
  const base = await openBase(project, await knownStart(project, asking.base, hints));
  const before = asking.command === testCommandOf(project) ? base.project : undefined;
  const seen = await examineProject(project, { ...asking, base: base.commit, before });
  const run = { ...outcomeOf(project, seen.suite, asking), examination: storedOf(seen, base.commit) };

  const faults = [
    ...[...checkOutcome(project, BOOTSTRAP, run)].map((one) => quietOnceMerged(one, base)),
    ...(await judgeChange(project, { base, run })),
  ];
  const report = reportOf(project, run, withReasons(faults, await reasonsGiven(project, base)));
  return { ...report, checks: withBase(report.checks, asking.base), ...(seen.sandbox && { sandbox: seen.sandbox }) };
}

/** Of an earlier commit. With the dependencies of today it may be red through no fault of its own. */
export async function reportOnCommit(
  project: Project,
  { commit, parent }: Commit,
  asking: Asking,
): Promise<ExaminationReport & { not_run?: string }> {
  const notRun = (run: TestRun, examination = storedOf({ ...noFindings(), files: [], notes: [] }, parent)) => {
    const cause = run.cause ?? "";
    const found = fault("change.not_examined", ".", { subject: "The commit", cause: cause.replace(/\.$/, "") });
    return { ...reportOf(project, { ...run, examination }, [{ ...found, severity: "warning" }]), not_run: cause };
  };
  const seen = await examineProject(project, { ...asking, commit, base: parent }).catch((error: unknown) => {
    if (error instanceof GrimoireError && error.code === "unknown_base") return error;
    throw error;
  });
  if (seen instanceof GrimoireError) return notRun({ command: asking.command, ok: false, cause: seen.message });

  const { failing } = seen.run;
  const [outcome, examination] = [outcomeOf(project, seen.suite, asking, failing), storedOf(seen, parent)];
  const sandbox = seen.sandbox && { sandbox: seen.sandbox };
  if (!outcome.ok) return { ...notRun(outcome, examination), ...sandbox };

  const broken = failing.filter((name) => !seen.failed_on_base.includes(name));
  const cause = `These tests fail, and did not on its parent: ${someOf(broken)}.`;
  const faults = [
    ...(broken.length > 0 ? [fault("acceptance.test_run_failed", ".", { cause })] : []),
    ...(broken.length < failing.length
      ? [fault("change.red_before", ".", { tests: someOf(seen.failed_on_base) })]
      : []),
    ...changeFaults(examination),
  ];
  const run = { ...outcome, ...(broken.length > 0 && { ok: false, cause }), examination };
  return { ...reportOf(project, run, withReasons(faults, await reasonsOfCommit(project, parent, commit))), ...sandbox };
}

async function reasonsOfCommit(project: Project, parent: string, commit: string): Promise<Reason[]> {
  const changed = await gitList(project, "diff-tree", "-r", "-z", "--name-only", "--relative", parent, commit);
  const texts = await gitFiles(project, commit, changed?.filter(holdsReasons) ?? []);
  return reasonsGiven(project, { commit: parent, changed: changed ?? [] }, (path) => texts.get(path));
}

function reportOf(project: Project, { examination, ...run }: Examined, faults: readonly Fault[]): ExaminationReport {
  const { base, files, old_tests, now_passing = [], reverts, cause, lines = [] } = examination;
  const checks = inReadingOrder(judgeAll(project, { state: "in_progress" }, faults));
  return {
    schema: "grimoire.examination/v1",
    ...verdictOf(checks),
    summary: summaryOf({ ...run, examination }, checks),
    project_root: project.root,
    base: base ?? "",
    changed_files: files,
    test_run: {
      command: maskSecrets(run.command ?? "", project),
      ok: run.ok,
      collected: run.collected ?? null,
      ...(run.cause && { cause: run.cause, output_excerpt: run.output_excerpt ?? "" }),
    },
    new_tests: newTestsOf(examination),
    old_tests: withTheirReasons(old_tests, checks),
    now_passing,
    lines,
    ...(cause && { cause }),
    reverts,
    checks,
  };
}
