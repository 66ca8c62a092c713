import type { Wait } from "@grimoire/base";
import { DomUtils, parseDocument } from "htmlparser2";
import { addressOf } from "./credentials.ts";
import { notInstalled, refusedCredentials, StoreFailure, WrongStore } from "./failure.ts";
import { type Reply, send, unexpected } from "./http.ts";
import { refusePlaintext } from "./tls.ts";

export interface Bucket {
  name: string;
  endpoint: string | undefined;
  region: string;
  /** Without them the bucket is read as a public one. */
  keys: { accessKeyId: string; secretAccessKey: string; sessionToken: string | undefined } | undefined;
  allowPlaintext: boolean | undefined;
  ca: Buffer | undefined;
  wait: Wait;
}

export interface StoredObject {
  key: string;
  size: number;
  etag: string;
}

const KEYS = "access.access_key_env and access.secret_key_env";
const encode = (text: string) =>
  encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

async function get({ name, endpoint, region, keys, allowPlaintext, ca, wait }: Bucket, path: string): Promise<Reply> {
  const server = addressOf(endpoint ?? `https://s3.${region}.amazonaws.com`, ["http", "https"], KEYS);
  const url = new URL(`${server.href.replace(/\/$/, "")}/${encode(name)}${path}`);
  if (keys) refusePlaintext(url, allowPlaintext);
  const signer = keys && (await import("aws4fetch").catch(notInstalled("aws4fetch")));
  const signed = signer && (await new signer.AwsV4Signer({ ...keys, url: url.href, service: "s3", region }).sign());
  return send(url, { headers: Object.fromEntries(signed?.headers ?? []), ca }, wait);
}

/** The objects under a prefix, a page at a time. */
export async function* objectsIn(bucket: Bucket, prefix: string): AsyncIterable<StoredObject[]> {
  const seen = new Set<string>();
  for (let token: string | undefined = ""; token !== undefined; ) {
    const from: string = token && `&continuation-token=${encode(token)}`;
    const reply = await get(bucket, `?list-type=2&prefix=${encode(prefix)}${from}`);
    if (reply.status !== 200) throw failureOf(reply);
    const [result] = DomUtils.getElementsByTagName("ListBucketResult", parseDocument(reply.text, { xmlMode: true }));
    if (!result) throw new WrongStore("The server does not answer as S3 does: check its endpoint.");
    const field = (name: string, parent = result) =>
      DomUtils.textContent(DomUtils.getElementsByTagName(name, parent.children, false));
    yield DomUtils.getElementsByTagName("Contents", result).map((entry) => ({
      key: field("Key", entry),
      size: Number(field("Size", entry)),
      etag: field("ETag", entry),
    }));
    seen.add(token);
    token = field("IsTruncated") === "true" ? field("NextContinuationToken") : undefined;
    if (token !== undefined && seen.has(token))
      throw new StoreFailure("The server gives the same page again and again.");
  }
}

/** Undefined for an object that has gone since it was listed, is archived, or has a name that no URL can reach. */
export async function objectText(bucket: Bucket, key: string): Promise<string | undefined> {
  const parts = key.split("/");
  if (parts.some((part) => part === "." || part === "..")) return undefined;
  const reply = await get(bucket, `/${parts.map(encode).join("/")}`);
  if (reply.status === 200) return reply.text;
  if (reply.status === 404 || reply.text.includes("InvalidObjectState")) return undefined;
  throw failureOf(reply);
}

function failureOf({ status, text }: Reply): StoreFailure {
  if (status === 301 || /AuthorizationHeaderMalformed|IllegalLocationConstraint/.test(text))
    return new StoreFailure("The bucket is in another region: set region.");
  if (text.includes("RequestTimeTooSkewed"))
    return new StoreFailure("This machine's clock is too far from the server's.");
  if (status === 401 || status === 403 || /ExpiredToken|InvalidToken/.test(text)) return refusedCredentials(KEYS);
  return text.includes("NoSuchBucket")
    ? new StoreFailure("The server has no bucket of that name.")
    : unexpected(status);
}
