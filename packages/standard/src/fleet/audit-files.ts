import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { attempt, fieldsOf, parseJson, readTextAsSaved, statusOf, UnreadableFile } from "@grimoire/base";
import type { Validator } from "../files/schema.ts";
import { validate } from "../generated/records/fleet-audit.validate.js";
import type { FleetAudit } from "../generated/records.ts";

const MAX_BYTES = 128 * 1024 * 1024;
const isAudit: Validator<FleetAudit> = validate;

/** The files that these paths stand for, each once. A folder without any audit stays, to be reported. */
export function auditFiles(paths: readonly string[]): string[] {
  const files = paths.flatMap((path) => {
    const below = statusOf(path)?.isDirectory() ? jsonBelow(path) : [];
    return below.length > 0 ? below.sort() : path;
  });
  return [...new Map(files.map((file) => [resolve(file), file])).values()];
}

/** The action's reports may hold attestations too. */
const jsonBelow = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? jsonBelow(path) : /(?<!\.intoto)\.json$/i.test(path) ? path : [];
  });

/** The audit in a file, or why there is none. */
export function readAudit(file: string): FleetAudit | string {
  const text = attempt(() => readTextAsSaved(".", file, MAX_BYTES));
  if (text instanceof UnreadableFile) return text.reason;
  if (text === undefined)
    return statusOf(file)?.isDirectory() ? "The folder has no .json file." : "There is no such file.";
  const value = parseJson(text);
  if (isAudit(value)) return value;
  if (value === undefined) return whyNotJson(text.trim());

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
