import { once } from "node:events";
import { type IncomingMessage, request as plainRequest } from "node:http";
import { request as secureRequest } from "node:https";
import { createUnzip } from "node:zlib";
import { errorCode, parseJson, type Wait } from "@grimoire/base";
import { addressOf } from "./credentials.ts";
import { refusedCredentials, StoreFailure, timedOut, unreachable } from "./failure.ts";
import { isTransient, retrying, waitAskedBy } from "./retry.ts";
import { refusePlaintext } from "./tls.ts";

const MOST_BYTES = 64 * 1024 * 1024;

interface Request {
  headers: Record<string, string>;
  /** With one it is a POST, which here only reads. */
  body?: string | undefined;
  /** The authorities to trust, in place of Node's. */
  ca?: Buffer | undefined;
}

export interface Reply {
  status: number;
  text: string;
  retryAfter: string | undefined;
}

/** Sends a request, again while the server is busy or hangs up. A redirect is not followed, so that credentials go nowhere else. */
export async function send(url: URL, request: Request, wait: Wait): Promise<Reply> {
  const outcome = await retrying(wait, () => sendOnce(url, request, wait), pauseAfter);
  if ("error" in outcome) throw unreachable(outcome.error);
  return outcome;
}

function pauseAfter(outcome: Reply | { error: unknown }): number | undefined {
  if ("error" in outcome)
    return /^(?:ECONNRESET|EPIPE|EAI_AGAIN)$/.test(errorCode(outcome.error) ?? "") ? 0 : undefined;
  const { status, text, retryAfter } = outcome;
  const isBusy = isTransient(status) || (status === 400 && text.includes("<Code>RequestTimeout<"));
  return isBusy ? waitAskedBy(retryAfter) : undefined;
}

// Not fetch, which cannot be given an authority.
async function sendOnce(url: URL, { headers, body, ca }: Request, wait: Wait): Promise<Reply | { error: unknown }> {
  const limit = AbortSignal.timeout(Math.ceil(wait.timeoutMs));
  const signal = wait.signal ? AbortSignal.any([limit, wait.signal]) : limit;
  const options = { method: body ? "POST" : "GET", headers: { "user-agent": "grimoire", ...headers }, ca, signal };
  try {
    const sent = (url.protocol === "https:" ? secureRequest : plainRequest)(url, options)
      .on("error", () => {})
      .end(body);
    const [response] = (await once(sent, "response")) as [IncomingMessage];
    const isPacked = /^(?:gzip|deflate)$/.test(response.headers["content-encoding"] ?? "");
    const chunks: Uint8Array[] = [];
    let bytes = 0;
    for await (const chunk of isPacked ? response.compose(createUnzip()) : response) {
      bytes += chunk.length;
      if (bytes > MOST_BYTES) throw new StoreFailure("One of its answers is larger than 64 MB.");
      chunks.push(chunk);
    }
    const text = new TextDecoder().decode(Buffer.concat(chunks));
    return { status: response.statusCode ?? 0, text, retryAfter: response.headers["retry-after"] };
  } catch (error) {
    return { error: limit.aborted ? timedOut(wait.timeoutMs) : error };
  }
}

export const unexpected = (status: number): StoreFailure =>
  new StoreFailure(
    `The server answered HTTP ${status}: ${status >= 500 || status === 429 ? "try again later" : "check its address"}.`,
  );

export interface JsonServer {
  address: string;
  headers: Record<string, string>;
  allowPlaintext: boolean | undefined;
  wait: Wait;
}

/** A GET, or with a body a POST, of a path below the server's address. `value` is undefined unless it answers with JSON. */
export async function askJson({ address, headers, allowPlaintext, wait }: JsonServer, path: string, body?: string) {
  const base = addressOf(address, ["http", "https"], "headers_from_env");
  const url = new URL(`${base.origin}${base.pathname.replace(/\/$/, "")}/${path}`);
  const json = { accept: "application/json", ...(body && { "content-type": "application/json" }) };
  if (Object.keys(headers).length > 0) refusePlaintext(url, allowPlaintext);
  const { status, text } = await send(url, { headers: { ...json, ...headers }, body }, wait);
  if (status === 401 || status === 403) throw refusedCredentials("headers_from_env");
  // Qdrant's ids have 64 bits, which a number would round.
  return { status, value: parseJson(text.replace(/("(?:id|next_page_offset)": ?)(\d{16,})(?=[\s,}])/g, '$1"$2"')) };
}
