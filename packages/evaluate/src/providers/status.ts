import { maskSecrets } from "@grimoire/base";
import type { Finding, ProjectOptions, ProvidersStatus } from "@grimoire/standard";
import { checkRequired, judgeAll } from "@grimoire/standard/internal/checks";
import { openProject, type Project } from "@grimoire/standard/internal/project";
import { isCoolingDown, readHealth, restOf } from "./cooldown.ts";
import { declaredProviders, enabledProviders, type Tier, tieredModels } from "./registry.ts";

/** Each declared provider with its cooldown, and the next choice for each tier. Starts nothing and writes nothing. */
export async function providersStatus(options: ProjectOptions = {}): Promise<ProvidersStatus> {
  const project = openProject(options);
  const { locate, parseInvocation } = await import("./invocation.ts");
  const registry = project.yaml("llm_provider_registry").data;
  const [health, now] = [readHealth(project), project.now()];
  const ready = enabledProviders(registry).filter(({ id }) => restOf(health.get(id), now) === undefined);
  const choice = (tier: Tier) =>
    ready.find((provider) => tieredModels(provider).some((model) => model.tier === tier))?.id ?? null;

  const providers = declaredProviders(registry).map((provider) => {
    const state = health.get(provider.id);
    const invocation = parseInvocation(provider.invocation);
    const coolingDown = isCoolingDown(state, now);
    return {
      id: provider.id,
      enabled: provider.enabled === true,
      currency: provider.currency ?? null,
      invocation: provider.invocation ? maskSecrets(provider.invocation, project) : null,
      installed: typeof invocation === "string" ? null : locate(invocation, project) !== undefined,
      models: tieredModels(provider).map(({ id, tier }) => ({ id, tier })),
      cooling_down: coolingDown,
      cooldown_until: (coolingDown && state?.cooldown_until) || null,
      failure_count: state?.failure_count ?? 0,
      available: state?.available ?? true,
      probed_at: state?.probed_at ?? null,
      models_seen: state?.models_seen ?? [],
      probe_note: state?.probe_note ?? null,
    };
  });
  const checks = registryErrors(project);
  const next_choice = { cheap: choice("cheap"), mid: choice("mid"), strong: choice("strong") };
  return { ok: checks.length === 0, providers, next_choice, checks };
}

export const registryErrors = (project: Project): Finding[] =>
  judgeAll(project, { state: "in_progress" }, checkRequired(project, "llm_provider_registry")).filter(
    ({ severity }) => severity === "error",
  );
