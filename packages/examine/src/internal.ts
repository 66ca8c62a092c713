// For evaluate and the CLI, which carry this package's code. No program outside may rely on it.
export { testRunIn } from "./runners/command-line.ts";
export { commandEnvironment, WITHHELD } from "./runners/environment.ts";
export { type Conditions, type Fault, judgeRun } from "./runners/judge.ts";
export { givesNoNames } from "./runners/masking.ts";
export { namerFor, unmistakableSecrets } from "./runners/names.ts";
export { describeFailures } from "./runners/report.ts";
export type { Launch } from "./runners/runner.ts";
export { launchesFor } from "./runners/select.ts";
export { runSuite, type SuiteRun } from "./runners/suite.ts";
