import type { Place } from "../findings/finding.ts";

export const TASK_STATES = [
  "proposed",
  "ready",
  "in_progress",
  "blocked",
  "review",
  "accepted",
  "released",
  "archived",
] as const;
export type TaskState = (typeof TASK_STATES)[number];

export const PRIORITIES: readonly string[] = ["low", "medium", "high", "critical"];

/** The way forward. `blocked` and `archived` stand beside it. */
export const LIFECYCLE: readonly TaskState[] = ["proposed", "ready", "in_progress", "review", "accepted", "released"];

export const isTaskState = (value: unknown): value is TaskState => TASK_STATES.some((state) => state === value);

export const hasReached = (state: TaskState, milestone: TaskState): boolean =>
  LIFECYCLE.indexOf(state) >= LIFECYCLE.indexOf(milestone);

export const isClosing = (state: TaskState): boolean => hasReached(state, "review");

export interface Claim {
  actor: string;
  /** The branch on which it was claimed, which decides among several claims. */
  branch?: string | undefined;
  expiresAt?: string | undefined;
}

export interface Task {
  id: string;
  title: string;
  description: string;
  state: TaskState;
  owner: string;
  roles: string[];
  priority: string;
  criteria: string[];
  expectedEvidence: string[];
  requiredCapabilities: string[];
  dataClass?: string | undefined;
  claim?: Claim | undefined;
  /** While `blocked`: why, and the state to resume in. */
  blocked?: { reason: string; from: TaskState } | undefined;
  /** Who authorised the release. */
  releasedBy?: string | undefined;
  /** `implicit` is `bootstrap` in a project that records it nowhere. */
  source: "ledger" | "board" | "implicit";
  /** Where it is declared. */
  place: Place;
}

/** The id of the task's nth criterion in its acceptance record. */
export const criterionId = (index: number): string => `AC-${String(index + 1).padStart(3, "0")}`;
