import { parseJson } from "@grimoire/base";
import MiniSearch, { type AsPlainObject } from "minisearch";
import { hashOf } from "./hash.ts";
import { passagesOf } from "./passages.ts";
import { termOf, wordsOf } from "./terms.ts";

/**
 * The index is cut into shards, so that memory does not grow with the corpus and one edit rebuilds one shard. A shard
 * only counts words, one term a line. A query parses the lines of its own terms and loads them into one small MiniSearch
 * index, which scores as one that held everything would.
 */
export interface Shard {
  /** Each document's key, and how many passages it has. Passages are numbered in this order. */
  documents: [key: string, passages: number][];
  /** By passage, the length of each field. */
  lengths: number[][];
  postings: Iterable<[term: string, occurrences: Occurrence[]]>;
}

type Occurrence = [passage: number, field: number, count: number];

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
const OPTIONS = { fields: FIELDS };
const HEADING_BOOST = 2;

/** With `only`, other terms are left out, which is all that one query needs. */
export function buildShard(documents: Iterable<Indexable>, only?: ReadonlyMap<string, unknown>): Shard {
  const shard: Omit<Shard, "postings"> = { documents: [], lengths: [] };
  // Each term's occurrences end to end: an array for each would take four times the memory.
  const postings = new Map<string, number[]>();

  /** Returns the field's length as MiniSearch means it: its distinct words. */
  function add(text: string, field: number): number {
    const passage = shard.lengths.length;
    const words = wordsOf(text);
    for (const term of words.map(termOf)) {
      if (term === null || (only && !only.has(term))) continue;
      const occurrences = postings.get(term);
      if (!occurrences) postings.set(term, [passage, field, 1]);
      else if (occurrences.at(-3) === passage && occurrences.at(-2) === field)
        occurrences.push((occurrences.pop() ?? 0) + 1);
      else occurrences.push(passage, field, 1);
    }
    return new Set(words).size;
  }

  for (const { key, path, text } of documents) {
    const passages = passagesOf(text);
    const name = path.replace(/^.*\/(?=.)|\.\w+$/g, "");
    for (const passage of passages) shard.lengths.push([`${name} ${passage.heading}`, passage.text].map(add));
    shard.documents.push([key, passages.length]);
  }
  return { ...shard, postings: { [Symbol.iterator]: () => inThrees(postings) } };
}

function* inThrees(postings: ReadonlyMap<string, number[]>): Iterator<[string, Occurrence[]]> {
  for (const [term, flat] of postings) {
    const occurrences: Occurrence[] = [];
    for (let at = 0; at < flat.length; at += 3) occurrences.push([flat[at] ?? 0, flat[at + 1] ?? 0, flat[at + 2] ?? 0]);
    yield [term, occurrences];
  }
}

/** The first line is the hash of the rest, so that a damaged shard is never taken for one without a term. */
export function serialiseShard({ postings, ...head }: Shard): string {
  const body = [JSON.stringify(head), ...Array.from(postings, (line) => JSON.stringify(line)), ""].join("\n");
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
  return { ...(lineAfter(text.indexOf("\n")) as Shard), postings: postings as Shard["postings"] };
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
    for (const [term, occurrences] of shard.postings) {
      const byField = postings.get(term) ?? {};
      postings.set(term, byField);
      for (const [own, field, count] of occurrences) {
        const id = ids[own];
        if (id === undefined) continue;
        byField[field] ??= {};
        byField[field][id] = count;
        joined.documentIds[id] = id;
        joined.fieldLength[id] = shard.lengths[own] ?? [];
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
