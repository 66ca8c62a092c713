import { createHash } from "node:crypto";
import { attempt, fieldsOf, parseJson, readText } from "@grimoire/base";
import { PATHS } from "../files/layout.ts";
import { looseDigest } from "../files/storage.ts";
import { writeJson } from "../files/write.ts";

/** As earlier releases and the Python kit record it. */
const digestOf = (text: string): string => createHash("sha256").update(text).digest("hex");

type Digests = Record<string, unknown>;

/** `pending` has the digests of files that were about to be written. Only an interrupted command leaves any. */
function recordedDigests(root: string): Record<"artifacts" | "pending", Digests> {
  const text = attempt(() => readText(root, PATHS.generation));
  const { artifacts, pending } = fieldsOf(typeof text === "string" ? parseJson(text) : undefined);
  return { artifacts: fieldsOf(artifacts), pending: fieldsOf(pending) };
}

function hasDigest(root: string, path: string, recorded: unknown): boolean {
  const text = attempt(() => readText(root, path));
  return typeof text === "string" && [digestOf, looseDigest].some((digest) => recorded === digest(text));
}

/** Whether a file still says what was generated. A file that is not on record belongs to the project. */
export const isUnedited = (root: string, path: string): boolean =>
  Object.values(recordedDigests(root)).some((digests) => path in digests && hasDigest(root, path, digests[path]));

/** Notes what `write` generates at each path, so that no file is taken for edited wherever it stops. The caller holds the lock. */
export function recordGeneration(root: string, generated: ReadonlyMap<string, string>, write: () => void): void {
  const { artifacts, pending } = recordedDigests(root);
  const arrived = Object.entries(pending).filter(([path, digest]) => hasDigest(root, path, digest));
  const before = { ...artifacts, ...Object.fromEntries(arrived) };
  const digests = Object.fromEntries([...generated].map(([path, text]) => [path, looseDigest(text)]));
  if (generated.size > 0) writeRecord(root, before, digests);
  write();
  if (generated.size + Object.keys(pending).length > 0) writeRecord(root, { ...before, ...digests });
}

function writeRecord(root: string, artifacts: Digests, pending?: Digests): void {
  writeJson(root, PATHS.generation, {
    schema: "grimoire-standard-generation/v1",
    artifacts: Object.fromEntries(Object.entries(artifacts).sort(([a], [b]) => (a < b ? -1 : 1))),
    pending,
  });
}
