export { boundTests } from "../runs/bound-tests.ts";
export { type Receipt, receiptOf, runOfReceipt } from "../runs/receipt.ts";
export {
  contentOf,
  knownTests,
  type RecordedRun,
  type RunState,
  readRun,
  runStateOf,
  runWriter,
} from "../runs/test-run.ts";
export { listedUnder, testCommandOf } from "../runs/test-settings.ts";
