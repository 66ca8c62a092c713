export { boundTests } from "../runs/bound-tests.ts";
export { type Receipt, receiptOf, runOfReceipt } from "../runs/receipt.ts";
export {
  contentOf,
  editedSinceRun,
  knownTests,
  type RecordedRun,
  type RunState,
  readRun,
  runPaths,
  runStateOf,
  runWriter,
} from "../runs/test-run.ts";
export { listedUnder, testCommandOf, unreadIn } from "../runs/test-settings.ts";
