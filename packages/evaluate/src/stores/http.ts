import { parseJson, type Wait } from "@grimoire/base";
import { addressOf } from "./credentials.ts";
import { refusedCredentials, StoreFailure, timedOut, unreachable } from "./failure.ts";

const MOST_BYTES = 64 * 1024 * 1024;

export interface Reply {
  status: number;
  text: string;
}

/** One request. A redirect is not followed, so that credentials go nowhere else. */
export async function send(url: URL, init: RequestInit, wait: Wait): Promise<Reply> {
  const limit = AbortSignal.timeout(Math.ceil(wait.timeoutMs));
  const signal = wait.signal ? AbortSignal.any([limit, wait.signal]) : limit;
  try {
    const response = await fetch(url, { ...init, redirect: "manual", signal });
    const chunks: Uint8Array[] = [];
    let bytes = 0;
    for await (const chunk of response.body ?? []) {
      bytes += chunk.length;
      if (bytes > MOST_BYTES) throw new StoreFailure("One of its answers is larger than 64 MB.");
      chunks.push(chunk);
    }
    return { status: response.status, text: new TextDecoder().decode(Buffer.concat(chunks)) };
  } catch (error) {
    throw limit.aborted ? timedOut(wait.timeoutMs) : unreachable(error);
  }
}

export const unexpected = (status: number): StoreFailure =>
  new StoreFailure(
    `The server answered HTTP ${status}: ${status >= 500 || status === 429 ? "try again later" : "check its address"}.`,
  );

export interface JsonServer {
  address: string;
  headers: Record<string, string>;
  wait: Wait;
}

/** A GET, or with a body a POST, of a path below the server's address. `value` is undefined unless it answers with JSON. */
export async function askJson({ address, headers, wait }: JsonServer, path: string, body?: string) {
  const base = addressOf(address, ["http", "https"], "headers_from_env");
  const url = new URL(`${base.origin}${base.pathname.replace(/\/$/, "")}/${path}`);
  const json = { accept: "application/json", ...(body && { "content-type": "application/json" }) };
  const init = { method: body ? "POST" : "GET", headers: { ...json, ...headers }, body };
  const { status, text } = await send(url, init, wait);
  if (status === 401 || status === 403) throw refusedCredentials("headers_from_env");
  // Qdrant's ids have 64 bits, which a number would round.
  return { status, value: parseJson(text.replace(/("(?:id|next_page_offset)": ?)(\d{16,})(?=[\s,}])/g, '$1"$2"')) };
}
