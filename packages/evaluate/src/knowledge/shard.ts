import { parseJson } from "@grimoire/standard/internal";
import MiniSearch, { type AsPlainObject, type Options } from "minisearch";
import { hashOf } from "./hash.ts";
import { passagesOf } from "./passages.ts";
import { termOf, wordsOf } from "./terms.ts";

/**
 * The index is cut into shards, so that memory does not grow with the corpus and one edit rebuilds one shard. A shard
 * is MiniSearch's own serialisation with one term a line: a query parses the lines of its terms alone, and joins them
 * into one small index, whose scores are those of an index that was never cut.
 */
export interface Shard {
  /** Each document's key, and how many passages it has, in the order of the ids. */
  documents: [key: string, passages: number][];
  /** By passage, the length of each field. */
  lengths: number[][];
  postings: AsPlainObject["index"];
}

export interface Indexable {
  key: string;
  path: string;
  text: string;
}

export interface Match {
  key: string;
  /** The passage's place in its document. */
  ordinal: number;
  score: number;
  terms: string[];
}

const FIELDS = ["heading", "text"];
const OPTIONS: Options = { fields: FIELDS, tokenize: wordsOf, processTerm: termOf };
const HEADING_BOOST = 2;

/** With `only`, other terms are left out, which is all that one query needs. */
export function buildShard(documents: Iterable<Indexable>, only?: ReadonlyMap<string, unknown>): Shard {
  const wanted = (word: string) => (only?.has(termOf(word) ?? "") ? termOf(word) : null);
  const index = new MiniSearch(only ? { ...OPTIONS, processTerm: wanted } : OPTIONS);
  const counts: Shard["documents"] = [];
  for (const { key, path, text } of documents) {
    const passages = passagesOf(text);
    const name = path.replace(/^.*\/(?=.)|\.\w+$/g, "");
    for (const passage of passages) {
      index.add({ id: index.documentCount, heading: `${name} ${passage.heading}`, text: passage.text });
    }
    counts.push([key, passages.length]);
  }
  const { fieldLength, index: postings } = index.toJSON();
  return { documents: counts, lengths: Object.values(fieldLength), postings };
}

/** The first line is the hash of the rest, so that a damaged shard is never taken for one without a term. */
export function serialiseShard({ postings, ...head }: Shard): string {
  const body = [head, ...postings].map((line) => `${JSON.stringify(line)}\n`).join("");
  return `${hashOf(body)}\n${body}`;
}

export function isIntact(text: string | undefined): text is string {
  const end = text?.indexOf("\n") ?? -1;
  return text !== undefined && end > 0 && text.slice(0, end) === hashOf(text.slice(end + 1));
}

/** The part of an intact shard that a query needs. */
export function parseShard(text: string, terms: Iterable<string>): Shard {
  const lineAfter = (start: number) => parseJson(text.slice(start + 1, text.indexOf("\n", start + 1)));
  const starts = Array.from(terms, (term) => text.indexOf(`\n[${JSON.stringify(term)},`));
  const postings = starts.filter((start) => start >= 0).map(lineAfter);
  return Object.assign({ postings }, lineAfter(text.indexOf("\n"))) as Shard;
}

/** Ranks the passages of the documents that are `current`, best first. The others count for nothing. */
export function rank(shards: Iterable<Shard>, terms: readonly string[], current: (key: string) => boolean): Match[] {
  const joined = new MiniSearch(OPTIONS).toJSON();
  const postings = new Map<string, AsPlainObject["index"][number][1]>();
  const passages: Pick<Match, "key" | "ordinal">[] = [];
  const totals = FIELDS.map(() => 0);

  for (const shard of shards) {
    const ids = shard.documents.flatMap(([key, count]) =>
      Array.from({ length: count }, (_, ordinal) => (current(key) ? passages.push({ key, ordinal }) - 1 : undefined)),
    );
    for (const [own, lengths] of shard.lengths.entries()) {
      if (ids[own] === undefined) continue;
      for (const [field, length] of lengths.entries()) totals[field] = (totals[field] ?? 0) + length;
    }
    for (const [term, fields] of shard.postings) {
      const merged = postings.get(term) ?? {};
      postings.set(term, merged);
      for (const [field, frequencies] of Object.entries(fields)) {
        const all = merged[field] ?? {};
        merged[field] = all;
        for (const [own, frequency] of Object.entries(frequencies)) {
          const id = ids[Number(own)];
          if (id === undefined) continue;
          all[id] = frequency;
          joined.documentIds[id] = id;
          joined.fieldLength[id] = shard.lengths[Number(own)] ?? [];
        }
      }
    }
  }

  const averageFieldLength = totals.map((total) => total / passages.length);
  const index = MiniSearch.loadJS(
    { ...joined, documentCount: passages.length, averageFieldLength, index: [...postings] },
    OPTIONS,
  );
  const asGiven = { tokenize: () => [...terms], processTerm: (term: string) => term };
  return index
    .search("", { ...asGiven, boost: { heading: HEADING_BOOST } })
    .flatMap(({ id, score, queryTerms }) => {
      const passage = passages[id];
      return passage ? { ...passage, score: Number(score.toFixed(3)), terms: queryTerms } : [];
    })
    .sort((a, b) => b.score - a.score || Number(a.key > b.key) - Number(a.key < b.key) || a.ordinal - b.ordinal);
}
