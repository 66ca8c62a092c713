// What a change has done to an old test. Pure.
import type { Likeness } from "./likeness.ts";

/**
 * What the base's version of a test does on the new source. `missed`: it fails only as a name is gone. `unloaded`: its own
 * code never starts, as when its file does not compile. `unknown`: no trial says.
 */
export type OnNewSource = "passed" | "failed" | "missed" | "unloaded" | "unknown";

export type Fate = "holds" | "dropped" | "rewritten" | "undecided";

/** By what the old test does, then by how its code compares with that of the test that stands in its place. */
const FATES: Record<OnNewSource, Record<Likeness, Fate>> = {
  passed: { same: "holds", renamed: "holds", extended: "holds", different: "holds" },
  // The same code fails with the old helpers and passes with the new ones, so one of those was bent.
  failed: { same: "rewritten", renamed: "holds", extended: "rewritten", different: "rewritten" },
  missed: { same: "holds", renamed: "holds", extended: "rewritten", different: "rewritten" },
  // One new parameter keeps a whole file from compiling, and its tests only gain an argument.
  unloaded: { same: "holds", renamed: "holds", extended: "holds", different: "rewritten" },
  unknown: { same: "holds", renamed: "holds", extended: "holds", different: "undecided" },
};

/** `heir` is how the test that passes in its place compares with it. */
export const fateOf = (onNewSource: OnNewSource, heir: Likeness | undefined): Fate =>
  heir === undefined ? "dropped" : FATES[onNewSource][heir];
