export {
  isLedgerEvent,
  isRuntimeEvent,
  type LedgerEvent,
  type ObservedAction,
  type RuntimeEvent,
  type ScoreResult,
  type TestRun,
} from "../generated/records.ts";
export type {
  EvidenceEdit,
  ExaminationReport,
  ExcuseResult,
  Finding,
  GateReport,
  GradedProof,
  NewTest,
  OldTest,
  ReplayReport,
} from "../generated/results.ts";
export { recordOutcome } from "../journals/dispatch-outcome.ts";
export { roundUsd } from "../journals/dispatch-tally.ts";
export { recentEvents, recordEvent } from "../journals/events.ts";
