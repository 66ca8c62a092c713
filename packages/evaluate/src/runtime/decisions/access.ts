import { someOf } from "@grimoire/base";
import type { PhaseVerdict } from "@grimoire/standard";
import { routeFor } from "../../providers/route.ts";
import { mediationOf } from "../../rules/servers.ts";
import { evaluatePhase } from "../phase.ts";
import { type Decider, notApplicable, type Outcome, undetermined } from "./decision.ts";

/** The rules of a phase have the last word on an outcome. */
function underRules(outcome: Outcome, { rules, blocked }: PhaseVerdict): Outcome {
  const fired = rules.filter((rule) => rule.fired).map(({ id }) => id);
  if (!blocked || outcome.result === "block") return { ...outcome, fired };
  const blocking = rules.filter(({ effect }) => effect === "block").map(({ id }) => id);
  const reason = blocking.length > 0 ? `Blocked by the rule ${someOf(blocking)}.` : "The rules cannot be read.";
  return { ...outcome, fired, result: "block", reason };
}

export const providerRouting: Decider = {
  rule: "The first enabled provider that has the task's capabilities and may receive its data takes it.",
  policies: ["llm_provider_registry"],
  async decide(project, task) {
    if (!project.yaml("llm_provider_registry").exists) return notApplicable("The project has no provider registry.");
    const { enabled_providers, required_capabilities, data_class, matched_provider, routes } = routeFor(project, task);
    const inputs = { enabled_providers, required_capabilities, data_class };
    const refusals = routes.map(({ provider, refusal }) => `${provider}: ${refusal}.`).join(" ");
    const outcome = matched_provider
      ? { inputs, result: "route", reason: `It goes to ${matched_provider}.` }
      : { inputs, result: "block", reason: refusals || "No provider is enabled." };
    return underRules(outcome, await evaluatePhase(project, task, "pre_provider_call"));
  },
};

export const toolAuthorization: Decider = {
  rule: "Every configured MCP server must be in the tool registry.",
  policies: ["tool_registry"],
  async decide(project, task) {
    const { exists, data } = project.yaml("tool_registry");
    if (!exists) return notApplicable("The project has no tool registry.");
    const { servers, undeclared, unreadable } = await mediationOf(project);
    const inputs = {
      declared_tools: data?.tools?.length ?? 0,
      declared_servers: data?.mcp_servers?.length ?? 0,
      configured_servers: new Set(servers.map(({ name }) => name)).size,
    };
    if (unreadable > 0 && undeclared.length === 0)
      return undetermined("A host's MCP configuration cannot be read.", inputs);
    // The trace is committed, and the names of someone's own servers are theirs.
    const names = undeclared.map(({ name, scope }) => (scope === "project" ? name : "a personal server"));
    const outcome =
      names.length > 0
        ? { inputs, result: "block", reason: `Not declared: ${someOf(names)}.` }
        : { inputs, result: "allow", reason: "No server that must be declared is missing from the registry." };
    return underRules(outcome, await evaluatePhase(project, task, "pre_tool_call"));
  },
};
