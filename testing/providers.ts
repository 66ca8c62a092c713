import { chmodSync } from "node:fs";
import { join } from "node:path";
import type { Sandbox } from "./sandbox.ts";

export const REGISTRY = "_grimoire/standard/llm-provider-registry.yaml";
export const TRACES = "_grimoire-output/traces/traces.jsonl";

export const jsonLines = (values: unknown[]) => values.map((value) => `${JSON.stringify(value)}\n`).join("");

export const recordsIn = (project: Pick<Sandbox, "read">, path: string) =>
  project
    .read(path)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** An enabled provider that runs the stand-in. `models` maps an id to its tier. */
export const provider = (id: string, models: Record<string, string> = {}, more = {}) => ({
  id,
  enabled: true,
  allowed_capabilities: ["chat", "code"],
  default_models: Object.keys(models),
  data_policy: { allowed_data_classes: ["project-source"], forbidden_data_classes: ["secrets"] },
  invocation: "stand-in --model {model} -p {prompt}",
  models: Object.entries(models).map(([id, tier]) => ({ id, tier })),
  ...more,
});

export function registry(providers: { id: string }[], routing = {}, more = {}) {
  const usual = { default_provider: providers[0]?.id, require_capability_match: true, require_data_policy_match: true };
  return { [REGISTRY]: JSON.stringify({ providers, routing: { ...usual, ...routing }, ...more }, null, 2) };
}

/** Puts `stand-in` on the sandbox's PATH. For each model it runs that shell script, and keeps its prompt in the home. */
export function standIn(project: Pick<Sandbox, "write" | "home" | "env">, scripts: Record<string, string>): void {
  const cases = Object.entries(scripts).map(([model, script]) => `${model}) ${script}\n;;`);
  const lines = ["#!/bin/sh", 'printf %s "$4" > "$HOME/$2.prompt"', 'case "$2" in', ...cases, "esac", ""];
  project.write({ "../home/providers/stand-in": lines.join("\n") });
  chmodSync(join(project.home, "providers/stand-in"), 0o755);
  project.env.PATH = `${join(project.home, "providers")}:${project.env.PATH}`;
}

/** A `dispatch.outcome` record of the trace journal. */
export const outcome = ({
  cost = 1 as unknown,
  resolved = true,
  key = "",
  tags = [] as string[],
  unpriced = 0,
  ...more
} = {}) => ({
  id: "TRC-1",
  schema_version: "grimoire.trace.v2",
  run_id: "dispatch-1",
  workflow_instance_id: "",
  mission_id: "",
  task_id: "T-1",
  recipe_id: "grimoire.dispatch",
  outcome: resolved ? "success" : "failure",
  started_at: "2026-03-01T10:00:00.000000+00:00",
  token_usage: { estimated_cost_usd: cost, unpriced_calls: unpriced },
  tags: ["dispatch.outcome", `resolved:${resolved}`, ...(key ? [`replay:${key}`] : []), ...tags],
  ...more,
});

/** Dispatches of one task each, from words such as `GGr`: G is resolved, r is not. */
export const replays = (...series: string[]) =>
  series.flatMap((word, task) =>
    [...word].map((one) => outcome({ key: `T-${task}`, resolved: one === "G", cost: 0.01 })),
  );
