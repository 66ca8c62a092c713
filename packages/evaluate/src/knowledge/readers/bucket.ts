import { type Bucket, objectsIn, objectText, type StoredObject } from "../../stores/bucket.ts";
import { secretOf } from "../../stores/credentials.ts";
import { StoreFailure } from "../../stores/failure.ts";
import { pemAt } from "../../stores/tls.ts";
import { isDocument, isSecretsFile, MAX_DOCUMENT_BYTES, SECRETS_FILE, TOO_LARGE } from "../admission.ts";
import type { Reading } from "../documents.ts";
import { keepCopy, type Reader, type SourceRequest, safeName } from "./reader.ts";
import { MOST_RECORDS } from "./records.ts";

const AT_ONCE = 8;

/** The documents under a bucket's prefix. One whose ETag is unchanged is not downloaded again. */
export const readBucket: Reader = async (request) => {
  const { project, source, earlier, progress, keepOnFailure } = request;
  const [, name = "", prefix = ""] = /^s3:\/\/([^/]+)\/?(.*)$/s.exec(source.locator) ?? [];
  const bucket = bucketOf(name, request);
  const known = new Map(earlier?.documents.map((document) => [document.path, document]));

  async function read({ key, size, etag }: StoredObject) {
    const path = safeName(key, project);
    if (isSecretsFile(key)) return { path, reason: SECRETS_FILE };
    if (size > MAX_DOCUMENT_BYTES) return { path, reason: TOO_LARGE };
    const before = known.get(path);
    if (etag && before?.version === etag) return before;
    const text = await objectText(bucket, key);
    if (text === undefined) return { path, reason: "It is listed, and cannot be downloaded." };
    return text.includes("\0")
      ? { path, reason: "It is not text." }
      : { ...keepCopy(project, key, text), version: etag };
  }

  const reading: Reading = { documents: [], skipped: [] };
  keepOnFailure(() => reading.documents);
  let listed = 0;
  for await (const page of objectsIn(bucket, prefix)) {
    listed += page.length;
    if (listed > MOST_RECORDS) return { failure: `It has more than ${MOST_RECORDS} objects: give a longer prefix.` };
    const wanted = page.filter(({ key }) => isDocument(key, prefix));
    while (wanted.length > 0) {
      const outcomes = await Promise.allSettled(wanted.splice(0, AT_ONCE).map(read));
      for (const one of outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? outcome.value : []))) {
        if ("reason" in one) reading.skipped.push(one);
        else progress(reading.documents.push(one), 0);
      }
      for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
    }
  }
  return reading;
};

function bucketOf(name: string, { project: { root, env }, source, wait }: SourceRequest): Bucket {
  const { selection, secrets, allowPlaintext } = source;
  const [accessKeyId, secretAccessKey, sessionToken] = (
    ["access_key_env", "secret_key_env", "session_token_env"] as const
  ).map((key) => secretOf(env, `access.${key}`, secrets[key]));
  if (!accessKeyId !== !secretAccessKey)
    throw new StoreFailure("It needs both access.access_key_env and access.secret_key_env.");
  const { endpoint, region = "us-east-1" } = selection;
  if (!/^[\w-]+$/.test(region)) throw new StoreFailure("Its region must be a name such as eu-west-3.");
  const keys = accessKeyId && secretAccessKey ? { accessKeyId, secretAccessKey, sessionToken } : undefined;
  return { name, endpoint, region, keys, allowPlaintext, ca: pemAt(root, "AWS_CA_BUNDLE", env.AWS_CA_BUNDLE), wait };
}
