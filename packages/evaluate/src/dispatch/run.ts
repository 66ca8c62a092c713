import { maskData } from "@grimoire/base";
import type { DispatchReport } from "@grimoire/standard";
import { recordOutcome } from "@grimoire/standard/internal/journals";
import { openProject, type Project } from "@grimoire/standard/internal/project";
import { actorOf, changeTasks, findTask, type Task, tasksOf } from "@grimoire/standard/internal/tasks";
import { customAlphabet } from "nanoid";
import { fillIn } from "../providers/invocation.ts";
import { attemptOf, recordAttempt } from "./attempt.ts";
import { callProvider } from "./call.ts";
import { remainingAfter, stopAfter } from "./cascade.ts";
import { spendingOf } from "./cost.ts";
import { type DispatchOptions, limitsOf, startTierOf } from "./options.ts";
import { type Candidate, planCalls } from "./plan.ts";
import { dispatchableClass, prepare } from "./prepare.ts";
import { promptFor } from "./prompt.ts";
import { doubtsAboutHooks, watchHooks } from "./skipped-hooks.ts";
import { snapshotOf } from "./snapshot.ts";
import { type Attempt, type AttemptResult, judgeCall } from "./verdict.ts";

const randomHex = customAlphabet("0123456789abcdef", 12);

export async function runDispatch(options: DispatchOptions): Promise<DispatchReport> {
  // The profile is pinned, so that the calls are still judged and recorded if one of them rewrites the manifest.
  const project = openProject({ ...options, profile: openProject(options).profile.id });
  const task = findTask(project, options.taskId);
  const limits = limitsOf(project, options);
  const verifiability = dispatchableClass(project, task);
  const startTier = startTierOf(verifiability, options);
  // Rules are asked about the task as it will be during the call.
  const { candidates, skipped } = await planCalls(
    project,
    { ...task, state: "in_progress" },
    { ...options, startTier },
  );

  const report: DispatchReport = {
    ok: false,
    task_id: task.id,
    run_id: options.dryRun ? null : `dispatch-${randomHex()}`,
    dry_run: options.dryRun === true,
    resolved: false,
    verifiability,
    start_tier: startTier,
    max_attempts: limits.maxAttempts,
    max_cost_usd: limits.maxCostUsd,
    plan: candidates.map(({ provider, model, executable, args }) => ({
      provider: provider.id,
      model: model.id,
      tier: model.tier,
      command: maskData([executable, ...fillIn(args, { model: model.id, prompt: "{prompt}" })], project),
    })),
    skipped,
    attempts: [],
    stopped: null,
    cost_usd: null,
    unpriced_calls: 0,
    checks: [],
    notices: [],
  };
  if (options.dryRun) {
    return {
      ...report,
      ok: true,
      prompt: promptFor(project, task),
      notices: doubtsAboutHooks(project.root, candidates),
    };
  }
  await callInTurn(project, task, candidates, report, options);
  return report;
}

/** Fills in the report as the calls are made, so that what was spent is recorded however the dispatch ends. */
async function callInTurn(
  project: Project,
  open: Task,
  candidates: Candidate[],
  report: DispatchReport,
  options: DispatchOptions,
): Promise<void> {
  const { signal, onCall } = options;
  const [startedAt, limits, actor] = [project.now(), limitsOf(project, options), actorOf(project, options.actor)];
  const { task, baseline } = await prepare(project, open, { actor, signal });
  let [queue, last] = [candidates, baseline];
  try {
    for (let next = queue[0]; next && report.stopped === null; next = queue[0]) {
      const number = report.attempts.length + 1;
      const reason = report.attempts.at(-1)?.error ?? undefined;
      const testOutput = last.run?.ok ? undefined : last.run?.output_excerpt;
      const prompt = promptFor(project, task, { reason, checks: last.gate.checks, testOutput });
      const before = number === 1 ? baseline.snapshot : await snapshotOf(project.reopen());
      signal?.throwIfAborted();
      onCall?.({ attempt: number, provider: next.provider.id, model: next.model.id, tier: next.model.tier });

      const skippedHooks = watchHooks(project.root, next);
      const call = await callProvider(project, task, next, { prompt, timeoutMs: limits.timeoutMs, signal });
      if (call.failure === undefined) report.notices = [...new Set([...(report.notices ?? []), ...skippedHooks()])];
      const verdict = await verdictOn({ project, task, baseline, before, call, signal });
      const attempt = attemptOf(project, number, next, call, verdict);
      last = verdict.result ?? last;
      queue = remainingAfter(next, attempt.verdict, queue);
      report.attempts.push(attempt);
      report.stopped = stopAfter(report.attempts, queue.length, limits);
      await recordAttempt(project, actor, report, attempt);
    }
  } finally {
    report.stopped ??= "interrupted";
    const resolved = report.stopped === "resolved";
    Object.assign(report, spendingOf(report.attempts), { ok: resolved, resolved, checks: last.gate.checks });
    const { missionId } = tasksOf(project).ledger;
    const trace = recordOutcome(project, report, {
      startedAt,
      wasExecuted: typeof last.run?.ok === "boolean",
      missionId,
    });
    // The journal is this clone's alone, so the task keeps the outcome for the team's figures.
    if (trace)
      await changeTasks(project, actor, () => [{ note: "task.dispatch_outcome", taskId: task.id, payload: { trace } }]);
  }
}

/** The call was paid for, so it gets a verdict even when it cannot be judged. */
async function verdictOn(made: Attempt): Promise<AttemptResult> {
  try {
    made.signal?.throwIfAborted();
    return await judgeCall(made);
  } catch (error) {
    if (made.signal?.aborted) return { verdict: "interrupted", error: "The dispatch was interrupted." };
    const cause = error instanceof Error ? error.message : String(error);
    return { verdict: "policy_changed", error: `It left a project that cannot be judged. ${cause}` };
  }
}
