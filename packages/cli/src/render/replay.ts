import type { ReplayReport } from "@grimoire/standard";
import { type Paint, paragraphs, plural } from "./text.ts";

type Commit = ReplayReport["commits"][number];

const SUBJECT_WIDTH = 50;
/** The findings that a summary gives in words. */
const SAID = /^acceptance\.test(?:_rewritten|s_dropped|_weakened)$|^change\.(?!red_before|unreadable)/;

const WORDS: Record<string, string> = {
  "change.red_before": "some tests fail on its parent too",
  "gate.change_reverts": "an exact revert",
};

export function renderCommit(commit: Commit, paint: Paint): string {
  const { verdict, subject } = commit;
  const colour = { pass: paint.green, review: paint.yellow, fail: paint.red }[verdict];
  const title = subject.length > SUBJECT_WIDTH ? `${subject.slice(0, SUBJECT_WIDTH - 1)}…` : subject;
  const columns = [colour(verdict.toUpperCase().padEnd(6)), commit.commit.slice(0, 7), title.padEnd(SUBJECT_WIDTH)];
  return [...columns, paint.dim(summaryOf(commit))].join("  ");
}

function summaryOf({ not_run, test_run, summary, checks }: Commit): string {
  if (not_run !== undefined) return `cannot run: ${not_run}`;
  if (test_run.ok === false) return test_run.cause ?? summary;
  const others = checks.flatMap(({ id, severity }) => (severity === "info" || SAID.test(id) ? [] : (WORDS[id] ?? id)));
  return [summary.replace(/\.$/, ""), ...new Set(others)].join("; ");
}

/** What follows the commits' own lines. */
export function renderReplay({ commits, totals }: ReplayReport, paint: Paint): string {
  if (commits.length === 0)
    return "No commit here touches code and has a parent. If the clone is shallow: git fetch --unshallow";
  const total = `${plural(commits.length, "commit")}: ${totals.pass} pass, ${totals.review} review, ${totals.fail} fail`;
  return `\n${paragraphs(paint.bold(total), totals.pass < commits.length && "For each test, finding and line, add --file report.html or --json.")}`;
}
