import { failure, scrubber } from "@grimoire/base";
import type { KnowledgeSearch, ProjectOptions } from "@grimoire/standard";
import { openProject } from "@grimoire/standard/internal/project";
import { redactor } from "@grimoire/standard/internal/secrets";
import { contractOf } from "./contract.ts";
import { provenanceOf, quote } from "./quote.ts";
import { retrieve } from "./retrieve.ts";
import { sourcesNamed } from "./sources.ts";
import { queryTerms } from "./terms.ts";

export interface SearchOptions extends ProjectOptions {
  query: string;
  /** The ids of the sources to search. Default: all that are enabled. */
  sources?: readonly string[] | undefined;
  /** The most results, one a document. Default: 10. */
  limit?: number | undefined;
}

const EFFORT = { documents: 2000, bytes: 12_000_000 };

export async function search({ query, sources: ids, limit = 10, ...options }: SearchOptions): Promise<KnowledgeSearch> {
  if (!Number.isInteger(limit) || limit < 1) {
    throw failure("usage", "The limit must be a whole number above 0.", "Give a limit such as 10.");
  }
  if (typeof query !== "string" || queryTerms(query).size === 0) {
    throw failure("usage", "The query has no word to search for.", "Give a word that is less common.");
  }
  const project = openProject(options);
  const sources = sourcesNamed(project, ids).filter(({ enabled }) => enabled || ids?.length);
  const { hits, gaps, searched } = await retrieve(project, sources, query, EFFORT);
  const { peek } = redactor(contractOf(project).forbidden, scrubber(project));

  const results = new Map<object, KnowledgeSearch["results"][number]>();
  for (const { member, score, matched, open } of hits) {
    if (results.size >= limit) break;
    const opened = results.has(member) ? undefined : open();
    if (!opened) continue;
    const { line, end_line, text } = opened.passage;
    results.set(member, {
      source: member.source.id,
      path: member.path,
      line,
      end_line,
      score,
      excerpt: quote(member, peek(text, member.source.forbiddenClasses)),
      matched,
      ...provenanceOf(member, opened.document),
    });
  }
  return { query, results: [...results.values()], documents: searched, not_searched: gaps };
}
