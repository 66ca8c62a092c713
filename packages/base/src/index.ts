export { type Scripts, scriptsNamedBy, scriptsOf } from "./command-lines/scripts.ts";
export type { Step } from "./command-lines/step.ts";
export { stepsOf } from "./command-lines/steps.ts";
export { isOneOf, programName } from "./command-lines/words.ts";
export { requireLauncher } from "./detection/launchers.ts";
export { type DetectedCommand, detectTestCommand } from "./detection/test-command.ts";
export { type ErrorCode, listErrors } from "./errors/catalogue.ts";
export { errorCode, failure, GrimoireError, type OrOther } from "./errors/error.ts";
export { fieldsOf, isRecord, mapTexts, parseJson } from "./files/json.ts";
export { existingFolder, isFile, isWithin, resolveInside, statusOf } from "./files/paths.ts";
export { isProse } from "./files/prose.ts";
export { shellWord } from "./files/shell.ts";
export {
  attempt,
  decode,
  encodingOf,
  lineAt,
  oneLine,
  readText,
  readTextAsSaved,
  refuseConflictMarkers,
  someOf,
  UnreadableFile,
} from "./files/text.ts";
export { branchTip, currentBranch } from "./git/branch.ts";
export { type Digested, fingerprintOf, inAlgorithm } from "./git/fingerprint/algorithms.ts";
export { baselineOf, changedSince, differences } from "./git/fingerprint/changes.ts";
export { idOfGitEntry } from "./git/fingerprint/content-id.ts";
export { EXCLUDED_NAMES, isCounted } from "./git/fingerprint/counted.ts";
export { type Fingerprint, fingerprintRepository, fingerprintTree } from "./git/fingerprint/fingerprint.ts";
export { encodePaths, namesIn, splitListing } from "./git/fingerprint/path-bytes.ts";
export { listByWalking } from "./git/fingerprint/walk-listing.ts";
export {
  type Environment,
  git,
  gitBlobs,
  gitChanges,
  gitFileNow,
  gitFiles,
  gitList,
  gitNow,
  gitProblem,
  gitSetting,
  gitShowNow,
  gitText,
  type Repository,
  tooOld,
  type Wait,
} from "./git/git.ts";
export { headCommit, headStamp, headText, isShallow, mayBeSparse } from "./git/head.ts";
export { foldersUpToTop, leavesTop, pathFrom, repositoryTop } from "./git/repository.ts";
export { groupBy } from "./groups.ts";
export { onEnd } from "./processes/ending.ts";
export { withTemporaryFolder } from "./processes/janitor.ts";
export { memoryOfGroup } from "./processes/process-group.ts";
export { findProgram } from "./processes/programs.ts";
export { runInGroup, type ShellOptions, type ShellResult } from "./processes/shell.ts";
export { isMaskOf, maskData, maskDocument, maskName, maskSecrets } from "./secrets/mask.ts";
export { maskedOutput } from "./secrets/output.ts";
export { MASK } from "./secrets/shapes.ts";
export { scrubber, shareable, withoutFolders } from "./secrets/shareable.ts";
export type { Holder } from "./secrets/values.ts";
