import { isDeepStrictEqual } from "node:util";
import type { PhaseVerdict } from "@grimoire/standard";
import { type Fault, fault, judgeCondition, type Phase, type Place } from "@grimoire/standard/internal/findings";
import type { HookRegistry, Project, RulePacks } from "@grimoire/standard/internal/project";
import type { FactSource } from "./facts.ts";

export type RuleOutcome = PhaseVerdict["rules"][number];
type Rule = NonNullable<RulePacks["rules"]>[number];
type Hook = NonNullable<HookRegistry["hooks"]>[number];
type Effect = RuleOutcome["effect"];

/** A rule at one phase: there by its own `phase`, through hooks, or both. */
interface Application {
  id: string;
  /** Undefined when a hook names a rule that does not exist. */
  rule: Rule | undefined;
  hooks: Hook[];
  place: Place;
}

const EFFECTS: Effect[] = ["allow", "warn", "block"];

/** Rules that cannot be read may be the ones that block, so each of these refuses. */
export function* unreadableRules(project: Project): Iterable<Fault> {
  const [packs, registry] = [project.yaml("rule_packs"), project.yaml("hook_registry")];
  const files = [
    ["rule_packs", packs, packs.data?.rules, "rules"],
    ["hook_registry", registry, registry.data?.hooks, "hooks"],
  ] as const;
  for (const [type, { exists, path, faults, at }, entries, key] of files) {
    yield* faults;
    if (!project.requires(type) || faults.length > 0) continue;
    if (!exists) yield fault("artifact.missing", path);
    else if (!entries?.length) yield fault(`${key}.none`, at(key));
  }
}

/** Evaluates every rule that applies at a phase. It acts on none of them. */
export async function applyRules(project: Project, phase: Phase, facts: FactSource): Promise<RuleOutcome[]> {
  const outcomes: RuleOutcome[] = [];
  for (const application of applicationsAt(project, phase)) outcomes.push(await apply(application, phase, facts));
  return outcomes;
}

/** The project's rules, then those of its profile map. A rule of the same id adds to an inherited one. */
function rulesOf({ yaml, map }: Project): { rule: Rule; place: Place }[] {
  const { data, at } = yaml("rule_packs");
  const own = (data?.rules ?? []).map((rule, index) => ({ rule, place: at("rules", index) }));
  const inherited = (map.custom?.rules ?? []).filter(
    ({ rule }) => !own.some((copy) => isDeepStrictEqual(copy.rule, rule)),
  );
  return [...own, ...inherited];
}

function* applicationsAt(project: Project, phase: Phase): Iterable<Application> {
  const registry = project.yaml("hook_registry");
  const rules = rulesOf(project);
  const applies = (hook: Hook) =>
    hook.phase === phase && (!hook.profiles?.length || hook.profiles.includes(project.profile.id));
  const hooks = registry.data?.hooks ?? [];

  for (const [index, { rule, place }] of rules.entries()) {
    const own = hooks.filter((hook) => applies(hook) && hook.rule_ref !== undefined && hook.rule_ref === rule.id);
    if (rule.phase !== phase && own.length === 0) continue;
    yield { id: rule.id ?? `rules[${index}]`, rule, hooks: own, place };
  }
  for (const [index, hook] of hooks.entries()) {
    if (!applies(hook) || (hook.rule_ref !== undefined && rules.some(({ rule }) => rule.id === hook.rule_ref)))
      continue;
    const id = hook.rule_ref ?? hook.id ?? `hooks[${index}]`;
    yield { id, rule: undefined, hooks: [hook], place: registry.at("hooks", index) };
  }
}

async function apply(application: Application, phase: Phase, source: FactSource): Promise<RuleOutcome> {
  const { id, rule, hooks, place } = application;
  const { action, effect } = strongestAction(application, phase);
  const described = {
    id,
    hooks: hooks.flatMap((hook) => hook.id ?? []),
    action,
    remediation: rule?.remediation ?? hooks[0]?.reason ?? "Change what the rule's condition names.",
    event: rule?.event ?? null,
    ...place,
  };
  const judged = rule ? await judgeCondition(rule.condition, phase, source) : "rule-packs.yaml has no such rule";
  if (typeof judged === "string") return { ...described, fired: null, effect: "warn", facts: {}, reason: judged };

  const { holds } = judged;
  const facts = Object.fromEntries(judged.facts.map(([name, value]) => [name, plain(value)]));
  const reason = Object.entries(facts)
    .map(([name, value]) => (value === null ? `${name} could not be computed` : `${name} is ${JSON.stringify(value)}`))
    .join(", ");
  // A sound rule whose fact is out of reach keeps its effect: breaking a file must not be a way round it.
  return { ...described, fired: holds ?? null, effect: holds === false ? "allow" : effect, facts, reason };
}

const plain = (value: string | number | boolean | readonly string[] | undefined) =>
  typeof value === "object" ? [...value] : (value ?? null);

/** Grimoire performs no action but `block`: those such as `reroute` or `rollback` warn. */
function strongestAction({ rule, hooks }: Application, phase: Phase): { action: string; effect: Effect } {
  const effectOf = (action: string): Effect => {
    if (action === "allow") return "allow";
    return ["block", "require_evidence"].includes(action) && rule?.severity !== "warning" ? "block" : "warn";
  };
  const candidates = [
    ...(rule?.phase === phase ? [rule] : []).map(({ action = "warn" }) => ({ action, effect: effectOf(action) })),
    ...hooks.map(({ action = "warn" }) => ({ action, effect: action === "block" ? action : effectOf(action) })),
  ];
  return candidates.reduce((best, next) => (EFFECTS.indexOf(next.effect) > EFFECTS.indexOf(best.effect) ? next : best));
}
