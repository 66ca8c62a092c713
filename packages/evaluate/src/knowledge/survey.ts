import { isFile } from "@grimoire/base";
import type { Project } from "@grimoire/standard/internal/project";
import type { IndexedSource } from "../generated/records.ts";
import { StoreFailure } from "../stores/failure.ts";
import { noCopyOf, whyClosed } from "./corpus.ts";
import { type Progress, scanLocal } from "./documents.ts";
import { digestOf } from "./hash.ts";
import type { Reader, SourceRequest } from "./readers/reader.ts";
import { type KnowledgeSource, needsConnect } from "./sources.ts";
import { type CatalogDocument, type CatalogSource, copiesOf, originOf, selectionOf } from "./store.ts";

export interface Access extends Pick<SourceRequest, "allowHosts" | "wait"> {
  connect: boolean;
}

/** One source after indexing: what the manifest says of it, and what the catalog keeps. */
export interface Survey {
  source: KnowledgeSource;
  entry: IndexedSource;
  held: CatalogSource | undefined;
}

const MOST_SKIPPED_NAMED = 20;

/** Each is loaded only for a project that has such a source. */
async function readerOf(type: string): Promise<Reader> {
  if (type === "mcp") return (await import("./readers/mcp.ts")).readServer;
  if (type === "git_repository") return (await import("./readers/git.ts")).readRepository;
  if (type === "database") return (await import("./readers/database.ts")).readDatabase;
  if (type === "object_storage") return (await import("./readers/bucket.ts")).readBucket;
  if (type === "vector_store") return (await import("./readers/vectors.ts")).readCollection;
  return (await import("./readers/web.ts")).readWeb;
}

async function readOutside(request: SourceRequest): ReturnType<Reader> {
  const { project, source } = request;
  try {
    const read = await readerOf(source.type);
    return await read({ ...request, project: { ...project, env: withSecretsOf(source, project.env) } });
  } catch (error) {
    if (error instanceof StoreFailure) return { failure: error.message };
    throw error;
  } finally {
    // A reader that was stopped reports a failure of its source, which it is not.
    project.signal?.throwIfAborted();
  }
}

/** A server may repeat what it was sent. Under a name that says what it is, a secret is masked even if it looks harmless. */
function withSecretsOf({ secrets }: KnowledgeSource, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const { headers_from_env = {}, ...others } = secrets;
  const values = [...Object.values(headers_from_env), ...Object.values(others)].flatMap(
    (name) => env[name ?? ""]?.trim() || [],
  );
  const bare = values.map((value) => value.replace(/^\w+ /, ""));
  return { ...env, ...Object.fromEntries(bare.map((value, index) => [`GRIMOIRE_SECRET_${index}`, value])) };
}

export const hasCopies = (root: string, source: CatalogSource): boolean =>
  [...copiesOf(source)].every((path) => isFile(root, path));

/** A copy with the documents of a reading that failed on the way. It keeps its date, since the rest is no newer. */
function withProgress(copy: CatalogSource, read: readonly CatalogDocument[]): CatalogSource {
  const byPath = new Map([...copy.documents, ...read].map((document) => [document.path, document]));
  return { ...copy, documents: [...byPath.values()] };
}

/** Reads one source. An outside one that is not read this time keeps its earlier copy. */
export async function survey(
  project: Project,
  source: KnowledgeSource,
  known: CatalogSource | undefined,
  { connect, ...access }: Access,
  progress: Progress,
): Promise<Survey> {
  const { id, type, locator, enabled, trust, reach } = source;
  const outcome = (status: IndexedSource["status"], held: CatalogSource | undefined, more: Partial<IndexedSource>) => {
    const content = held && {
      digest: digestOf(held.documents),
      indexed_at: held.indexed_at,
      ...(held.revision && { revision: held.revision }),
    };
    const documents = held?.documents.length ?? 0;
    const selection = selectionOf(source);
    const declared = { id, type, locator, ...(selection && { selection }), enabled, trust };
    return { source, held, entry: { ...declared, status, documents, ...content, ...more } };
  };

  const closed = whyClosed(project, source);
  if (closed !== undefined) return outcome(enabled ? "not_indexed" : "disabled", undefined, { reason: closed });
  const earlier = reach === "outside" && known && hasCopies(project.root, known) ? known : undefined;
  if (needsConnect(source) && !connect) {
    if (earlier?.partial) return outcome("failed", earlier, { reason: "It was read only in part: --connect goes on." });
    return earlier
      ? outcome("indexed", earlier, { reason: "The earlier copy was kept: --connect reads it again." })
      : outcome("not_indexed", undefined, { reason: noCopyOf(source) });
  }

  let readSoFar = (): CatalogDocument[] => [];
  const keepOnFailure = (documents: typeof readSoFar) => {
    readSoFar = documents;
  };
  const made = { id, origin: originOf(source), indexed_at: project.now().toISOString() };
  const reading =
    reach === "local"
      ? await scanLocal(project, locator, known?.documents, progress)
      : await readOutside({ project, source, earlier, progress, keepOnFailure, ...access });
  if ("failure" in reading) {
    const kept = withProgress(earlier ?? { ...made, partial: true, documents: [] }, readSoFar());
    return outcome("failed", earlier || kept.documents.length > 0 ? kept : undefined, { reason: reading.failure });
  }

  const { skipped, ...read } = reading;
  return outcome(
    "indexed",
    { ...made, ...read },
    {
      ...(read.documents.length === 0 && { reason: "It has no document that may be read." }),
      ...(skipped.length > 0 && { skipped_count: skipped.length, skipped: skipped.slice(0, MOST_SKIPPED_NAMED) }),
    },
  );
}
