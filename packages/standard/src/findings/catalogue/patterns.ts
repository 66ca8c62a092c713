import type { Entries } from "../entry.ts";

export const PATTERN_CHECKS = {} as const satisfies Entries;
