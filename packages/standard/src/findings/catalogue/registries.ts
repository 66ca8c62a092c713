import type { Entries } from "../entry.ts";

export const REGISTRY_CHECKS = {} as const satisfies Entries;
