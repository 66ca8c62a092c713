import type { AttestationVerdict, GateStatement, SignedAttestation } from "@grimoire/standard";
import { verdictWord } from "./findings.ts";
import { lines, type Paint, paragraphs, plural } from "./text.ts";

export const renderSigned = ({ path, commit, result, public_key }: SignedAttestation): string =>
  lines(`Signed the ${result === "PASSED" ? "pass" : "refusal"} of ${commit} in ${path}`, `Public key: ${public_key}`);

export const renderAttestation = ({ ok, message, commit, statement }: AttestationVerdict, paint: Paint): string =>
  paragraphs(
    statement?.subject[0]?.digest.gitCommit === commit && renderTerms(statement.predicate, commit, paint),
    `${verdictWord(ok, paint)}  ${message}`,
  );

function renderTerms(predicate: GateStatement["predicate"], commit: string, paint: Paint): string {
  const { project, profile, base, test_run: run, check_runs, examination, reasons } = predicate;
  const row = (label: string, text: string) => `${paint.dim(label.padEnd(9))}${text}`;
  const colour = (ok: boolean | null) => (ok ? "green" : "not green");
  return lines(
    row(
      "project",
      `${project}, ${profile} profile${predicate.policy_change_allowed ? ", policy changes allowed" : ""}`,
    ),
    row("base", base === commit ? paint.yellow("none: it is a first commit") : base),
    row("tests", run?.command ? `${run.command} (${colour(run.ok)})` : "no test command"),
    ...check_runs.map(({ name, ok }) => row("check", `${name} (${colour(ok)})`)),
    ...(examination?.proofs ?? []).map((one) => row("proof", `${one.task_id} ${one.criterion}: ${one.grade}`)),
    ...reasons.map(({ kind, subject, reason }) => row("reason", `${kind}, ${subject}: ${reason}`)),
    predicate.verdict &&
      row("verdict", `${predicate.verdict}${predicate.approved_by ? `, approved by ${predicate.approved_by}` : ""}`),
    row("findings", `${plural(predicate.error_count, "error")}, ${plural(predicate.warning_count, "warning")}`),
  );
}
