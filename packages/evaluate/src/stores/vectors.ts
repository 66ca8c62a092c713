// Their makers' clients need Node 22, and each needs one request here.
import { fieldsOf } from "@grimoire/base";
import { StoreFailure, WrongStore } from "./failure.ts";
import { askJson, type JsonServer, unexpected } from "./http.ts";

export interface Point {
  id: unknown;
  fields: unknown;
}

/** One page of a collection, without its vectors, and where the next one starts. */
type Pager = (
  server: JsonServer,
  collection: string,
  from: string | undefined,
) => Promise<{ points: Point[]; next: unknown }>;

const PAGE = 200;

const qdrant: Pager = async (server, collection, from) => {
  const offset = from === undefined ? "" : `,"offset":${/^\d+$/.test(from) ? from : JSON.stringify(from)}`;
  const body = `{"limit":${PAGE},"with_payload":true,"with_vector":false${offset}}`;
  const reply = await askJson(server, `collections/${encodeURIComponent(collection)}/points/scroll`, body);
  const { points, next_page_offset } = fieldsOf(answerOf(reply).result);
  return {
    points: listOf(points, "Qdrant").map(({ id, payload }) => ({ id, fields: payload })),
    next: next_page_offset,
  };
};

const weaviate: Pager = async (server, collection, from) => {
  const query = new URLSearchParams({ class: collection, limit: `${PAGE}`, ...(from && { after: from }) });
  const objects = listOf(answerOf(await askJson(server, `v1/objects?${query}`)).objects, "Weaviate");
  return { points: objects.map(({ id, properties }) => ({ id, fields: properties })), next: objects.at(-1)?.id };
};

function answerOf({ status, value }: { status: number; value: unknown }): Record<string, unknown> {
  if (status === 404) throw new StoreFailure("The server has no such collection: check collection and engine.");
  if (status !== 200) throw unexpected(status);
  return fieldsOf(value);
}

function listOf(value: unknown, engine: string): Record<string, unknown>[] {
  if (Array.isArray(value)) return value.map(fieldsOf);
  throw new WrongStore(`The server does not answer as ${engine} does: check engine and its locator.`);
}

/** The points of a collection, a page at a time. */
export async function* pointsIn(
  engine: "qdrant" | "weaviate",
  server: JsonServer,
  collection: string,
): AsyncIterable<Point[]> {
  const seen = new Set<string>();
  let from: string | undefined;
  do {
    const { points, next } = await { qdrant, weaviate }[engine](server, collection, from);
    yield points;
    from = next === undefined || next === null ? undefined : `${next}`;
    if (from !== undefined && seen.has(from)) throw new StoreFailure("The server gives the same page again and again.");
    seen.add(from ?? "");
  } while (from !== undefined);
}
