import type { GradedProof } from "../generated/results.ts";

/** Each grade in plain words, from the best to the worst. */
export const GRADES: Record<GradedProof["grade"], { proven: boolean; meaning: string }> = {
  failed_before: { proven: true, meaning: "fails without the change" },
  needs_the_change: { proven: true, meaning: "needs the new code, and fails when that is broken" },
  preserved: { proven: true, meaning: "shows only that its tests still pass" },
  manual: { proven: false, meaning: "is for a person to judge" },
  not_examined: { proven: false, meaning: "could not be examined" },
  hollow: { proven: false, meaning: "still passes when the changed code is emptied" },
  passed_before: { proven: false, meaning: "passes without the change too" },
};
