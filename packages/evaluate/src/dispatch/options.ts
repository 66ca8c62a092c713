import { failure } from "@grimoire/base";
import type { DispatchAttempt, ProjectOptions } from "@grimoire/standard";
import { sloSettings } from "@grimoire/standard/internal/checks";
import { term } from "@grimoire/standard/internal/files";
import type { Project } from "@grimoire/standard/internal/project";
import { TIERS, type Tier } from "../providers/registry.ts";
import type { Caps } from "./cascade.ts";

const DEFAULT_ATTEMPTS = 3;
const DEFAULT_TIMEOUT_MS = 15 * 60_000;

export interface DispatchOptions extends ProjectOptions {
  taskId: string;
  /** Only say what would be called. Starts nothing and writes nothing. */
  dryRun?: boolean | undefined;
  /** Call only this provider. It must be declared and enabled. */
  provider?: string | undefined;
  /** Call only this model. It must be declared. */
  model?: string | undefined;
  /** The tier to start at. Default: `cheap`, or `mid` when a criterion needs a person's judgement. */
  tier?: string | undefined;
  /** Default: 3. */
  maxAttempts?: number | undefined;
  /** No call starts once this much is spent, or after one of unknown cost. Default: the SLO's limit, on known costs. */
  maxCostUsd?: number | undefined;
  /** The time limit of each call. Default: 15 minutes. */
  timeoutMs?: number | undefined;
  /** Default: `GRIMOIRE_ACTOR`, else git's user. */
  actor?: string | undefined;
  /** Told of each call as it starts. */
  onCall?: ((call: Pick<DispatchAttempt, "attempt" | "provider" | "model" | "tier">) => void) | undefined;
  /** Ends the call under way. What was spent is still recorded. */
  signal?: AbortSignal | undefined;
}

export function limitsOf(project: Project, options: DispatchOptions): Caps & { timeoutMs: number } {
  const {
    maxAttempts = DEFAULT_ATTEMPTS,
    maxCostUsd = sloSettings(project.yaml("llm_provider_registry").data).max_cost_per_resolved_task_usd,
    timeoutMs = DEFAULT_TIMEOUT_MS,
  } = options;
  const limits = [
    ["number of attempts", maxAttempts, "whole number", Number.isInteger],
    ["cost cap", maxCostUsd, "number", Number.isFinite],
    ["time limit", timeoutMs, "number", Number.isFinite],
  ] as const;
  for (const [name, value, kind, fits] of limits) {
    if (!(fits(value) && value > 0)) throw failure("usage", `The ${name} is ${value}.`, `Give a ${kind} above 0.`);
  }
  return { maxAttempts, maxCostUsd, timeoutMs, needsPrices: options.maxCostUsd !== undefined };
}

export function startTierOf(verifiability: "V0" | "V1", { tier, model }: DispatchOptions): Tier {
  if (tier === undefined) return verifiability === "V0" || model !== undefined ? "cheap" : "mid";
  const named = TIERS.find((known) => known === term(tier));
  if (named) return named;
  throw failure("usage", `There is no tier "${tier}".`, `Choose one of: ${TIERS.join(", ")}.`);
}
