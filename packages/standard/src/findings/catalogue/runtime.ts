import type { Entries } from "../entry.ts";

const INDEX = "grimoire standard knowledge index {root} --task-id {task}";

const notAList = <Key extends string>(key: Key) =>
  ({
    severity: "error",
    explanation: `The task's index manifest has no list of ${key}, so it was edited or cut short.`,
    message: `${key} is not a list.`,
    remedy: INDEX,
  }) as const;

export const RUNTIME_CHECKS = {
  "rules.blocked": {
    severity: "error",
    explanation:
      "A blocking rule of rule-packs.yaml fires for this move, or hangs on a fact that could not be computed.",
    message: "The rule {id} blocks: {reason}.",
    remedy: "{remediation}",
  },
  "rules.fired": {
    severity: "warning",
    explanation: "A rule of rule-packs.yaml that does not block fires for this move.",
    message: "The rule {id} fires: {reason}.",
    remedy: "{remediation}",
  },
  "rules.not_evaluated": {
    severity: "warning",
    explanation: "A rule applies to this move, and the gate cannot tell whether it fires. It protects nothing.",
    message: "The rule {id} was not evaluated: {reason}.",
    remedy: "grimoire standard verify {root}",
  },
  "knowledge_index.missing": {
    severity: "error",
    explanation: "The task has no index manifest, or one that is not a map.",
    message: "{path} is absent or cannot be read.",
    remedy: INDEX,
  },
  "knowledge_index.sources_invalid": notAList("sources"),
  "knowledge_index.normative_artifacts_invalid": notAList("normative_artifacts"),
  "knowledge_index.patterns_invalid": notAList("patterns"),
  "knowledge_index.stale": {
    severity: "error",
    explanation:
      "A source is no longer what the task's manifest says: its documents or its declaration changed, or its copy is older than its freshness_sla.",
    message: "The index of {id} is stale: {change}.",
    remedy: INDEX,
  },
  "knowledge_index.source_failed": {
    severity: "error",
    explanation: "An enabled source could not be read when it was indexed, or cannot be read now.",
    message: "{id} could not be read. {reason}",
    remedy: INDEX,
  },
  "knowledge_index.source_not_indexed": {
    severity: "warning",
    explanation: "An enabled source was not read: Grimoire has no reader for its type, or it needs --connect.",
    message: "{id} is not indexed. {reason}",
    remedy: "Do as the message says, or set enabled: false on the source.",
  },
  "knowledge_index.copy_missing": {
    severity: "warning",
    explanation:
      "Copies of outside sources are not committed. Until this machine has read the source, its search and bundles lack it.",
    message: "This machine does not hold the copy of {id} that the manifest names.",
    remedy: INDEX,
  },
  "knowledge_index.freshness_unknown": {
    severity: "warning",
    explanation: "An outside source's freshness_sla is not a duration, so the age of its copy cannot be judged.",
    message: 'The freshness_sla of {id}, "{sla}", is not a duration.',
    remedy: "Write it as 12h, 7d, 2w or P7D.",
  },
} as const satisfies Entries;
