import { isPlaceholder, type Page } from "../files/markdown.ts";
import { fold, leadingTerm } from "../files/terms.ts";
import { type RecordRow, type RecordTable, recordRows } from "./record-table.ts";
import { criterionId, type Task } from "./task.ts";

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

export const DROPPED_TABLE: RecordTable<"test" | "reason"> = {
  columns: ["test", "reason"],
  owns: ({ section }) => section === "dropped tests",
};

export interface Criterion extends RecordRow<"id" | "criterion" | "proof" | "status"> {
  id: string;
  /** Undefined when the cell is outside the vocabulary. */
  status: (typeof CRITERION_STATUSES)[number] | undefined;
  proof: string | undefined;
}

export interface Decision extends RecordRow<"decision" | "validator" | "date"> {
  value: (typeof DECISIONS)[number] | undefined;
  signed: boolean;
}

export interface Acceptance {
  criteria: Criterion[];
  /** In order; the last one stands. */
  decisions: Decision[];
  /** The line that gives a reason for having no tests. */
  noTestsLine: number | undefined;
  /** Tests that were dropped for a recorded reason, by folded name. */
  excused: Set<string>;
}

const NO_TESTS = /(?:^|\|)[\s>*_+-]*(?:no tests|sans tests?)[\s*_]*:([^|]*)/i;

export function readAcceptance(page: Page | undefined): Acceptance {
  if (!page) return { criteria: [], decisions: [], noTestsLine: undefined, excused: new Set() };
  const criteria = recordRows(page, CRITERIA_TABLE)
    .map((row) => ({
      ...row,
      id: fold(row.cells.id).toUpperCase(),
      status: leadingTerm(row.cells.status, CRITERION_STATUSES),
      proof: isPlaceholder(row.cells.proof) ? undefined : row.cells.proof,
    }))
    .filter(({ cells, status, proof, misshapen }) => misshapen || cells.criterion || proof || status !== "to verify");
  const decisions = recordRows(page, DECISION_TABLE).map((row) => ({
    ...row,
    value: leadingTerm(row.cells.decision, DECISIONS),
    signed: !isPlaceholder(row.cells.validator) && !isPlaceholder(row.cells.date),
  }));
  const excuses = recordRows(page, DROPPED_TABLE).filter(({ cells }) => !isPlaceholder(cells.reason));
  const noTests = page.lines.findIndex((line) => !isPlaceholder(NO_TESTS.exec(line)?.[1]));
  return {
    criteria,
    decisions,
    noTestsLine: noTests < 0 ? undefined : noTests + 1,
    excused: new Set(excuses.map(({ cells }) => fold(cells.test))),
  };
}

export const isProven = ({ status, proof, misshapen }: Criterion): boolean =>
  status === "passed" && proof !== undefined && !misshapen;

export const isAccepted = ({ decisions }: Acceptance): boolean =>
  decisions.at(-1)?.value === "accepted" && decisions.at(-1)?.signed === true;

/** Each criterion of the task with its row: the one with its text, else with its id. A row serves one criterion. */
export function rowsOfCriteria({ criteria }: Task, acceptance: Acceptance) {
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
