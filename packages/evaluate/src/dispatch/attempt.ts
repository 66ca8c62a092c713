import { scrubber } from "@grimoire/base";
import type { DispatchAttempt, DispatchReport } from "@grimoire/standard";
import type { Project } from "@grimoire/standard/internal/project";
import { changeTasks } from "@grimoire/standard/internal/tasks";
import { recordFailure, recordSuccess } from "../providers/cooldown.ts";
import type { ProviderCall } from "./call.ts";
import { callsForRest } from "./cascade.ts";
import { costOf } from "./cost.ts";
import type { Candidate } from "./plan.ts";
import type { AttemptResult } from "./verdict.ts";

export function attemptOf(
  project: Project,
  number: number,
  { provider, model }: Candidate,
  call: ProviderCall,
  { verdict, error, result }: AttemptResult,
): DispatchAttempt {
  const errors = (result?.gate.checks ?? []).filter(({ severity }) => severity === "error");
  return {
    attempt: number,
    provider: provider.id,
    model: model.id,
    tier: model.tier,
    verdict,
    error: error && scrubber(project)(error),
    exit_code: call.exitCode,
    duration_s: call.durationMs / 1000,
    cost_usd: costOf(call, provider, model),
    prompt_tokens: call.tokens?.input ?? null,
    completion_tokens: call.tokens?.output ?? null,
    checks: [...new Set(errors.map(({ id }) => id))],
  };
}

/** Notes the attempt in the ledger, and in the provider's cooldown. */
export async function recordAttempt(
  project: Project,
  actor: string,
  { task_id, run_id, verifiability, start_tier }: DispatchReport,
  attempt: DispatchAttempt,
): Promise<void> {
  if (callsForRest(attempt.verdict)) await recordFailure(project, attempt.provider, attempt.verdict);
  else if (attempt.verdict === "resolved") await recordSuccess(project, attempt.provider);
  const payload = { ...attempt, run_id, verifiability, start_tier };
  await changeTasks(project, actor, () => [{ note: "task.dispatched", taskId: task_id, payload }]);
}
