// What the formats show of a change, whether the gate or `examine` judged it.
import { pathFrom } from "@grimoire/base";
import { BOOTSTRAP } from "../files/layout.ts";
import type { ChangedLine, ExaminationReport, Finding, GateReport, NewTest } from "../generated/results.ts";
import { counted, spaced } from "./text.ts";

export interface Account {
  verdict: GateReport["verdict"];
  /** One sentence, with names between backticks. */
  summary: string;
  /** Such as `Ran npm test: green, 3 tests`, the base, and the tasks. */
  facts: string[];
  /** The end of what the tests printed, where they are not green. */
  output: string | undefined;
  /** From the repository's top. */
  lines: ChangedLine[];
  newTests: NewTest[];
  criteria: CriterionView[];
}

export interface CriterionView {
  /** Such as `T-1 AC-001`. */
  label: string;
  text: string;
  /** The tests, or the proof as it is written. */
  proofs: string[];
  proven: boolean;
  /** Such as `Proven: it fails without the change`. */
  verdict: string;
}

const TESTS_SHOWN = 3;

export function accountOf(report: GateReport | ExaminationReport, top: string): Account {
  const { verdict, summary = "", test_run: run, base, lines = [], project_root } = report;
  const gate = report.schema === "grimoire.examination/v1" ? undefined : report;
  const tasks = gate?.tasks?.flatMap(({ task_id, state }) =>
    task_id === BOOTSTRAP ? [] : `${task_id} (${spaced(state)})`,
  );
  const outcome = `${run?.ok ? "green" : "not green"}${typeof run?.collected === "number" ? `, ${counted(run.collected, "test")}` : ""}`;
  const ran =
    run?.command && `${gate?.test_run?.ran === false ? "Reused the sealed run of" : "Ran"} ${run.command}: ${outcome}`;
  return {
    verdict,
    summary,
    facts: [ran, base && `since ${base.slice(0, 7)}`, ...(tasks ?? [])].flatMap((fact) => fact || []),
    output: run?.output_excerpt?.trim() || undefined,
    lines: lines.map((line) => ({ ...line, path: pathFrom(top, project_root, line.path) })),
    newTests: "new_tests" in report ? report.new_tests : (report.examination?.new_tests ?? []),
    criteria: gate ? criteriaIn(gate) : [],
  };
}

/** A gap asks for a test. Any other error or warning asks a person to decide. */
export function partOf({ id, severity, excused }: Finding): "decision" | "gap" | "note" {
  if (severity === "info") return "note";
  return !excused && (id === "change.not_run" || id === "change.unchecked") ? "gap" : "decision";
}

/** A message's sentence, and the lines of evidence below it, each with its label. */
export function splitMessage(message: string): { sentence: string; evidence: [label: string, text: string][] } {
  const rows = [...message.matchAll(/\n {2}(\w+): +(.*)/g)];
  const sentence = rows.reduce((text, [row]) => text.replace(row, ""), message);
  return { sentence, evidence: rows.map(([, label = "", text = ""]) => [label, text]) };
}

/** The pieces of a text, with what stands between backticks as code. */
export const withCode = <Piece>(
  text: string,
  plain: (words: string) => Piece,
  code: (words: string) => Piece,
): Piece[] => text.split(/`([^`\n]+)`/).map((piece, at) => (at % 2 === 0 ? plain(piece) : code(piece)));

function criteriaIn({ examination }: GateReport): CriterionView[] {
  const labelOf = ({ task_id, criterion }: { task_id: string; criterion: string }) => `${task_id} ${criterion}`;
  const graded = examination?.proofs.map((one) => ({
    label: labelOf(one),
    text: one.text,
    proofs: one.tests.length > 0 && one.tests.length <= TESTS_SHOWN ? one.tests : [one.proof],
    proven: one.proven,
    verdict: `${one.proven ? "Proven" : "Not proven"}: it ${one.meaning}`,
  }));
  const open = examination?.unproven.map((one) => ({
    label: labelOf(one),
    text: one.text,
    proofs: [],
    proven: false,
    verdict: "Not proven: it has no proof yet",
  }));
  return [...(graded ?? []), ...(open ?? [])].sort((a, b) => a.label.localeCompare(b.label, "en"));
}
