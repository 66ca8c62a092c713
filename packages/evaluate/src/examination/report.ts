// An examination as `examine` reports it: with findings, and a verdict.
import { GrimoireError, maskSecrets, someOf } from "@grimoire/base";
import { type Commit, knownStart, noFindings } from "@grimoire/examine/internal";
import { judgeAll } from "@grimoire/standard/internal/checks";
import { GRADES } from "@grimoire/standard/internal/evidence";
import { type Fault, fault } from "@grimoire/standard/internal/findings";
import type { ExaminationReport } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import { testCommandOf } from "@grimoire/standard/internal/runs";
import { openBase } from "../change/base.ts";
import { excerptOf, portableIn } from "../runners/excerpt.ts";
import { quarantinedTests } from "../runners/quarantine.ts";
import { type Asking, examineProject, type Seen } from "./examination.ts";
import { faultOfNote } from "./note-faults.ts";

/** Of the working tree. */
export async function reportOnWork(project: Project, asking: Asking): Promise<ExaminationReport> {
  const base = await knownStart(project, asking.base);
  const before = asking.command === testCommandOf(project) ? (await openBase(project, base)).project : undefined;
  const seen = await examineProject(project, { ...asking, base, before });
  const quarantined = quarantinedTests(project.root).flatMap(({ name: test, reason, path }) => {
    const status = seen.tests.find(({ name }) => name === test)?.outcome.status;
    const outcome = status === "failed" ? "fails" : "no longer fails";
    return status ? fault("acceptance.test_quarantined", path, { test, reason, outcome }) : [];
  });
  return reportOf(project, seen, quarantined);
}

/** Of an earlier commit. With the dependencies of today it may be red through no fault of its own. */
export async function reportOnCommit(
  project: Project,
  { commit, parent }: Commit,
  asking: Asking,
): Promise<ExaminationReport & { not_run?: string }> {
  const seen = await examineProject(project, { ...asking, commit, base: parent }).catch((error: unknown): Seen => {
    if (!(error instanceof GrimoireError) || error.code !== "unknown_base") throw error;
    const run = { command: asking.command, ok: false, cause: error.message, tests: null, failing: [], output: "" };
    return { ...noFindings(), base: parent, files: [], unreadable: [], notes: [], tests: [], run };
  });
  if (!seen.run.ok) {
    const report = reportOf(project, seen, []);
    return { ...report, ok: true, verdict: "review", not_run: report.test_run.cause ?? "" };
  }
  const broken = seen.run.failing.filter((name) => !seen.failed_on_base.includes(name));
  if (broken.length > 0) {
    const cause = `These tests fail, and did not on its parent: ${someOf(broken)}.`;
    return reportOf(project, { ...seen, run: { ...seen.run, ok: false, cause } }, []);
  }
  const tests = someOf(seen.failed_on_base);
  return reportOf(project, seen, tests ? [fault("change.red_before", ".", { tests })] : []);
}

function reportOf(project: Project, seen: Seen, faults: readonly Fault[]): ExaminationReport {
  const { run, old_tests, now_passing, reverts, cause, sandbox } = seen;
  const checks = judgeAll(project, { state: "in_progress" }, [...seen.notes.map(faultOfNote), ...faults]);
  const has = (severity: string) => checks.some((finding) => finding.severity === severity && !finding.waived);
  const ok = run.ok !== false && !has("error") && (old_tests.length === 0 || reverts.length > 0);
  const portable = portableIn(project);
  return {
    schema: "grimoire.examination/v1",
    ok,
    verdict: ok ? (has("warning") || cause || reverts.length > 0 ? "review" : "pass") : "fail",
    project_root: project.root,
    base: seen.base,
    changed_files: seen.files.map(({ path }) => path),
    test_run: {
      command: maskSecrets(run.command, project.env),
      ok: run.ok,
      collected: run.tests,
      ...(run.cause && { cause: portable(run.cause), output_excerpt: excerptOf(portable(run.output)) }),
    },
    new_tests: newTestsOf(seen),
    old_tests,
    now_passing,
    ...(cause && { cause }),
    reverts,
    ...(sandbox && { sandbox }),
    checks,
  };
}

/** The added tests, and the old ones that the change extended so that they fail without it. */
function newTestsOf({ grades, added_tests, old_tests, now_passing }: Seen): ExaminationReport["new_tests"] {
  const [added, others] = [new Set(added_tests), new Set([...old_tests.map(({ name }) => name), ...now_passing])];
  return grades.flatMap(({ test, grade, cause }) => {
    const isExtended = !added.has(test) && grade === "failed_before" && !others.has(test);
    const meaning = [isExtended && "an old test, extended", GRADES[grade].meaning, cause].filter(Boolean).join(": ");
    return added.has(test) || isExtended ? { name: test, grade, ...GRADES[grade], meaning } : [];
  });
}
