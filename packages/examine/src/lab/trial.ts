// What a trial is made of, and what it gives.
import type { Change } from "../change/change.ts";
import type { Edit } from "../change/edits.ts";
import type { Preparation } from "../runners/command-files.ts";
import type { Launch } from "../runners/runner.ts";
import type { RunFailure, TestId, TestResult } from "../runners/test.ts";
import type { Loan } from "./loan.ts";
import type { Mode, Varies } from "./modes.ts";

/** A mixed tree. */
export interface Mixture {
  /** What people call it, such as `the old code`. */
  label: string;
  edits: readonly Edit[];
  varies: Varies;
  /** The command that runs its tests, where that is not today's. */
  command?: string | undefined;
}

/** What to run: some files, and of those at least some tests. `whole` leaves the choice to the test command. */
export interface Scope {
  files: readonly string[];
  tests?: readonly TestId[];
  whole?: boolean;
}

export interface Trial {
  mode: Mode;
  /** By name. */
  results: Map<string, TestResult>;
  failures: RunFailure[];
  /** How long it was given, if it did not end in that time. */
  hungAfterMs?: number;
}

export interface LabOptions {
  change: Change;
  loan: Loan;
  /** The run of the changed tree. */
  suite: {
    command: string;
    preparation: Preparation;
    junit: string | undefined;
    launches: readonly Launch[];
    durationMs: number;
    hasReport: boolean;
  };
  /** As `performance.now()` has it. */
  deadline: number;
  onTrial?: ((label: string) => void) | undefined;
  signal?: AbortSignal | undefined;
}

export class OutOfTime extends Error {}
