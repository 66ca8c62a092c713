import { type Fault, fault, type Locator } from "../findings/finding.ts";
import type { LlmProviderRegistry } from "../generated/artifacts.ts";

const DEFAULTS = {
  max_cost_per_resolved_task_usd: 2,
  min_pass_k_rate: 0.8,
  min_resolved_observations: 5,
  min_pass_k_observations: 3,
  enforce: false,
};

export type SloSettings = typeof DEFAULTS;

/** The objectives of `dispatch.cost_slo`. A key that is absent or unusable takes its default. */
export function sloSettings(registry: LlmProviderRegistry | undefined): SloSettings {
  const given = registry?.dispatch_cost_slo ?? {};
  const positive = (key: Exclude<keyof SloSettings, "enforce">, fits: (value: number) => boolean) => {
    const value = given[key];
    return typeof value === "number" && value > 0 && fits(value) ? value : DEFAULTS[key];
  };
  return {
    max_cost_per_resolved_task_usd: positive("max_cost_per_resolved_task_usd", Number.isFinite),
    min_pass_k_rate: positive("min_pass_k_rate", (rate) => rate <= 1),
    min_resolved_observations: positive("min_resolved_observations", Number.isInteger),
    min_pass_k_observations: positive("min_pass_k_observations", Number.isInteger),
    enforce: given.enforce === true,
  };
}

export function* checkSloSettings(registry: LlmProviderRegistry, at: Locator): Iterable<Fault> {
  const applied = new Map(Object.entries(sloSettings(registry)));
  for (const [key, value] of Object.entries(registry.dispatch_cost_slo ?? {})) {
    if (applied.get(key) === value) continue;
    const outcome = applied.has(key) ? `the default, ${applied.get(key)}, applies` : "it is ignored";
    yield fault("providers.cost_slo_invalid", at("dispatch_cost_slo", key), { key, outcome });
  }
}
