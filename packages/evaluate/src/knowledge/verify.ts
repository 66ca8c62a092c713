import { isFile, scrubber, shellWord, someOf } from "@grimoire/base";
import type { KnowledgeReport, TaskOptions } from "@grimoire/standard";
import { judgeAll } from "@grimoire/standard/internal/checks";
import { type Fault, fault, tally } from "@grimoire/standard/internal/findings";
import { openProject, type Project } from "@grimoire/standard/internal/project";
import { findTask, type Task } from "@grimoire/standard/internal/tasks";
import type { IndexedSource, KnowledgeCatalog } from "../generated/records.ts";
import { changesBetween } from "./changes.ts";
import { whyClosed } from "./corpus.ts";
import { scanLocal } from "./documents.ts";
import { durationOf, isOverdue } from "./freshness.ts";
import { digestOf } from "./hash.ts";
import { knowledgePaths, readManifest } from "./manifest.ts";
import { type KnowledgeSource, knowledgeSources, needsConnect } from "./sources.ts";
import { cataloguedAs, readCatalog, selectionOf } from "./store.ts";
import { hasCopies } from "./survey.ts";

const LISTS = ["sources", "normative_artifacts", "patterns"] as const;

export async function verifyIndex(options: TaskOptions): Promise<KnowledgeReport> {
  const project = openProject(options);
  const task = findTask(project, options.taskId);
  const path = knowledgePaths(task.id).manifest;
  const checks = judgeAll(project, task, await checkIndex(project, task));
  return {
    ...tally(checks),
    profile: project.profile.id,
    project_root: project.root,
    task_id: task.id,
    missing: isFile(project.root, path) ? [] : [path],
    invalid_yaml: checks.filter(({ id }) => id.startsWith("yaml.")).map((check) => check.path),
    checks,
  };
}

async function checkIndex(project: Project, task: Task): Promise<Fault[]> {
  const path = knowledgePaths(task.id).manifest;
  const manifest = readManifest(project, task.id);
  if (!manifest) return [fault("knowledge_index.missing", path, { task: task.id })];
  const at = (key: string) => ({ path, line: manifest.lineOf(key) });
  const registry = project.yaml("knowledge_source_registry");
  const faults = [
    ...LISTS.filter((key) => !Array.isArray(manifest.keys[key])).map((key) =>
      fault(`knowledge_index.${key}_invalid`, at(key), { task: task.id }),
    ),
    ...registry.faults,
    ...(!registry.exists && project.requires("knowledge_source_registry")
      ? [fault("artifact.missing", registry.path)]
      : []),
  ];
  if (faults.length > 0) return faults;

  const catalog = readCatalog(project.root);
  const sources = knowledgeSources(project).filter(({ enabled }) => enabled);
  for (const source of sources) {
    const entry = manifest.sources.find(({ id }) => id === source.id);
    // Without a registry, the one source is ours to offer, and no manifest owes it.
    if (!entry && !registry.exists) continue;
    const remedy = `grimoire standard knowledge index ${shellWord(project.root)} --task-id ${task.id} --connect`;
    for await (const found of checkSource({ project, task, catalog }, source, entry)) {
      faults.push(needsConnect(source) && "task" in found.values ? { ...found, remedy } : found);
    }
  }
  const dropped = manifest.sources.filter(
    ({ id, documents }) => documents > 0 && !sources.some((source) => source.id === id),
  );
  const change = "it is no longer an enabled source";
  return [
    ...faults,
    ...dropped.map(({ id }) => fault("knowledge_index.stale", at("sources"), { task: task.id, id, change })),
  ];
}

interface Inquiry {
  project: Project;
  task: Task;
  catalog: KnowledgeCatalog;
}

async function* checkSource(
  { project, task, catalog }: Inquiry,
  source: KnowledgeSource,
  entry: IndexedSource | undefined,
): AsyncIterable<Fault> {
  const { id, at, freshnessSla: sla } = source;
  const values = { task: task.id, id };
  const stale = (change: string) => fault("knowledge_index.stale", at(), { ...values, change });
  const failed = (reason = "") => fault("knowledge_index.source_failed", at("locator"), { ...values, reason });
  const closed = whyClosed(project, source);

  if (!entry || entry.status === "disabled") return yield stale("the manifest records no reading of it");
  if (entry.type !== source.type || entry.locator !== scrubber(project)(source.locator)) {
    return yield stale("its type or locator changed");
  }
  if (entry.selection !== selectionOf(source)) return yield stale("what it reads at its locator changed");
  if (entry.status === "not_indexed") {
    return yield fault("knowledge_index.source_not_indexed", at(), { id, reason: closed ?? entry.reason ?? "" });
  }
  if (closed !== undefined) return yield stale("it may no longer be read");
  if (entry.status === "failed") return yield failed(entry.reason);
  if (entry.trust.level !== source.trust.level || entry.trust.source_of_truth !== source.trust.source_of_truth) {
    yield stale("its trust changed");
  }

  const known = cataloguedAs(catalog, source);
  const indexed = known && digestOf(known.documents) === entry.digest ? known : undefined;
  if (source.reach === "local") {
    // Every file is hashed again: the catalog only helps to name what changed.
    const reading = await scanLocal(project, source.locator);
    if ("failure" in reading) return yield failed(reading.failure);
    if (digestOf(reading.documents) === entry.digest) return;
    const { added, changed, removed } = changesBetween(indexed?.documents, reading.documents);
    return yield stale(`${indexed ? someOf([...changed, ...added, ...removed]) : "its documents"} changed`);
  }

  if (sla && durationOf(sla) === undefined) {
    yield fault("knowledge_index.freshness_unknown", at("trust", "freshness_sla"), { id, sla });
  }
  if (isOverdue(source, entry.indexed_at, project.now())) yield stale(`its copy is older than ${sla}`);
  else if (known && !indexed) yield stale("it has been read again since, and differs");
  else if (!known || !hasCopies(project.root, known)) yield fault("knowledge_index.copy_missing", at(), values);
}
