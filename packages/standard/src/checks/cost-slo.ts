import { attempt, UnreadableFile } from "@grimoire/base";
import { type Fault, fault } from "../findings/finding.ts";
import type { Severity } from "../findings/severity.ts";
import { type Measures, measureDispatches } from "../journals/dispatch-stats.ts";
import { readTaskEvents } from "../journals/task-events.ts";
import type { Project } from "../project/project.ts";
import { type SloSettings, sloSettings } from "./slo-settings.ts";

type SloResult = [severity: Severity, text: string];

/** Judges the whole trace journal against the registry's objectives: cost, then pass^k, each with its own floor. */
export function* checkCostSlo(project: Project): Iterable<Fault> {
  const { data: registry, at } = project.yaml("llm_provider_registry");
  if (!registry) return;
  const slo = sloSettings(registry);
  const breach = slo.enforce ? "error" : "warning";

  const measures = attempt(() => measureDispatches(project.root, project.once(readTaskEvents)));
  if (measures instanceof UnreadableFile) {
    return yield { ...fault("dispatch.trace_invalid", measures, { problem: measures.reason }), severity: breach };
  }
  const { stats, firstInvalid } = measures;
  for (const [severity, verdict] of [...judgeCost(stats, slo, breach), ...judgePassK(stats, slo, breach)]) {
    yield { ...fault("dispatch.cost_slo", at("dispatch_cost_slo"), { verdict }), severity };
  }
  if (firstInvalid) {
    const problem = `Lines that are not trace records: ${stats.invalid_lines}, starting with this one.`;
    yield fault("dispatch.trace_invalid", firstInvalid, { problem });
  }
}

function* judgeCost({ overall }: Measures["stats"], slo: SloSettings, breach: Severity): Iterable<SloResult> {
  const { resolved, cost_per_resolved_task_usd: cost, unpriced_calls: unpriced } = overall;
  const { min_resolved_observations: floor, max_cost_per_resolved_task_usd: limit } = slo;
  if (resolved < floor) {
    yield ["info", `The cost per resolved task is not judged yet: ${resolved} of ${floor} resolved dispatches.`];
  } else if (cost !== null && cost > limit) {
    yield [breach, `A resolved task costs ${unpriced > 0 ? "at least " : ""}$${cost}, over the limit of $${limit}.`];
  } else if (unpriced > 0) {
    const calls = unpriced === 1 ? "1 call has" : `${unpriced} calls have`;
    yield ["warning", `The cost per resolved task is not evaluated against its limit of $${limit}: ${calls} no price.`];
  }
}

function* judgePassK(stats: Measures["stats"], slo: SloSettings, breach: Severity): Iterable<SloResult> {
  const { pass_k_observations: series, pass_k_fully_green: green, pass_k_rate: rate } = stats;
  const { min_pass_k_observations: floor, min_pass_k_rate: least } = slo;
  if (rate === null || series < floor) {
    yield ["info", `pass^k is not judged yet: ${series} of ${floor} tasks dispatched more than once.`];
  } else if (rate < least) {
    const measured = Math.floor((green * 1000) / series) / 1000;
    yield [breach, `pass^k is ${measured}, under ${least}: ${green} of ${series} replayed tasks were always resolved.`];
  }
}
