import { createHash } from "node:crypto";
import { failure, someOf } from "@grimoire/base";
import type { TaskOptions } from "@grimoire/standard";
import { dayOf, fold, PATHS, writeText } from "@grimoire/standard/internal/files";
import type { EvidenceEdit, TestRun } from "@grimoire/standard/internal/journals";
import { openRepository } from "@grimoire/standard/internal/project";
import { findTask, requiredText } from "@grimoire/standard/internal/tasks";
import { givenName } from "../runners/given-name.ts";
import { ownName } from "../runners/history.ts";
import type { RunOptions } from "../runners/options.ts";
import { knownCommand, runOptionsOf } from "../runners/options.ts";
import { outcomeOf } from "../runners/outcome.ts";
import { runOnce } from "../runners/steady.ts";
import { baseOf } from "./scope.ts";

export interface QuarantineOptions extends TaskOptions, RunOptions {
  /** The name of a failing test, or enough of it to tell which. */
  test: string;
  reason: string;
  /** The last day on which it holds, as `2030-01-31`. Default: no end. */
  until?: string | undefined;
  /** The git ref on which the test fails too. Default: the gate's base. */
  base?: string | undefined;
}

/** Lets a test that already fails on the base go on failing. Every later gate checks that again, and names it. */
export async function quarantineTest(options: QuarantineOptions): Promise<EvidenceEdit> {
  const project = openRepository(options);
  const task = findTask(project, options.taskId);
  const reason = requiredText(project, options.reason, "The reason");
  const { until } = options;
  if (until !== undefined && (dayOf(Date.parse(until) || 0) !== until || until < dayOf(project.now()))) {
    throw failure("usage", `"${until}" is not a day from today on.`, "Write it as year-month-day, such as 2030-01-31.");
  }
  const command = knownCommand(project);
  const suite = await runOnce(project, command, options);
  const record = outcomeOf(project, suite, { ...options, command });
  const test = failingTest(record, givenName(project, options.test, "The test's name"));

  const { examineProject } = await import("../examination/examination.ts");
  const commit = (await baseOf(project, task, options.base))?.commit;
  const asking = { command, base: commit, run: suite, quarantined: record.tests?.failed, wanted: () => [] };
  const seen =
    commit === undefined ? undefined : await examineProject(project, { ...runOptionsOf(options), ...asking });
  if (!seen?.failed_on_base.includes(test)) {
    const message = commit
      ? `${test} was not seen to fail on the base, ${commit.slice(0, 7)}.`
      : "There is no git commit to compare with.";
    throw failure("quarantine_refused", message, "Make the test pass.");
  }

  const slug = (fold(ownName(test)).match(/[a-z\d]+/g) ?? []).join("-").slice(0, 40);
  const path = `${PATHS.quarantine}/${slug}-${createHash("sha256").update(test).digest("hex").slice(0, 6)}.json`;
  writeText(project.root, path, `${JSON.stringify({ test, reason, until }, null, 2)}\n`);
  return {
    ok: true,
    task_id: task.id,
    path,
    summary: `${test} is in quarantine${until ? ` until ${until}` : ""}`,
    notices: [],
  };
}

function failingTest({ tests }: TestRun, part: string): string {
  const failed = tests?.failed ?? [];
  const matches = failed.includes(part) ? [part] : failed.filter((name) => fold(name).includes(fold(part)));
  const [only] = matches;
  if (only !== undefined && matches.length === 1) return only;
  const message = only
    ? `"${part}" is in the name of several failing tests: ${someOf(matches)}.`
    : `No failing test has "${part}" in its name.`;
  throw failure(
    "quarantine_refused",
    message,
    failed.length > 0 ? `Name one of: ${someOf(failed)}.` : "Nothing needs quarantine.",
  );
}
