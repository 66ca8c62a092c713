import { taskPaths } from "../files/layout.ts";
import { isPlaceholder, type Page } from "../files/markdown.ts";
import { fold, leadingTerm } from "../files/terms.ts";
import { readMarkdownArtifact, type Source } from "../project/artifact.ts";
import type { Project } from "../project/project.ts";
import { checkOfProof, testOfProof } from "./proof.ts";
import { type RecordRow, type RecordTable, recordRows } from "./record-table.ts";

const CRITERION_STATUSES = ["passed", "partial", "failed", "to verify"] as const;
const DECISIONS = ["accepted", "rejected", "changes requested", "pending"] as const;

export const CRITERIA_TABLE: RecordTable<"id" | "criterion" | "proof" | "status"> = {
  columns: ["id", "criterion", "proof", "status"],
  owns: ({ section, columns }) => section === "acceptance criteria" || columns.includes("criterion"),
  claimsRow: (first) => /^ac-\d/.test(first),
};

export const DECISION_TABLE: RecordTable<"decision" | "validator" | "date"> = {
  columns: ["decision", "validator", "date"],
  owns: ({ section, columns }) => section === "decision" || columns.includes("validator"),
};

/** The heading under which each kind of reason is kept. */
export const REASON_SECTIONS = {
  dropped: "dropped tests",
  rewritten: "changed tests",
  hollow: "hollow proofs",
} as const;
type ReasonKind = keyof typeof REASON_SECTIONS;

export const reasonTable = (kind: ReasonKind): RecordTable<"test" | "reason"> => ({
  columns: ["test", "reason"],
  owns: ({ section }) => section === REASON_SECTIONS[kind],
});

/** Why a test was dropped or rewritten, or why it proves something although it passes on the emptied tree. */
interface Reason {
  kind: ReasonKind;
  /** Folded. */
  test: string;
  text: string;
  line: number;
}

export interface Criterion extends RecordRow<"id" | "criterion" | "proof" | "status"> {
  id: string;
  /** Undefined when the cell is outside the vocabulary. */
  status: (typeof CRITERION_STATUSES)[number] | undefined;
  proof: string | undefined;
  /** The name, or part of it, of the tests that the proof is bound to. */
  test: string | undefined;
  /** The tests are meant to pass without the change too, as in a refactor. */
  preserves: boolean;
  /** The name of the check that the proof is bound to. */
  check: string | undefined;
  /** Passed, with a proof, in a row that can be read. */
  proven: boolean;
}

interface Decision extends RecordRow<"decision" | "validator" | "date"> {
  value: (typeof DECISIONS)[number] | undefined;
  signed: boolean;
}

export interface Acceptance {
  criteria: Criterion[];
  /** In order; the last one stands. */
  decisions: Decision[];
  /** The last decision accepts, with a name and a date. */
  accepted: boolean;
  /** The line that gives a reason for having no tests. */
  noTestsLine: number | undefined;
  reasons: Reason[];
}

const NO_TESTS = /(?:^|\|)[\s>*_+-]*(?:no tests|sans tests?)[\s*_]*:([^|]*)/i;

export function readAcceptance(page: Page | undefined): Acceptance {
  if (!page) return { criteria: [], decisions: [], accepted: false, noTestsLine: undefined, reasons: [] };
  const criteria = recordRows(page, CRITERIA_TABLE)
    .map(criterionOf)
    .filter(({ cells, status, proof, misshapen }) => misshapen || cells.criterion || proof || status !== "to verify");
  const decisions = recordRows(page, DECISION_TABLE).map((row) => ({
    ...row,
    value: leadingTerm(row.cells.decision, DECISIONS),
    signed: !isPlaceholder(row.cells.validator) && !isPlaceholder(row.cells.date),
  }));
  const reasons = (["dropped", "rewritten", "hollow"] as const).flatMap((kind) =>
    recordRows(page, reasonTable(kind)).map(({ cells, row }) => ({
      kind,
      test: fold(cells.test),
      text: cells.reason,
      line: row.line,
    })),
  );
  const noTests = page.lines.findIndex((line) => !isPlaceholder(NO_TESTS.exec(line)?.[1]));
  return {
    criteria,
    decisions,
    accepted: decisions.at(-1)?.value === "accepted" && decisions.at(-1)?.signed === true,
    noTestsLine: noTests < 0 ? undefined : noTests + 1,
    reasons: reasons.filter(({ text }) => !isPlaceholder(text)),
  };
}

function criterionOf(row: RecordRow<"id" | "criterion" | "proof" | "status">): Criterion {
  const status = leadingTerm(row.cells.status, CRITERION_STATUSES);
  const proof = isPlaceholder(row.cells.proof) ? undefined : row.cells.proof;
  const proven = status === "passed" && proof !== undefined && !row.misshapen;
  const { test, preserves = false } = testOfProof(proof ?? "") ?? {};
  const check = checkOfProof(proof ?? "");
  return { ...row, id: fold(row.cells.id).toUpperCase(), status, proof, test, preserves, check, proven };
}

/** A task's acceptance record. Given a `source`, it is read from there, and the project does not keep the page. */
export function acceptanceOf(project: Project, taskId: string, source?: Source) {
  const path = taskPaths(taskId).acceptance_record;
  const { data, faults } = source ? readMarkdownArtifact(source, path) : project.markdown(path);
  return { ...readAcceptance(data), path, faults };
}

/** The task's criteria, then those that only its record has. */
export function criteriaOf(task: { criteria: string[] }, acceptance: Acceptance) {
  const own = rowsOfCriteria(task, acceptance);
  const added = acceptance.criteria.filter((row) => !own.some((criterion) => criterion.row === row));
  return [...own, ...added.map((row) => ({ id: row.id, text: row.cells.criterion, row }))];
}

/** Each criterion of the task with its row: the one with its text, else with its id. A row serves one criterion. */
export function rowsOfCriteria({ criteria }: { criteria: string[] }, acceptance: Acceptance) {
  const free = new Set(acceptance.criteria);
  const take = (fits: (row: Criterion) => boolean) => {
    const row = [...free].find(fits);
    if (row) free.delete(row);
    return row;
  };
  return criteria
    .map((text, index) => ({
      id: criterionId(index),
      text,
      row: take(({ cells }) => fold(cells.criterion) === fold(text)),
    }))
    .map(({ id, text, row }) => ({ id: row?.id ?? id, text, row: row ?? take((candidate) => candidate.id === id) }));
}

/** The id of the task's nth criterion in its acceptance record. */
export const criterionId = (index: number): string => `AC-${String(index + 1).padStart(3, "0")}`;
