import { shareable } from "@grimoire/base";
import type { KnowledgeIndex, TaskOptions } from "@grimoire/standard";
import { toYaml, writeText } from "@grimoire/standard/internal/files";
import { recordEvent } from "@grimoire/standard/internal/journals";
import { openProject, type Project } from "@grimoire/standard/internal/project";
import { findTask } from "@grimoire/standard/internal/tasks";
import type { KnowledgeCatalog } from "../generated/records.ts";
import { changesBetween } from "./changes.ts";
import { headerOf } from "./header.ts";
import { knowledgePaths } from "./manifest.ts";
import { normativeArtifacts, patternsOf } from "./normative.ts";
import { writeShards } from "./shards.ts";
import { sourcesNamed } from "./sources.ts";
import { cataloguedAs, readCatalog, saveCatalog } from "./store.ts";
import { type Survey, survey } from "./survey.ts";

export interface IndexOptions extends TaskOptions {
  /** Read the sources that take more than a plain fetch: servers, stores, remote repositories. Without it, they keep their earlier copy. */
  connect?: boolean | undefined;
  /** Private hosts that `url` and `api` sources may reach, as `host` or `host:port`. */
  allowHosts?: readonly string[] | undefined;
  /** The limit on each request to an outside source. Default: 60,000. */
  timeoutMs?: number | undefined;
  /** Called as each source is read, then, with no `source`, as the index is built. `total` is 0 while unknown. */
  onProgress?: ((progress: { source?: string; done: number; total: number }) => void) | undefined;
}

export async function writeIndex(options: IndexOptions): Promise<KnowledgeIndex> {
  const project = openProject(options);
  const task = findTask(project, options.taskId);
  const { connect = false, allowHosts = [], timeoutMs = 60_000, onProgress } = options;
  const access = { connect, allowHosts, wait: { timeoutMs, signal: project.signal } };
  const step: IndexOptions["onProgress"] = (progress) => {
    onProgress?.(progress);
    project.signal?.throwIfAborted();
  };
  const earlier = readCatalog(project.root);

  const surveys: Survey[] = [];
  for (const source of sourcesNamed(project)) {
    const progress = (done: number, total: number) => step({ source: source.id, done, total });
    surveys.push(await survey(project, source, cataloguedAs(earlier, source), access, progress));
  }
  const documents = surveys.flatMap(
    ({ source, held }) => held?.documents.map(({ path, hash, packed }) => ({ source, path, hash, packed })) ?? [],
  );
  const shards = writeShards(project, documents, (done, total) => step({ done, total }));
  const catalog: KnowledgeCatalog = { version: 1, shards, sources: surveys.flatMap(({ held }) => held ?? []) };
  saveCatalog(project.root, catalog, earlier);

  const path = knowledgePaths(task.id).manifest;
  const data = manifestOf(project, task.id, surveys);
  writeText(project.root, path, toYaml(data));
  recordEvent(project, "knowledge.index_built", task.id, { path, documents: documents.length });
  const ok = data.sources.every(({ status }) => status !== "failed");
  return { ok, changes: countChanges(earlier, catalog), path, data };
}

function manifestOf(project: Project, taskId: string, surveys: readonly Survey[]): KnowledgeIndex["data"] {
  const rules = Object.entries(project.yaml("knowledge_source_registry").data?.rules ?? {});
  return shareable(project, {
    ...headerOf("knowledge-index", project, taskId),
    generated_at: project.now().toISOString(),
    rules: Object.fromEntries(rules.filter(([, value]) => typeof value === "boolean")),
    sources: surveys.map(({ entry }) => entry),
    normative_artifacts: normativeArtifacts(project),
    patterns: patternsOf(project).map(({ maturity: _, ...pattern }) => pattern),
  });
}

function countChanges(before: KnowledgeCatalog, now: KnowledgeCatalog): KnowledgeIndex["changes"] {
  const counts = { added: 0, changed: 0, removed: 0, unchanged: 0 };
  for (const id of new Set([...before.sources, ...now.sources].map((source) => source.id))) {
    const documentsIn = ({ sources }: KnowledgeCatalog) => sources.find((source) => source.id === id)?.documents;
    const changes = changesBetween(documentsIn(before), documentsIn(now));
    for (const kind of ["added", "changed", "removed", "unchanged"] as const) counts[kind] += changes[kind].length;
  }
  return counts;
}
