import type { Entries } from "../entry.ts";

export const RUNTIME_CHECKS = {} as const satisfies Entries;
