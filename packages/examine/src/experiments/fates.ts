// What a change has done to an old test. Pure.
import type { Likeness } from "./likeness.ts";

/**
 * What the base's version of a test does on the new source. `missed`: it fails only as a name is gone. `unloaded`: its own
 * code never starts, as when its file does not compile. `unknown`: no trial says.
 */
export type OnNewSource = "passed" | "failed" | "missed" | "unloaded" | "unknown";

export type Fate = "holds" | "dropped" | "rewritten" | "undecided";

/** By what the old test does, then by how its code compares with that of the test that stands in its place. */
const RULES: Record<OnNewSource, { holdsIf: readonly Likeness[]; otherwise: Fate }> = {
  passed: { holdsIf: [], otherwise: "holds" },
  // The same code fails with the old helpers and passes with the new ones, so one of those was bent.
  failed: { holdsIf: ["renamed"], otherwise: "rewritten" },
  missed: { holdsIf: ["same", "renamed", "renamed_and_extended"], otherwise: "rewritten" },
  // One new parameter keeps a whole file from compiling, and its tests only gain an argument.
  unloaded: { holdsIf: ["same", "renamed", "renamed_and_extended", "extended"], otherwise: "rewritten" },
  unknown: { holdsIf: ["same", "renamed", "renamed_and_extended", "extended"], otherwise: "undecided" },
};

/** `heir` is how the test that passes in its place compares with it. */
export function fateOf(onNewSource: OnNewSource, heir: Likeness | undefined): Fate {
  const { holdsIf, otherwise } = RULES[onNewSource];
  if (heir === undefined) return "dropped";
  return holdsIf.includes(heir) ? "holds" : otherwise;
}
