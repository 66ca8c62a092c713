// For evaluate and the CLI, which carry this package's code. No program outside may rely on it.

export { type Change, type ChangedFile, readChange } from "./change/change.ts";
export { type Commit, latestCommits } from "./change/commits.ts";
export { defaultBranch } from "./change/default-branch.ts";
export { type Edit, layoutOf } from "./change/edits.ts";
export { addedLines, hunksOf, linesOf } from "./change/hunks.ts";
export { isTestSettings } from "./change/side.ts";
export { atBase, type Sided } from "./change/sides.ts";
export { knownStart, startFrom, unknownBase, usualStart } from "./change/start.ts";
export type { Wanted } from "./examination.ts";
export { type Briefing, examineWith, type KnownRun } from "./examine.ts";
export { noFindings } from "./experiments/findings.ts";
export { SPENT } from "./experiments/lines/budget.ts";
export { languageOf } from "./languages/all.ts";
export { testRunIn } from "./runners/command-line.ts";
export { commandEnvironment, WITHHELD } from "./runners/environment.ts";
export { type Fault, judgeRun } from "./runners/judge.ts";
export { givesNoNames } from "./runners/masking.ts";
export { fitName } from "./runners/names.ts";
export { describeFailures } from "./runners/report.ts";
export type { Launch } from "./runners/runner.ts";
export { launchesFor } from "./runners/select.ts";
export { runSuite, type SuiteRun } from "./runners/suite.ts";
export type { TestId, TestResult } from "./runners/test.ts";
export { sandboxKind, withSandbox } from "./sandbox/open.ts";
