// Runs the checks that are due, and keeps their results in the sealed record of the tests.

import { type Fingerprint, fingerprintRepository } from "@grimoire/base";
import type { GateReport } from "@grimoire/standard";
import { withLock } from "@grimoire/standard/internal/files";
import type { Project } from "@grimoire/standard/internal/project";
import { type RunState, readRun, runWriter } from "@grimoire/standard/internal/runs";
import { type CheckOutcome, type DeclaredCheck, freshCheck, runCheck } from "../runners/checks.ts";
import type { RunOptions } from "../runners/options.ts";

export interface SettledCheck extends CheckOutcome {
  ran: boolean;
}

/** Runs each check that `known` has no trusted, fresh and green result for. One that fails stops no other. */
export async function runChecks(
  project: Project,
  checks: readonly DeclaredCheck[],
  known: RunState | undefined,
  options: RunOptions,
): Promise<SettledCheck[]> {
  const settled = new Map<string, SettledCheck>();
  const kept = known?.trust === "trusted" ? recordedChecks(checks, known).filter(({ ok }) => ok) : [];
  async function runAllBut(reused: readonly SettledCheck[]): Promise<void> {
    for (const check of checks.filter(({ name }) => !settled.get(name)?.ran)) {
      const earlier = reused.find(({ name }) => name === check.name);
      if (!earlier) options.onProgress?.({ step: "check", subject: check.name });
      settled.set(check.name, earlier ?? { ...(await runCheck(project, check, options)), ran: true });
    }
  }

  await runAllBut(kept);
  // A check may write, as a formatter does, and what the others said was then of other content.
  const mayBeOutdated = kept.length > 0 && kept.length < checks.length;
  if (
    mayBeOutdated &&
    (await fingerprintRepository({ ...project, thorough: true })).digest !== known?.fingerprint.digest
  )
    await runAllBut([]);
  return [...settled.values()];
}

/** The results that a record has for the content as it is. */
export function recordedChecks(checks: readonly DeclaredCheck[], run: RunState | undefined): SettledCheck[] {
  const record = run?.trust === "tampered" ? undefined : run?.record;
  return checks
    .flatMap((check) => freshCheck(check, record, run?.fingerprint.digest) ?? [])
    .map(({ tree_fingerprint, ...outcome }) => ({ ...outcome, ran: false }));
}

/** Adds the results to each task's record. Like the tests', their reference is what the whole run leaves behind. */
export function sealChecks(
  project: Project,
  taskIds: readonly string[],
  settled: readonly SettledCheck[],
  { digest }: Fingerprint,
): Promise<void> {
  const results = settled.map(({ ran, ...outcome }) => ({ ...outcome, tree_fingerprint: digest }));
  return withLock(project.root, () => {
    for (const id of taskIds) {
      const { record, trust } = readRun(project, id) ?? {};
      if (!record || trust !== "trusted") continue;
      const others = (record.checks ?? []).filter(
        (old) => old.tree_fingerprint === digest && !results.some(({ name }) => name === old.name),
      );
      const checks = [...others, ...results].sort((a, b) => a.name.localeCompare(b.name, "en"));
      if (JSON.stringify(checks) !== JSON.stringify(record.checks)) runWriter(project)(id, { ...record, checks });
    }
  });
}

export const checkRunsOf = (settled: readonly SettledCheck[]): Pick<GateReport, "check_runs"> =>
  settled.length > 0 ? { check_runs: settled.map(({ cause, ...shown }) => shown) } : {};
