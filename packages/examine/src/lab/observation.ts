import type { Outcome } from "../runners/test.ts";

/** What a test did on a mixed tree. Anything but a pass is backed by a control run. */
export type Observation =
  | Outcome
  /** The runner never came to it, as when its file does not load. */
  | { status: "unloaded" }
  | { status: "no_evidence"; cause: string };

export const UNFIT = "the tests do not pass in an unchanged copy of the project either";
export const PREBUILT = "it needs an ignored build, which the test command does not make again";
