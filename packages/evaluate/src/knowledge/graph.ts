import { shareable } from "@grimoire/base";
import type { KnowledgeGraph, TaskOptions } from "@grimoire/standard";
import { toYaml, writeText } from "@grimoire/standard/internal/files";
import { recordEvent } from "@grimoire/standard/internal/journals";
import { openProject, type Project } from "@grimoire/standard/internal/project";
import { findTask } from "@grimoire/standard/internal/tasks";
import { noCopyOf, whyClosed } from "./corpus.ts";
import { scanLocal } from "./documents.ts";
import { headerOf } from "./header.ts";
import type { Failure } from "./listing.ts";
import { knowledgePaths } from "./manifest.ts";
import { toMermaid } from "./mermaid.ts";
import { normativeArtifacts, patternsOf } from "./normative.ts";
import { linkResolver, type Page } from "./resolve.ts";
import { type KnowledgeSource, sourcesNamed } from "./sources.ts";
import { type CatalogDocument, type CatalogSource, cataloguedAs, readCatalog } from "./store.ts";

export interface GraphOptions extends TaskOptions {
  /** The ids of the sources to draw. Default: all. */
  sources?: readonly string[] | undefined;
}

type Graph = KnowledgeGraph["data"];
type Node = Graph["nodes"][number];
type Edge = Graph["edges"][number];

export async function writeGraph({ sources: ids = [], ...options }: GraphOptions): Promise<KnowledgeGraph> {
  const project = openProject(options);
  const task = findTask(project, options.taskId);
  const { nodes, edges, ...remarks } = await graphOf(project, sourcesNamed(project, ids));
  const data: Graph = {
    ...headerOf("knowledge-graph", project, task.id),
    generated_at: project.now().toISOString(),
    source_filter: [...ids],
    ...shareable(project, remarks),
    nodes,
    edges,
  };

  const { graph: path, mermaid: mermaid_path } = knowledgePaths(task.id);
  const mermaid = toMermaid(data);
  writeText(project.root, path, serialise(data));
  writeText(project.root, mermaid_path, mermaid);
  recordEvent(project, "knowledge.graph_built", task.id, { path, nodes: nodes.length, edges: edges.length });
  return { path, data, mermaid_path, mermaid };
}

async function graphOf(project: Project, sources: readonly KnowledgeSource[]) {
  const nodes = new Map<string, Node>();
  const edges = new Map<string, Edge>();
  const node = (added: Node) => {
    if (!nodes.has(added.id)) nodes.set(added.id, added);
    return added.id;
  };
  const edge = (from: string, type: Edge["type"], to: string) =>
    edges.set(`${from}\0${type}\0${to}`, { from, to, type });

  for (const path of normativeArtifacts(project, "compliance_score", "knowledge_source_registry")) {
    node({ id: `artifact:${path}`, type: "normative_artifact", path });
  }
  const registry = `artifact:${project.yaml("knowledge_source_registry").path}`;
  const catalog = readCatalog(project.root);
  const pages: (Page & CatalogDocument)[] = [];
  const skipped_sources: Graph["skipped_sources"] = [];

  for (const source of sources) {
    const reading = await documentsOf(project, source, cataloguedAs(catalog, source));
    if ("failure" in reading) {
      skipped_sources.push({ id: source.id, reason: reading.failure });
      continue;
    }
    const group = node({ id: `source:${source.id}`, type: "knowledge_source", source_id: source.id });
    if (nodes.has(registry)) edge(group, "declared_by", registry);
    for (const document of reading.documents) {
      const { path, hash } = document;
      const id = node({
        id: `knowledge:${source.id}:${path}`,
        type: "knowledge_document",
        source_id: source.id,
        path,
        hash,
      });
      edge(id, "belongs_to", group);
      if (nodes.has(registry)) edge(id, "declared_by", registry);
      pages.push({ ...document, id, source });
    }
  }

  const resolve = linkResolver(project.root, pages);
  const broken_links: Graph["broken_links"] = [];
  for (const page of pages) {
    for (const target of page.links) {
      const found = resolve(page, target);
      if (found === "broken") broken_links.push({ from: page.id, target });
      else if (found && found.id !== page.id) edge(page.id, "links_to", found.id);
    }
  }

  for (const { id, category, maturity, source_normative, check_refs } of patternsOf(project)) {
    const pattern = node({ id: `pattern:${id}`, type: "pattern", category, maturity });
    if (source_normative) edge(pattern, "derived_from", node({ id: source_normative, type: "norm" }));
    for (const check of check_refs) edge(pattern, "satisfies_check", node({ id: `check:${check}`, type: "check" }));
  }
  return { skipped_sources, broken_links, nodes: [...nodes.values()], edges: [...edges.values()] };
}

/** A local source as it is now; an outside one as it was last indexed. */
async function documentsOf(
  project: Project,
  source: KnowledgeSource,
  known: CatalogSource | undefined,
): Promise<{ documents: CatalogDocument[] } | Failure> {
  const closed = whyClosed(project, source);
  if (closed !== undefined) return { failure: closed };
  if (source.reach === "local") return scanLocal(project, source.locator, known?.documents);
  return known ?? { failure: noCopyOf(source) };
}

/** One node or edge a line, as JSON, which is YAML too: diffs stay readable, and a large graph stays cheap to write. */
function serialise({ nodes, edges, ...head }: Graph): string {
  const list = (items: readonly object[]) => items.map((item) => `\n  - ${JSON.stringify(item)}`).join("") || " []";
  return `${toYaml(head)}nodes:${list(nodes)}\nedges:${list(edges)}\n`;
}
