import { FILE_CHECKS } from "./catalogue/files.ts";
import { PATTERN_CHECKS } from "./catalogue/patterns.ts";
import { REGISTRY_CHECKS } from "./catalogue/registries.ts";
import { SCORE_CHECKS } from "./catalogue/score.ts";

/** Every check that Grimoire can report. `explain`, docs/checks.md and the SARIF rules all come from here. */
export const CATALOGUE = {
  ...FILE_CHECKS,
  ...REGISTRY_CHECKS,
  ...PATTERN_CHECKS,
  ...SCORE_CHECKS,
};

export type CheckId = keyof typeof CATALOGUE;

export const isCheckId = (id: string): id is CheckId => Object.hasOwn(CATALOGUE, id);
