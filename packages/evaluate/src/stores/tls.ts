import { readFileSync } from "node:fs";
import { isIPv4 } from "node:net";
import { resolve } from "node:path";
import { StoreFailure } from "./failure.ts";

export const hostOf = (url: URL): string => decodeURIComponent(url.hostname).replace(/^\[|\]$/g, "");

/** Whether what is sent there stays on this machine: loopback, or the folder of a socket. */
export function isLocal(url: URL): boolean {
  const host = hostOf(url).toLowerCase();
  return host === "localhost" || host === "::1" || host.startsWith("/") || (isIPv4(host) && host.startsWith("127."));
}

/** To be called before a credential is sent. `isAllowed` is the entry's `allow_plaintext`. */
export function refusePlaintext(url: URL, isAllowed: boolean | undefined): void {
  const secure = { "http:": "https", "redis:": "rediss" }[url.protocol];
  if (!secure || isAllowed || isLocal(url)) return;
  throw new StoreFailure(
    `Its credentials would cross the network in the clear: use ${secure}://, or set allow_plaintext: true beside them.`,
  );
}

/** A certificate or a key, from the file that `setting` names. */
export function pemAt(root: string, setting: string, path: string | null | undefined): Buffer | undefined {
  try {
    return path ? readFileSync(resolve(root, path)) : undefined;
  } catch {
    throw new StoreFailure(`The file that ${setting} names cannot be read.`);
  }
}
