import { attempt, parseJson, readText } from "@grimoire/base";
import type { ProjectOptions, ProviderCooldown } from "@grimoire/standard";
import { PATHS, withLock, writeText } from "@grimoire/standard/internal/files";
import { openProject, type Project } from "@grimoire/standard/internal/project";
import { requiredText } from "@grimoire/standard/internal/tasks";
import { isProvidersState, type ProvidersState } from "../generated/records.ts";
import { declaredProviders } from "./registry.ts";

export const STATE_FILE = `${PATHS.output}/providers-state.json`;
const FIRST_MINUTES = 5;
const LONGEST_MINUTES = 60;
const REASONS = ["rate_limit", "timeout"];

type Health = ProvidersState["providers"][string];

/** Each provider's recent failures. The file only advises, so a damaged one reads as empty. */
export function readHealth({ root }: Project): Map<string, Health> {
  const text = attempt(() => readText(root, STATE_FILE));
  const state = typeof text === "string" ? parseJson(text) : undefined;
  return new Map(isProvidersState(state) ? Object.entries(state.providers) : []);
}

export const isCoolingDown = (health: Health | undefined, now: Date): boolean =>
  Date.parse(health?.cooldown_until ?? "") > now.getTime();

/** Why a provider is not to be called now, if it is not. */
export function restOf(health: Health | undefined, now: Date): string | undefined {
  if (health?.available === false) return "it is marked unavailable";
  return isCoolingDown(health, now) ? `it is cooling down until ${health?.cooldown_until}` : undefined;
}

function changeHealth<Change extends Health>(project: Project, id: string, change: (before: Health) => Change) {
  return withLock(project.root, () => {
    const all = readHealth(project);
    const changed = change(all.get(id) ?? {});
    all.set(id, { ...all.get(id), ...changed });
    const providers = Object.fromEntries([...all].sort(([a], [b]) => (a < b ? -1 : 1)));
    const state = { $schema: "grimoire-providers-runtime-state/v1", providers };
    writeText(project.root, STATE_FILE, `${JSON.stringify(state, null, 2)}\n`);
    return changed;
  });
}

/** Each failure in a row doubles the rest. Only a success starts the count afresh. */
export function recordFailure(project: Project, id: string, reason: string) {
  return changeHealth(project, id, ({ failure_count = 0 }) => {
    const minutes = Math.min(FIRST_MINUTES * 2 ** failure_count, LONGEST_MINUTES);
    const until = new Date(project.now().getTime() + minutes * 60_000);
    return { cooldown_until: until.toISOString(), failure_count: failure_count + 1, last_failure: reason };
  });
}

export async function recordSuccess(project: Project, id: string): Promise<void> {
  if (!readHealth(project).get(id)?.failure_count) return;
  await changeHealth(project, id, () => ({ cooldown_until: null, failure_count: 0, last_failure: null }));
}

export interface CooldownOptions extends ProjectOptions {
  /** Its id in the registry. */
  provider: string;
  /** `rate_limit` (the default) or `timeout`. */
  reason?: string | undefined;
}

/** Records a provider's failure, which keeps it out of every choice for 5 to 60 minutes. */
export async function coolDownProvider(options: CooldownOptions): Promise<ProviderCooldown> {
  const project = openProject(options);
  const id = requiredText(project, options.provider, "The provider");
  const reason = requiredText(project, options.reason ?? "rate_limit", "The reason");
  const declared = declaredProviders(project.yaml("llm_provider_registry").data);
  // Hooks and scripts call this when something has already gone wrong, so a doubtful word is noted, never refused.
  const notices = [
    ...(declared.some((provider) => provider.id === id) ? [] : [`The registry declares no provider ${id}.`]),
    ...(REASONS.includes(reason) ? [] : [`The usual reasons are ${REASONS.join(" and ")}.`]),
  ];
  const { failure_count, cooldown_until } = await recordFailure(project, id, reason);
  return { ok: true, id, reason, failure_count, cooldown_until, notices };
}
