import { relative, sep } from "node:path";
import { maskData, maskName } from "@grimoire/base";
import type { GateReport, GateStatement } from "@grimoire/standard";
import type { Project } from "@grimoire/standard/internal/project";
import type { Commit } from "../change/commit.ts";
import { quarantinedTests } from "../runners/quarantine.ts";
import type { PullRequest } from "./judge.ts";

type Reason = GateStatement["predicate"]["reasons"][number];

/** The gate's report as an in-toto statement. What only helps on this machine is left out: remedies, paths, output. */
export function statementOf(
  project: Project,
  commit: Commit,
  report: GateReport,
  pullRequest: PullRequest | undefined,
): GateStatement {
  const { schema, ok, project_root, strict, task_id, state, test_run: run, ...verdict } = report;
  const predicate: GateStatement["predicate"] = {
    result: ok ? "PASSED" : "FAILED",
    project: relative(commit.top, project.root).replaceAll(sep, "/") || ".",
    ...verdict,
    base: report.base ?? commit.id,
    require_proof: project.requireProof,
    policy_change_allowed: pullRequest?.allowPolicyChange ?? false,
    approved_by: pullRequest?.approvedBy ?? null,
    attested_at: project.now().toISOString(),
    tasks: report.tasks ?? [],
    checks: report.checks.map(({ remedy, ...finding }) => finding),
    test_run: run && { command: run.command, ok: run.ok, exit_code: run.exit_code, collected: run.collected },
    check_runs: (report.check_runs ?? []).map(({ output_excerpt, ...check }) => check),
    reasons: maskData([...reasonsIn(project, report)], project, maskName),
  };
  return {
    _type: "https://in-toto.io/Statement/v1",
    subject: [{ name: project.name, digest: { gitCommit: commit.id, gitTree: commit.tree } }],
    predicateType: "urn:grimoire:attestation:gate:v1",
    predicate,
  };
}

const KINDS: Record<string, string> = {
  "acceptance.tests_dropped": "dropped",
  "acceptance.test_rewritten": "rewritten",
  "acceptance.proof_hollow": "hollow",
  "acceptance.no_tests_collected": "no_tests",
};

function* reasonsIn(project: Project, { checks }: GateReport): Iterable<Reason> {
  for (const { id, subjects = ["the change"], excused } of checks) {
    if (excused) yield* subjects.map((subject) => ({ kind: KINDS[id] ?? id, subject, reason: excused.reason }));
  }
  for (const { name, reason } of quarantinedTests(project.root)) yield { kind: "quarantine", subject: name, reason };
  const waivers = checks.flatMap(({ id, waived }) => (waived ? { id, ...waived } : []));
  for (const { id, reason } of new Map(waivers.map((one) => [`${one.waiver_id} ${one.id}`, one])).values()) {
    yield { kind: "waiver", subject: id, reason };
  }
}
