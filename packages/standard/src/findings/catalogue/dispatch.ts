import type { Entries } from "../entry.ts";

export const DISPATCH_CHECKS = {} as const satisfies Entries;
