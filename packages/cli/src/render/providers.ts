import type { ProviderCooldown, ProvidersStatus } from "@grimoire/standard";
import { renderFindings } from "./findings.ts";
import { lines, notes, type Paint, paragraphs, plural, table } from "./text.ts";

function stateOf(provider: ProvidersStatus["providers"][number]): string {
  if (!provider.enabled) return "disabled";
  if (!provider.available) return "unavailable";
  if (provider.cooling_down) return `cooling down until ${provider.cooldown_until}`;
  if (provider.installed === null) return "no usable invocation";
  return provider.installed ? "ready" : "not installed";
}

export function renderProviders({ providers, next_choice, checks }: ProvidersStatus, paint: Paint): string {
  const rows = providers.map((provider) => [
    provider.id,
    stateOf(provider),
    provider.currency ?? "-",
    `${provider.failure_count}`,
    provider.models.map(({ id, tier }) => `${id} (${tier})`).join(", ") || "-",
  ]);
  const choices = Object.entries(next_choice).map(([tier, id]) => `${tier}: ${id ?? "none"}`);
  return paragraphs(
    rows.length > 0
      ? table([["PROVIDER", "STATE", "CURRENCY", "FAILURES", "MODELS"], ...rows], paint)
      : "No provider is declared.",
    rows.length > 0 && `Next choice for ${choices.join(", ")}`,
    renderFindings(checks, paint),
  );
}

export const renderCooldown = (
  { id, failure_count, cooldown_until, notices }: ProviderCooldown,
  paint: Paint,
): string =>
  lines(
    `${id} is cooling down until ${cooldown_until}, after ${plural(failure_count, "failure")}.`,
    notices.length > 0 && notes(notices, paint),
  );
