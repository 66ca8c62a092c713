import { pipeline, type Transform } from "node:stream";
import { createBrotliDecompress, createGunzip, createInflate, createInflateRaw } from "node:zlib";
import { codeOf, FetchFailure } from "../failure.ts";

export interface Body {
  bytes: Buffer;
  /** More came than `maxBytes`. */
  capped: boolean;
}

/** Each layer multiplies the work that a few bytes can ask for. */
const MOST_LAYERS = 2;
const DECODERS = new Map<string, (firstByte: number) => Transform>([
  ["gzip", () => createGunzip()],
  ["x-gzip", () => createGunzip()],
  ["br", () => createBrotliDecompress()],
  // Servers send both the zlib format, whose first byte names method 8, and bare deflate.
  ["deflate", (firstByte) => ((firstByte & 0x0f) === 8 ? createInflate() : createInflateRaw())],
]);

export function decompressed(wire: AsyncIterable<Buffer>, contentEncoding: string): AsyncIterable<Buffer> {
  const layers = contentEncoding
    .toLowerCase()
    .split(/[\s,]+/)
    .filter((layer) => layer && layer !== "identity");
  if (layers.length > MOST_LAYERS) throw badEncoding(`it is compressed ${layers.length} times over`);
  return layers.reduceRight<AsyncIterable<Buffer>>(decoded, wire);
}

/** Stops reading at the cap. */
export async function readBody(chunks: AsyncIterable<Buffer>, maxBytes: number): Promise<Body> {
  let bytes = Buffer.alloc(0);
  let size = 0;
  for await (const chunk of chunks) {
    // One growing buffer: a list of chunks would let a server spend far more memory than bytes.
    if (size + chunk.length > bytes.length)
      bytes = Buffer.concat([bytes], Math.min(maxBytes, 2 * (size + chunk.length)));
    chunk.copy(bytes, size);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  return { bytes: bytes.subarray(0, size), capped: size > maxBytes };
}

async function* decoded(encoded: AsyncIterable<Buffer>, layer: string): AsyncGenerator<Buffer> {
  const chunks = encoded[Symbol.asyncIterator]();
  const first = await chunks.next();
  if (first.done) return;
  const decoder = DECODERS.get(layer)?.(first.value[0] ?? 0);
  if (!decoder) throw badEncoding("its content encoding is not gzip, deflate or brotli");

  decoder.write(first.value);
  try {
    // The callback has nothing to do: a failure on either side ends the iteration with its error.
    yield* pipeline({ [Symbol.asyncIterator]: () => chunks }, decoder, () => {});
  } catch (error) {
    throw /^(?:Z_|ERR_(?:BROTLI|_ERROR))/.test(codeOf(error)) ? badEncoding(`it is not valid ${layer}`) : error;
  }
}

function badEncoding(why: string): FetchFailure {
  return new FetchFailure("fetch.bad_encoding", `The body cannot be read: ${why}.`, "Retry, or fetch another copy.");
}
