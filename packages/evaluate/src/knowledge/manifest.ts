import { attempt, isRecord, UnreadableFile } from "@grimoire/base";
import { PATHS } from "@grimoire/standard/internal/files";
import { type Project, policyProblem } from "@grimoire/standard/internal/project";
import { type IndexedSource, isIndexedSource } from "../generated/records.ts";
import { knowledgeSources } from "./sources.ts";

export const knowledgePaths = (taskId: string) => ({
  manifest: `${PATHS.output}/knowledge/${taskId}/index-manifest.yaml`,
  graph: `${PATHS.output}/knowledge/${taskId}/knowledge-graph.yaml`,
  mermaid: `${PATHS.output}/knowledge/${taskId}/knowledge-graph.mmd`,
});

export interface Manifest {
  keys: Record<string, unknown>;
  /** The sources that say what was read of them. The Python kit's say nothing. */
  sources: IndexedSource[];
  lineOf(key: string): number;
}

/** Undefined when the task has none, or one that is not a map. */
export function readManifest({ source }: Project, taskId: string): Manifest | undefined {
  const path = knowledgePaths(taskId).manifest;
  const parsed = attempt(() => source.parseYaml(source.text(path) ?? "", path));
  if (parsed instanceof UnreadableFile || !isRecord(parsed.value)) return undefined;
  const { sources } = parsed.value;
  return {
    keys: parsed.value,
    sources: Array.isArray(sources) ? sources.filter((entry) => isIndexedSource(entry)) : [],
    lineOf: (key) => parsed.spot.children?.[key]?.line ?? 1,
  };
}

/** Undefined when the registry cannot be read. */
export function hasUnindexedSource(project: Project, taskId: string): boolean | undefined {
  if (policyProblem(project, "knowledge_source_registry")) return undefined;
  const indexed = readManifest(project, taskId)?.sources.filter(({ status }) => status === "indexed") ?? [];
  return knowledgeSources(project).some(({ id, enabled }) => enabled && !indexed.some((entry) => entry.id === id));
}
