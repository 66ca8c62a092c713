import type { Entries } from "../entry.ts";

export const PROVIDER_CHECKS = {
  "providers.none": {
    severity: "error",
    explanation: "The registry lists no provider, so no model call can be a declared one.",
    message: "No provider is listed.",
    remedy: "Restore the list from git, or delete the file and run: grimoire standard fix {root} --apply",
  },
  "providers.none_enabled": {
    severity: "warning",
    explanation: "From controlled, the project says which provider its agents use.",
    message: "No provider is enabled.",
    remedy:
      "Enable github-copilot, openai, anthropic, google-gemini or local, as in: grimoire standard init {root} --provider anthropic",
  },
  "providers.currency_invalid": {
    severity: "error",
    explanation: "A provider is paid for by quota, by api call, or is local. Disabled providers are judged too.",
    message: "The currency of {id} is {value}.",
    remedy: "Use one of: {allowed}.",
  },
  "providers.model_tier_invalid": {
    severity: "error",
    explanation: "Routing by cost needs each listed model to be cheap, mid or strong.",
    message: "The tier of {id} is {value}.",
    remedy: "Use one of: {allowed}.",
  },
  "providers.capabilities_missing": {
    severity: "error",
    explanation: "An enabled provider says what it may be used for.",
    message: "{id} is enabled with no capability.",
    remedy: "List them under allowed_capabilities, as in [chat, code].",
  },
  "providers.models_missing": {
    severity: "warning",
    explanation: "An enabled provider names the models that are called.",
    message: "{id} is enabled with no model.",
    remedy: "List them under default_models.",
  },
  "providers.data_policy_missing": {
    severity: "error",
    explanation: "An enabled provider says which data it may receive (AG-LLM-005).",
    message: "{id} is enabled with no data policy.",
    remedy: "Add data_policy, with allowed_data_classes and forbidden_data_classes.",
  },
  "providers.hosted_forbidden_missing": {
    severity: "error",
    explanation: "A provider that is not local must be denied some data (AG-LLM-005).",
    message: "{id} is hosted, and no data is forbidden to it.",
    remedy: "Set data_policy.forbidden_data_classes, as in [secrets, credentials, personal-data].",
  },
  "providers.unknown_fallback": {
    severity: "error",
    explanation: "A provider falls back to one that the registry does not list.",
    message: "{id} falls back to {fallback}, which is not declared.",
    remedy: "Declare it, or take it out of fallback_order.",
  },
  "providers.routing_missing": {
    severity: "error",
    explanation: "Without routing, nothing says which provider is called or on what terms.",
    message: "The registry has no routing.",
    remedy: "Add routing, with default_provider, require_capability_match: true and require_data_policy_match: true.",
  },
  "providers.default_unknown": {
    severity: "error",
    explanation: "The default route must lead to a declared provider.",
    message: "The default provider is {id}, which is not a declared one.",
    remedy: "Set routing.default_provider to an enabled provider's id.",
  },
  "providers.default_not_enabled": {
    severity: "error",
    explanation: "The default route leads to a provider that is switched off.",
    message: "The default provider, {id}, is not enabled.",
    remedy: "Enable it, or set routing.default_provider to one that is.",
  },
  "providers.routing_unknown_fallback": {
    severity: "error",
    explanation: "The fallback chain names a provider that the registry does not list.",
    message: "The chain falls back to {fallback}, which is not declared.",
    remedy: "Declare it, or take it out of routing.default_fallback_chain.",
  },
  "providers.routing_policy_weak": {
    severity: "warning",
    explanation: "A task should only go to a provider whose capabilities and data policy fit it.",
    message: "routing.{key} is not true.",
    remedy: "Set routing.{key} to true.",
  },
  "providers.cost_slo_invalid": {
    severity: "warning",
    explanation:
      "A key of dispatch_cost_slo is unknown, or has a value that cannot be used, so the objective is not the one that was meant.",
    message: "dispatch_cost_slo.{key} cannot be used, so {outcome}.",
    remedy:
      "Check the key's name. Give a cost above 0, a rate above 0 and up to 1, a whole number of observations, or true or false for enforce.",
  },
} as const satisfies Entries;
