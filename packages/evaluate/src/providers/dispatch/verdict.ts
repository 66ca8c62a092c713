import {
  type DispatchAttempt,
  type GateReport,
  type Project,
  readRun,
  someOf,
  type Task,
  type TestRun,
} from "@grimoire/standard/internal";
import { unprovenCriteria } from "../../gate/criteria.ts";
import { gateTask } from "../../gate/gate.ts";
import type { Call } from "./call.ts";
import { policyChanges, type Snapshot, snapshotOf } from "./snapshot.ts";

/** What the gate said of the tree at one moment. */
export interface Hearing {
  gate: GateReport;
  run: TestRun | undefined;
  /** Taken after the run, so that what the tests write is never credited to a provider. */
  snapshot: Snapshot;
}

export interface Verdict {
  verdict: DispatchAttempt["verdict"];
  error: string | null;
  /** Absent when the attempt never reached the gate. */
  hearing?: Hearing;
}

export async function hear(project: Project, task: Task, signal: AbortSignal | undefined): Promise<Hearing> {
  const gate = await gateTask(project, task, "in_progress", { strict: true, signal });
  return { gate, run: readRun(project, task.id)?.record, snapshot: await snapshotOf(project) };
}

export const isAllProven = (project: Project, task: Task, { run }: Hearing): boolean =>
  unprovenCriteria(project, task, run).length === 0;

export interface Trial {
  project: Project;
  task: Task;
  /** Before the first call. */
  baseline: Hearing;
  /** Just before this call. */
  before: Snapshot;
  call: Call;
  signal: AbortSignal | undefined;
}

const CLOSED: readonly Task["state"][] = ["accepted", "released", "archived"];

/** A green gate is not enough, as it may have been green before: the call must also show that it did the work. */
export async function judgeCall({ project: opened, task, baseline, before, call, signal }: Trial): Promise<Verdict> {
  const project = opened.reopen();
  const after = await snapshotOf(project);
  const changed = policyChanges(before, after);
  const { blocked, state = task.state } = project.tasks().all.get(task.id) ?? {};
  if (changed.length > 0) return { verdict: "policy_changed", error: `It changed what judges it: ${someOf(changed)}.` };
  if (blocked) return { verdict: "task_blocked", error: `The task was blocked: ${blocked.reason}` };
  if (CLOSED.includes(state)) {
    return { verdict: "policy_changed", error: `It left the task ${state}, which is for a person to decide.` };
  }
  if (call.timedOut) return { verdict: "timeout", error: "It was stopped at the time limit." };
  if (call.failure !== undefined) return { verdict: call.rateLimited ? "rate_limit" : "error", error: call.failure };
  if (after.digest === before.digest) return { verdict: "unchanged", error: "It changed no file." };
  if (after.digest === baseline.snapshot.digest) return { verdict: "unchanged", error: "It only undid earlier edits." };

  const hearing = await hear(project, task, signal);
  const fault = faultOf(hearing, baseline);
  if (fault !== undefined) return { verdict: "gate_failed", error: fault, hearing };
  if (testsShowProgress(hearing, baseline) || isAllProven(project, task, hearing)) {
    return { verdict: "resolved", error: null, hearing };
  }
  const error = "The tests passed before it too: no new test passes, and a criterion has no proof.";
  return { verdict: "unproven", error, hearing };
}

/** An empty run and dropped tests refuse here even where the gate only warns, since nobody is watching. */
function faultOf({ gate, run }: Hearing, baseline: Hearing): string | undefined {
  if (!run?.ok) return run?.cause ?? "No test ran.";
  const { passed = [], failed = [] } = baseline.run?.tests ?? {};
  const passing = new Set(run.tests?.passed);
  const dropped = [...failed, ...passed].filter((name) => !passing.has(name));
  if (dropped.length > 0) return `Tests that ran before no longer do: ${someOf(dropped)}.`;
  return gate.checks.find(({ severity }) => severity === "error")?.message;
}

function testsShowProgress({ run }: Hearing, { run: before }: Hearing): boolean {
  const known = new Set(before?.tests?.passed);
  return !before?.ok || (run?.tests?.passed ?? []).some((name) => !known.has(name));
}
