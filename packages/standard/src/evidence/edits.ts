import { failure } from "@grimoire/base";
import { dayOf } from "../files/day.ts";
import { taskPaths } from "../files/layout.ts";
import { setCells } from "../files/markdown.ts";
import { say } from "../files/terms.ts";
import {
  CRITERIA_TABLE,
  criteriaOf,
  DECISION_TABLE,
  REASON_SECTIONS,
  readAcceptance,
  reasonTable,
} from "./acceptance.ts";
import { CLAIMS_TABLE, readClaims, unansweredSummary } from "./claims.ts";
import type { TestProof } from "./proof.ts";
import { testProof } from "./proof.ts";
import { recordEditor } from "./record-editor.ts";

export type Amendment =
  | { prove: string; criteria: string[]; by: TestProof | { reference: string } }
  | { acceptedBy: string; on: Date }
  | { reopenedBy: string; on: Date }
  /** Without a text the criterion goes. With one it is added or reworded, and has no proof. */
  | { criterion: string; text: string | undefined }
  /** Why a test proves a criterion, although it passes when the changed functions are emptied. */
  | { hollow: string; reason: string };

/** The text of an acceptance record with one amendment made, and every other line as it was. */
export function amendAcceptance(text: string, taskId: string, amendment: Amendment): string {
  const record = recordEditor(text, taskPaths(taskId).acceptance_record);
  const { page, language } = record;
  const acceptance = readAcceptance(page);

  if ("prove" in amendment) {
    const { prove: id, by } = amendment;
    const cells = { proof: "test" in by ? testProof(by) : by.reference, status: say("passed", language) };
    const criteria = criteriaOf(amendment, acceptance);
    const row = acceptance.criteria.find((candidate) => candidate.id === id);
    const criterion = criteria.find((candidate) => candidate.id === id)?.text;
    if (row) return record.update(row, cells);
    if (criterion) return record.append(CRITERIA_TABLE, "acceptance criteria", [{ id, criterion, ...cells }]);
    const known = [...new Set(criteria.map((one) => one.id))].join(", ");
    throw failure("unknown_criterion", `${taskId} has no criterion ${id}.`, `Choose one of: ${known || "none"}.`);
  }
  if ("acceptedBy" in amendment) {
    const cells = { decision: say("accepted", language), validator: amendment.acceptedBy, date: dayOf(amendment.on) };
    const last = acceptance.decisions.at(-1);
    // An earlier refusal stays on record above the new decision.
    const open = last?.value === "pending" || (last?.value === "accepted" && !last.signed);
    return open ? record.update(last, cells) : record.append(DECISION_TABLE, "decision", [cells]);
  }
  if ("reopenedBy" in amendment) {
    const cells = {
      decision: say("changes requested", language),
      validator: amendment.reopenedBy,
      date: dayOf(amendment.on),
    };
    return record.append(DECISION_TABLE, "decision", [cells]);
  }
  if ("criterion" in amendment) {
    const row = acceptance.criteria.find(({ id }) => id === amendment.criterion);
    if (amendment.text === undefined)
      return row
        ? text
            .split("\n")
            .toSpliced(row.row.line - 1, 1)
            .join("\n")
        : text;
    const cells = { id: amendment.criterion, criterion: amendment.text, proof: "", status: say("to verify", language) };
    return row ? record.update(row, cells) : record.append(CRITERIA_TABLE, "acceptance criteria", [cells]);
  }
  const row = { test: amendment.hollow, reason: amendment.reason };
  return record.append(reasonTable("hollow"), REASON_SECTIONS.hollow, [row]);
}

/** The text of a claim ledger with one more proven claim, and the id that it was given. */
export function addClaim(text: string, taskId: string, claim: string, proof: string): { text: string; id: string } {
  const record = recordEditor(text, taskPaths(taskId).claim_ledger);
  const claims = readClaims(record.page);
  const blank = claims.find((row) => row.blank);
  const highest = Math.max(0, ...claims.map((row) => Number(/\d+/.exec(row.id)?.[0] ?? 0)));
  const id = blank?.id ?? `CL-${String(highest + 1).padStart(3, "0")}`;
  const [type, status, confidence, decision] = ["fact", "proven", "high", "use"].map((word) =>
    say(word, record.language),
  );
  const cells = { id, claim, proof, type, status, confidence, decision };

  // The summary is answered first, while the lines are still where they were read.
  const summary = unansweredSummary(record.page);
  const unproven = claims.filter((row) => row.decision === "use" && row.status !== "proven").length;
  const answered = summary ? recordEditor(setCells(text, summary, new Map([[1, `${unproven}`]])), "") : record;
  return { id, text: blank ? answered.update(blank, cells) : answered.append(CLAIMS_TABLE, "claims", [cells]) };
}
