import { failure, readText } from "@grimoire/base";

const MAX_BYTES = 128 * 1024 * 1024;

export function attestationText(file: string): string {
  const text = readText(".", file, MAX_BYTES);
  if (text !== undefined) return text;
  throw failure("invalid_attestation", `There is no file at ${file}.`, "Name the file that gate check --attest wrote.");
}

/** A short id is refused, since a commit that shares it can be made on purpose. */
export function fullCommitId(given: string, what: string): string {
  const id = given.trim().toLowerCase();
  if (/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(id)) return id;
  throw failure(
    "usage",
    `The ${what} "${given}" is not a full commit id.`,
    "Give all that git rev-parse prints for it.",
  );
}
