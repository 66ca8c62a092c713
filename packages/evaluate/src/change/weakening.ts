import { attempt } from "@grimoire/base";
import { PATHS } from "@grimoire/standard/internal/files";
import { type Fault, fault, type Place } from "@grimoire/standard/internal/findings";
import type { Project } from "@grimoire/standard/internal/project";
import { tasksOf } from "@grimoire/standard/internal/tasks";
import type { Base } from "./base.ts";
import { mediationChanges } from "./mediation-changes.ts";
import { testChanges } from "./test-changes.ts";

/** What the change does, worded to follow "This change", and where. */
export type Weakening = [change: string, place: Place | string];

/** Every way in which a change loosens the gate that judges it. */
export async function weakenings(now: Project, base: Base): Promise<Fault[]> {
  const before = base.project;
  // Enrolling sets the first policy. Until then the settings of the tests are the only one.
  if (!before.isEnrolled && (now.isEnrolled || !base.changed.includes(PATHS.projectContext))) return [];
  const found: Weakening[] = [
    ...manifestChanges(before, now),
    ...ruleChanges(before, now),
    ...exceptionChanges(before, now),
    ...mediationChanges(before, now),
    ...historyChanges(base, now),
    ...profileMapChanges(before, now),
    ...(await testChanges(base, before, now)),
  ];
  return found.map(([change, place]) => fault("gate.policy_weakened", place, { change }));
}

const lost = <T>(
  before: readonly T[] = [],
  now: readonly T[] = [],
  key: (item: T) => unknown = (item) => item,
): T[] => {
  const kept = new Set(now.map((item) => JSON.stringify(key(item))));
  return before.filter((item) => !kept.has(JSON.stringify(key(item))));
};

function* manifestChanges(before: Project, now: Project): Iterable<Weakening> {
  const { data, at } = now.yaml("standard_profile");
  if (before.isEnrolled && !now.isEnrolled) return yield ["takes the project out of the standard", PATHS.manifest];
  if (
    now.profile.level < before.profile.level ||
    lost(before.profile.requiredArtifacts, now.profile.requiredArtifacts).length > 0
  ) {
    yield [`lowers the profile from ${before.profile.id} to ${now.profile.id}`, at("profile")];
  }
  if (before.enforce && !now.enforce) yield ["turns enforce off", at("enforce")];
  if (before.requireProof && !now.requireProof) yield ["turns require_proof off", at("require_proof")];
  for (const key of lost(data?.trusted_keys, before.yaml("standard_profile").data?.trusted_keys)) {
    yield [`trusts the new key ${key}`, at("trusted_keys")];
  }
}

function* ruleChanges(before: Project, now: Project): Iterable<Weakening> {
  const evidence = (project: Project) =>
    (project.yaml("evidence_gates").data?.transitions ?? []).flatMap(({ from, to, required_evidence = [] }) =>
      required_evidence.map((name) => `${name} from ${from} to ${to}`),
    );
  for (const name of lost(evidence(before), evidence(now))) {
    yield [`no longer requires ${name}`, now.yaml("evidence_gates").at("transitions")];
  }

  const blocks = ({ action }: { action?: string }) => action === "block" || action === "require_evidence";
  const rules = (project: Project) => project.yaml("rule_packs").data?.rules?.filter(blocks);
  for (const { id } of lost(rules(before), rules(now), (rule) => [
    rule.id,
    rule.phase,
    rule.condition,
    rule.action,
    rule.severity,
  ])) {
    yield [`removes or rewrites the blocking rule ${id}`, now.yaml("rule_packs").at("rules")];
  }
  const hooks = (project: Project) => project.yaml("hook_registry").data?.hooks?.filter(blocks);
  for (const { id } of lost(hooks(before), hooks(now), (hook) => [
    hook.rule_ref,
    hook.phase,
    hook.action,
    hook.profiles,
  ])) {
    yield [`removes or rewrites the blocking hook ${id}`, now.yaml("hook_registry").at("hooks")];
  }
}

function* exceptionChanges(before: Project, now: Project): Iterable<Weakening> {
  const waivers = now.yaml("waivers");
  for (const waiver of lost(waivers.data?.waivers, before.yaml("waivers").data?.waivers)) {
    yield [
      `grants itself a waiver of ${waiver.check_id}`,
      waivers.at("waivers", waivers.data?.waivers?.indexOf(waiver) ?? 0),
    ];
  }

  const threshold = (project: Project) =>
    project.yaml("compliance_score").data?.thresholds?.[before.profile.id]?.fail_below ?? 0;
  if (threshold(now) < threshold(before))
    yield ["lowers the score's threshold", now.yaml("compliance_score").at("thresholds")];

  const containment = (project: Project) => project.yaml("incident_registry").data?.containment;
  const [was, is] = [containment(before), containment(now)];
  if (
    was?.on_critical === "stop" &&
    (is?.on_critical !== "stop" || lost(was.critical_severities, is.critical_severities).length > 0)
  ) {
    yield ["lets work go on during a critical incident", now.yaml("incident_registry").at("containment")];
  }

  const enforcesCost = (project: Project) =>
    project.yaml("llm_provider_registry").data?.dispatch_cost_slo?.enforce === true;
  if (enforcesCost(before) && !enforcesCost(now)) {
    yield ["stops enforcing the cost objective", now.yaml("llm_provider_registry").at("dispatch_cost_slo")];
  }
}

function* historyChanges({ ledger, cards }: Base, now: Project): Iterable<Weakening> {
  for (const { id, path } of ledger.rewritten) yield [`removes or rewrites ledger events of ${id}`, path];
  for (const card of cards) {
    const task = tasksOf(now).all.get(card.id);
    // What `task edit` and `task rename` do is named for the reviewer instead.
    const isEdited = tasksOf(now)
      .ledger.histories.get(card.id)
      ?.events.some(({ event }) => event.event_type === "task.edited");
    const isRenamed = ledger.added.some(({ payload }) => payload?.renamed_from === card.id);
    if (!isEdited && !isRenamed && lost(card.criteria, task?.criteria).length > 0)
      yield [`removes a criterion of ${card.id}`, task?.place ?? PATHS.board];
  }
}

function* profileMapChanges(before: Project, now: Project): Iterable<Weakening> {
  const [was, is] = [before.yaml("standard_profile"), now.yaml("standard_profile")];
  const name = now.map.custom?.name;
  if (before.map.custom?.name !== name) {
    return yield ["changes the map of profiles", is.data?.profile_map || !name ? is.at("profile_map") : name];
  }
  if (was.data?.profile_map_digest !== is.data?.profile_map_digest) {
    return yield [
      name ? `takes another version of ${name}` : "changes the map of profiles",
      is.at("profile_map_digest"),
    ];
  }
  const meaningOf = ({ path, text }: { path: string; text: string }) =>
    /\.(?:ya?ml|json)$/.test(path) && !text.includes("{{")
      ? attempt(() => now.source.parseYaml(text, path).value)
      : text;
  const [edited] = lost(before.map.custom?.texts, now.map.custom?.texts, meaningOf);
  if (edited) yield ["changes the map of profiles", edited.path];
}
