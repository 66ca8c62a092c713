import { shellWord } from "@grimoire/base";
import { declaredServers } from "@grimoire/mediation";
import type { KnowledgeSearch } from "@grimoire/standard";
import type { Project } from "@grimoire/standard/internal/project";
import type { KnowledgeCatalog } from "../generated/records.ts";
import type { DocumentRef } from "./documents.ts";
import { isOverdue } from "./freshness.ts";
import { listDocuments } from "./listing.ts";
import { type KnowledgeSource, needsConnect, whyUnreachable } from "./sources.ts";
import { cataloguedAs } from "./store.ts";

export type Gap = KnowledgeSearch["not_searched"][number];

/** The size of a copy only matters when its shard is lost, and it must be read again. */
const ASSUMED_COPY_BYTES = 50_000;

/** A document as it is now. A local one has its `hash` only if the catalog has seen this very file. */
export interface Member extends DocumentRef {
  size: number;
  tampering: boolean;
  stale: boolean;
}

/** Why nothing of a source may be used, whatever was indexed earlier. */
export function whyClosed(project: Project, source: KnowledgeSource): string | undefined {
  if (!source.enabled) return "It is disabled.";
  if (source.reach === "none") return whyUnreachable(source);
  if (source.type !== "mcp") return undefined;
  const server = declaredServers(project.yaml("tool_registry").data?.mcp_servers).get(source.server);
  if (!server) {
    const declare = `grimoire mcp declare ${shellWord(source.server)} --risk low --scopes read`;
    return `The tool registry does not declare the server "${source.server}": run ${declare}`;
  }
  return server.entry.out_of_scope ? `The tool registry puts the server "${source.server}" out of scope.` : undefined;
}

export const noCopyOf = (source: KnowledgeSource): string =>
  `There is no copy of it yet: run grimoire standard knowledge index${needsConnect(source) ? " --connect" : ""}.`;

/** The documents that these sources have now. It reads none of them, and uses no network. */
export async function corpusOf(project: Project, sources: readonly KnowledgeSource[], catalog: KnowledgeCatalog) {
  const members: Member[] = [];
  const gaps: Gap[] = [];
  for (const source of sources) {
    const leaveOut = (reason: string) => gaps.push({ source: source.id, reason });
    const closed = whyClosed(project, source);
    const known = cataloguedAs(catalog, source);

    if (closed !== undefined) leaveOut(closed);
    else if (source.reach === "local") {
      const listing = await listDocuments(project, source.locator);
      if ("failure" in listing) {
        leaveOut(listing.failure);
        continue;
      }
      if (listing.files.length === 0) leaveOut("It has no document that may be read.");
      const hashes = new Map(known?.documents.map(({ path, stamp, hash }) => [`${stamp} ${path}`, hash]));
      for (const { path, size, stamp } of listing.files) {
        members.push({ source, path, hash: hashes.get(`${stamp} ${path}`), size, tampering: false, stale: false });
      }
      for (const skipped of listing.skipped) gaps.push({ source: source.id, ...skipped });
    } else if (known) {
      const stale = isOverdue(source, known.indexed_at, project.now());
      for (const { path, hash, packed, tampering = false } of known.documents) {
        members.push({ source, path, hash, packed, size: ASSUMED_COPY_BYTES, tampering, stale });
      }
    } else leaveOut(noCopyOf(source));
  }
  return { members, gaps };
}
