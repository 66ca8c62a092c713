import { writeText } from "@grimoire/standard/internal/files";
import type { Project } from "@grimoire/standard/internal/project";
import { type DocumentRef, type Progress, readDocument } from "./documents.ts";
import { hashOf, hexOf } from "./hash.ts";
import { buildShard, type Indexable, isIntact, serialiseShard } from "./shard.ts";
import { isUntrusted } from "./sources.ts";
import { readStored, shardPath } from "./store.ts";

/** Raise it when passages or terms are cut differently: every shard is then built again. */
const FORMAT = 1;
/** A large corpus gets more, so that each is still built in little memory. */
const shardsFor = (documents: number): number => (documents > 20_000 ? 512 : 64);

/** Names one version of a document, as its source's trust lets it be read. */
export const keyOf = ({ source, path, hash = "" }: DocumentRef): string =>
  JSON.stringify([source.id, path, hexOf(hash).slice(0, 16), Number(isUntrusted(source)), FORMAT]);

/** Reads documents one at a time. One that cannot be read is handed to `onFailure`. */
export function* indexables(
  project: Project,
  documents: Iterable<DocumentRef>,
  onFailure?: (document: DocumentRef, reason: string) => void,
): Iterable<Indexable> {
  for (const document of documents) {
    const read = readDocument(project, document);
    if ("failure" in read) onFailure?.(document, read.failure);
    else yield { key: keyOf(document), path: document.path, text: read.text };
  }
}

/** Writes the shards that these documents need and the store lacks, and returns the names of all. */
export function writeShards(project: Project, documents: readonly DocumentRef[], progress: Progress): string[] {
  const groups: DocumentRef[][] = Array.from({ length: shardsFor(documents.length) }, () => []);
  for (const document of documents) groups[placeOf(document.path) % groups.length]?.push(document);

  let done = 0;
  return groups
    .filter((group) => group.length > 0)
    .map((group) => {
      const name = `${hexOf(hashOf(group.map(keyOf).join("\n"))).slice(0, 32)}.jsonl`;
      if (!isIntact(readStored(project.root, shardPath(name)))) {
        writeText(project.root, shardPath(name), serialiseShard(buildShard(indexables(project, group))));
      }
      done += group.length;
      progress(done, documents.length);
      return name;
    });
}

/** By path alone, so that a document stays in its shard whatever else comes and goes. */
const placeOf = (path: string): number => Number.parseInt(hexOf(hashOf(path)).slice(0, 4), 16);
