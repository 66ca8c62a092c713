import { expect, test } from "vitest";
import { emptied, testArtifact, without } from "../../test/registries.ts";
import { sloSettings } from "./slo-settings.ts";

testArtifact("llm_provider_registry", {
  refused: [
    ["providers.none", "error", "providers: []", ...emptied("providers")],
    ["providers.none_enabled", "warning", "providers:", "enabled: true", "enabled: false"],
    ["providers.schema", "error", "enabled: yes", "enabled: true", "enabled: yes"],
    ["providers.currency_invalid", "error", "gold", "id: openai,", "id: openai, currency: gold,"],
    ["providers.model_tier_invalid", "error", "openai", "id: openai,", "id: openai, models: [{id: big}],"],
    ["providers.capabilities_missing", "error", "allowed_capabilities", /\[chat.*/, "[]"],
    ["providers.models_missing", "warning", "default_models", "[sonnet]", "[]"],
    ["providers.data_policy_missing", "error", "anthropic", /^ {4}data_policy:\n(?: {6}.*\n)*/m, ""],
    [
      "providers.hosted_forbidden_missing",
      "error",
      "forbidden",
      /^ {4}provider_type: hosted\n(.*)\[secrets.*?\]/ms,
      "$1[]",
    ],
    ["providers.unknown_fallback", "error", "ghost", "id: openai,", "id: openai, fallback_order: [local, ghost],"],
    ["providers.routing_missing", "error", "$schema", ...without("routing")],
    ["providers.default_unknown", "error", "ghost", /default_provider: .*/, "default_provider: ghost"],
    ["providers.default_not_enabled", "error", "default_provider", /default_provider: .*/, "default_provider: local"],
    ["providers.routing_unknown_fallback", "error", "ghost", "[anthropic]", "[anthropic, ghost]"],
    [
      "providers.routing_policy_weak",
      "warning",
      "require_data_policy_match",
      "policy_match: true",
      "policy_match: false",
    ],
    ["providers.cost_slo_invalid", "warning", "80", "routing:", "dispatch_cost_slo: {min_pass_k_rate: 80}\nrouting:"],
    ["providers.cost_slo_invalid", "warning", "yes", "routing:", "dispatch_cost_slo: {enforce: yes}\nrouting:"],
    ["providers.cost_slo_invalid", "warning", "max_cost", "routing:", "dispatch_cost_slo: {max_cost: 1}\nrouting:"],
  ],
  allowed: [
    ["id: local,", 'id: local, currency: local, invocation: "run {model}", models: [{id: small, tier: Cheap}],'],
    ["routing:", "dispatch_cost_slo: {min_pass_k_rate: 1, enforce: true}\nrouting:"],
  ],
});

test("each unusable objective takes its default, and the others are kept", () => {
  const given = {
    max_cost_per_resolved_task_usd: "2 dollars",
    min_pass_k_rate: 0.5,
    min_resolved_observations: 2.5,
    min_pass_k_observations: 0,
  };
  expect(sloSettings({ dispatch_cost_slo: given })).toEqual({
    max_cost_per_resolved_task_usd: 2,
    min_pass_k_rate: 0.5,
    min_resolved_observations: 5,
    min_pass_k_observations: 3,
    enforce: false,
  });
});
