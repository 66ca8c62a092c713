import { relative, sep } from "node:path";
import { maskData } from "@grimoire/base";
import { unmistakableSecrets } from "@grimoire/examine/internal";
import type { GateReport, GateStatement } from "@grimoire/standard";
import { reasonsOf } from "@grimoire/standard/internal/evidence";
import { fold } from "@grimoire/standard/internal/files";
import type { Project } from "@grimoire/standard/internal/project";
import type { Commit } from "../change/commit.ts";
import { quarantinedTests } from "../runners/quarantine.ts";

type Reason = GateStatement["predicate"]["reasons"][number];

/** The gate's report as an in-toto statement. What only helps on this machine is left out: remedies, paths, output. */
export function statementOf(project: Project, commit: Commit, report: GateReport, allowed: boolean): GateStatement {
  const { schema, ok, project_root, strict, task_id, state, test_run: run, ...verdict } = report;
  const predicate: GateStatement["predicate"] = {
    result: ok ? "PASSED" : "FAILED",
    project: relative(commit.top, project.root).replaceAll(sep, "/") || ".",
    ...verdict,
    base: report.base ?? commit.id,
    require_proof: project.requireProof,
    policy_change_allowed: allowed,
    attested_at: project.now().toISOString(),
    tasks: report.tasks ?? [],
    checks: report.checks.map(({ remedy, ...finding }) => finding),
    test_run: run && { command: run.command, ok: run.ok, exit_code: run.exit_code, collected: run.collected },
    check_runs: (report.check_runs ?? []).map(({ output_excerpt, ...check }) => check),
    reasons: maskData([...reasonsIn(project, report)], unmistakableSecrets(project.env)),
  };
  return {
    _type: "https://in-toto.io/Statement/v1",
    subject: [{ name: project.name, digest: { gitCommit: commit.id, gitTree: commit.tree } }],
    predicateType: "urn:grimoire:attestation:gate:v1",
    predicate,
  };
}

function* reasonsIn(project: Project, { examination, checks, tasks = [], test_run }: GateReport): Iterable<Reason> {
  for (const { name, status, reason } of examination?.old_tests ?? []) {
    if (reason) yield { kind: status, subject: name, reason };
  }
  for (const { task_id, grade, proof } of examination?.proofs ?? []) {
    const given = grade === "hollow" ? reasonsOf(project, task_id).tests : [];
    const reason = given.findLast(({ kind, test }) => kind === "hollow" && fold(proof).endsWith(test))?.text;
    if (reason) yield { kind: "hollow", subject: proof, reason };
  }
  for (const { task_id } of test_run?.ok === null ? tasks : []) {
    for (const { path, line } of reasonsOf(project, task_id).noTests) {
      const text = project.markdown(path).data?.lines[line - 1] ?? "";
      yield { kind: "no_tests", subject: task_id, reason: text.slice(text.indexOf(":") + 1).trim() };
    }
  }
  for (const { name, reason } of quarantinedTests(project.root)) yield { kind: "quarantine", subject: name, reason };
  const waivers = checks.flatMap(({ id, waived }) => (waived ? { id, ...waived } : []));
  for (const { id, reason } of new Map(waivers.map((one) => [`${one.waiver_id} ${one.id}`, one])).values()) {
    yield { kind: "waiver", subject: id, reason };
  }
}
