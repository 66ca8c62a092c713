import type { ReplayReport } from "@grimoire/standard";
import { type Paint, paragraphs, plural } from "./text.ts";

type Commit = ReplayReport["commits"][number];

const SUBJECT_WIDTH = 50;
/** The findings that a summary gives in words. */
const SAID = ["acceptance.test_rewritten", "acceptance.tests_dropped", "gate.change_reverts"];

export function renderCommit(commit: Commit, paint: Paint): string {
  const { verdict, subject } = commit;
  const colour = { pass: paint.green, review: paint.yellow, fail: paint.red }[verdict];
  const title = subject.length > SUBJECT_WIDTH ? `${subject.slice(0, SUBJECT_WIDTH - 1)}…` : subject;
  const columns = [colour(verdict.toUpperCase().padEnd(6)), commit.commit.slice(0, 7), title.padEnd(SUBJECT_WIDTH)];
  return [...columns, paint.dim(summaryOf(commit))].join("  ");
}

function summaryOf({ not_run, test_run, old_tests, new_tests, now_passing, reverts, cause, checks }: Commit): string {
  if (not_run !== undefined) return `cannot run: ${not_run}`;
  if (test_run.ok === false) return test_run.cause ?? "the tests are red";
  const old = (status: string) => old_tests.filter((test) => test.status === status).length;
  const proven = new_tests.filter((test) => test.proven).length;
  const parts = [
    ...["rewritten", "dropped"].map((status) => old(status) > 0 && `${plural(old(status), "old test")} ${status}`),
    reverts.length > 0 && "an exact revert",
    cause && `old tests not examined: ${cause}`,
    new_tests.length > 0 && `${proven} of ${plural(new_tests.length, "new test")} proven`,
    now_passing.length > 0 && `${plural(now_passing.length, "old test")} mended`,
    ...new Set(checks.flatMap(({ id }) => (SAID.includes(id) ? [] : id))),
  ];
  return parts.filter(Boolean).join("; ") || "no new test";
}

/** What follows the commits' own lines. */
export function renderReplay({ commits, totals }: ReplayReport, paint: Paint): string {
  if (commits.length === 0)
    return "No commit here touches code and has a parent. If the clone is shallow: git fetch --unshallow";
  const total = `${plural(commits.length, "commit")}: ${totals.pass} pass, ${totals.review} review, ${totals.fail} fail`;
  return `\n${paragraphs(paint.bold(total), totals.pass < commits.length && "--json names each test and each finding.")}`;
}
