export { writeEvidence } from "../enrol/evidence.ts";
export { migrateStorage } from "../enrol/migration.ts";
export { planRemoval } from "../enrol/removal.ts";
export { aboutToWrite, uncommittedAmong } from "../enrol/unsaved.ts";
export { type Acceptance, acceptanceOf, type Criterion, criteriaOf } from "../evidence/acceptance.ts";
export { provenClaimsOf } from "../evidence/claims.ts";
export { type Amendment, addClaim, amendAcceptance } from "../evidence/edits.ts";
export { isComputedLater, scaffoldPaths } from "../evidence/files.ts";
export { GRADES } from "../evidence/grades.ts";
export { projectInventory } from "../evidence/inventory.ts";
export { citationProblem, citedPaths, proofProblems, recordedProof } from "../evidence/proof.ts";
export {
  EARLIER_REASONS,
  holdsReasons,
  type Reason,
  reasonFile,
  reasonsIn,
  storedReasons,
} from "../evidence/reasons.ts";
