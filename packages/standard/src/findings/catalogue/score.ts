import type { Entries } from "../entry.ts";

export const SCORE_CHECKS = {} as const satisfies Entries;
