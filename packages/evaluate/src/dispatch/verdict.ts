import { someOf } from "@grimoire/base";
import type { DispatchAttempt, GateReport } from "@grimoire/standard";
import type { Finding, TestRun } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import { knownTests, readRun } from "@grimoire/standard/internal/runs";
import { type Task, tasksOf } from "@grimoire/standard/internal/tasks";
import { unprovenCriteria } from "../gate/criteria.ts";
import { gate } from "../gate/gate.ts";
import { droppedFrom } from "../runners/history.ts";
import type { ProviderCall } from "./call.ts";
import { policyChanges, type Snapshot, snapshotOf } from "./snapshot.ts";

/** What the gate said of the tree at one moment. */
export interface GateResult {
  gate: GateReport;
  run: TestRun | undefined;
  /** Taken after the run, so that what the tests write is never credited to a provider. */
  snapshot: Snapshot;
}

export interface AttemptResult {
  verdict: DispatchAttempt["verdict"];
  error: string | null;
  /** Absent when the attempt never reached the gate. */
  result?: GateResult;
}

/** What the examination finds when tests pass without the work. */
const SHAM = [
  "acceptance.test_rewritten",
  "acceptance.proof_passed_before",
  "acceptance.proof_hollow",
  "acceptance.proof_untouched",
  "change.unchecked",
];

export async function askGate(project: Project, task: Task, signal: AbortSignal | undefined): Promise<GateResult> {
  const report = await gate(project, { task, state: "in_progress", strict: true, signal });
  return { gate: report, run: readRun(project, task.id)?.record, snapshot: await snapshotOf(project) };
}

export const isAllProven = (project: Project, task: Task, { run, gate }: GateResult): boolean =>
  unprovenCriteria(project.reopen(), task, run).length === 0 && !gate.checks.some(({ id }) => SHAM.includes(id));

export interface Attempt {
  project: Project;
  task: Task;
  /** Before the first call. */
  baseline: GateResult;
  /** Just before this call. */
  before: Snapshot;
  call: ProviderCall;
  signal: AbortSignal | undefined;
}

const CLOSED: readonly Task["state"][] = ["accepted", "released", "archived"];

/** A green gate is not enough, as it may have been green before: the call must also show that it did the work. */
export async function judgeCall({
  project: opened,
  task,
  baseline,
  before,
  call,
  signal,
}: Attempt): Promise<AttemptResult> {
  const project = opened.reopen();
  const after = await snapshotOf(project);
  const changed = policyChanges(before, after);
  const { blocked, state = task.state } = tasksOf(project).all.get(task.id) ?? {};
  if (changed.length > 0) return { verdict: "policy_changed", error: `It changed what judges it: ${someOf(changed)}.` };
  if (blocked) return { verdict: "task_blocked", error: `The task was blocked: ${blocked.reason}` };
  if (CLOSED.includes(state)) {
    return { verdict: "policy_changed", error: `It left the task ${state}, which is for a person to decide.` };
  }
  if (call.timedOut) return { verdict: "timeout", error: "It was stopped at the time limit." };
  if (call.failure !== undefined) return { verdict: call.rateLimited ? "rate_limit" : "error", error: call.failure };
  if (after.digest === before.digest) return { verdict: "unchanged", error: "It changed no file." };
  if (after.digest === baseline.snapshot.digest) return { verdict: "unchanged", error: "It only undid earlier edits." };

  const result = await askGate(project, task, signal);
  const fault = faultOf(result, baseline);
  if (fault !== undefined) return { verdict: "gate_failed", error: fault, result };
  if (testsShowProgress(result, baseline) || isAllProven(project, task, result)) {
    return { verdict: "resolved", error: null, result };
  }
  const error = "The tests passed before it too: no new test passes, and a criterion has no proof.";
  return { verdict: "unproven", error, result };
}

/** An empty run, dropped tests and sham proofs refuse here even where the gate only warns, since nobody is watching. */
function faultOf({ gate, run }: GateResult, baseline: GateResult): string | undefined {
  if (!run?.ok) return run?.cause ?? "No test ran.";
  const earlier = baseline.run ? knownTests({ ...baseline.run, dropped: [] }) : [];
  const dropped = droppedFrom(new Map(earlier.map(({ name, last }) => [name, last])), run).map(([name]) => name);
  if (dropped.length > 0) return `Tests that ran before no longer do: ${someOf(dropped)}.`;
  const isNew = ({ message }: Finding) => !baseline.gate.checks.some((other) => other.message === message);
  return gate.checks.find((finding) => finding.severity === "error" || (SHAM.includes(finding.id) && isNew(finding)))
    ?.message;
}

function testsShowProgress({ run }: GateResult, { run: before }: GateResult): boolean {
  const known = new Set(before?.tests?.passed);
  return !before?.ok || (run?.tests?.passed ?? []).some((name) => !known.has(name));
}
