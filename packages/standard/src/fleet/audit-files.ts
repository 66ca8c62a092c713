import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { attempt, fieldsOf, parseJson, readTextAsSaved, statusOf, UnreadableFile } from "@grimoire/base";
import type { Validator } from "../files/schema.ts";
import { validate } from "../generated/records/fleet-audit.validate.js";
import type { FleetAudit } from "../generated/records.ts";

const MAX_BYTES = 128 * 1024 * 1024;
const isAudit: Validator<FleetAudit> = validate;

/** The files that these paths stand for, each once, and the folders below them that have none. */
export function auditFiles(paths: readonly string[]): { files: string[]; empty: string[] } {
  const found = paths.map((path) => {
    const below = statusOf(path)?.isDirectory() ? search(path, true) : undefined;
    // A folder without any audit stays, to be reported.
    return below?.files.length ? below : { files: [path], empty: [] };
  });
  const distinct = (all: string[]) => [...new Map(all.map((path) => [resolve(path), path])).values()];
  return { files: distinct(found.flatMap(({ files }) => files)), empty: distinct(found.flatMap(({ empty }) => empty)) };
}

/** Each folder stands for a repository, or for several. The action's reports also hold attestations, and `sarif/`. */
function search(folder: string, isTop = false): { files: string[]; empty: string[] } {
  const names = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  const own = names.filter((entry) => !entry.isDirectory() && /(?<!\.intoto)\.json$/i.test(entry.name));
  const below = names
    .filter((entry) => entry.isDirectory() && entry.name !== "sarif" && entry.name !== ".git")
    .map(({ name }) => search(join(folder, name)));
  const files = [...own.map(({ name }) => join(folder, name)), ...below.flatMap(({ files }) => files)];
  if (files.length === 0) return { files, empty: [folder] };
  return { files, empty: own.length > 0 && !isTop ? [] : below.flatMap(({ empty }) => empty) };
}

/** The audit in a file, or why there is none. */
export function readAudit(file: string): FleetAudit | string {
  const text = attempt(() => readTextAsSaved(".", file, MAX_BYTES));
  if (text instanceof UnreadableFile) return text.reason;
  if (text === undefined)
    return statusOf(file)?.isDirectory() ? "The folder has no .json file." : "There is no such file.";
  const value = parseJson(text);
  return value === undefined ? whyNotJson(text.trim()) : auditIn(value);
}

/** The audit that a value is, or why it is none. */
export function auditIn(value: unknown): FleetAudit | string {
  if (isAudit(value)) return value;
  const { schema, error } = fieldsOf(value);
  const { message } = fieldsOf(error);
  if (typeof message === "string") return `The audit could not be made: ${message}`;
  if (schema !== "grimoire.standard-audit/v1") {
    return `It is ${typeof schema === "string" ? `${schema}, ` : ""}not what grimoire standard audit --json prints.`;
  }
  const [fault] = isAudit.errors ?? [];
  return `The audit is damaged at ${[fault?.instancePath, fault?.params.missingProperty].filter(Boolean).join("/")}.`;
}

function whyNotJson(text: string): string {
  if (!text) return "The file is empty.";
  if (text.startsWith("{")) return "Its JSON is cut short, or followed by other text.";
  return "It does not start as JSON. Write it with: grimoire standard audit --file audit.json";
}
