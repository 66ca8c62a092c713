import { createHash } from "node:crypto";
import { posix } from "node:path";
import { groupBy } from "@grimoire/base";
import type { Log, ReportingDescriptor, Result } from "sarif";
import { isCheckId } from "../findings/catalogue.ts";
import { explainCheck } from "../findings/explain.ts";
import { showable } from "./text.ts";
import type { Entry, ReportView } from "./view.ts";

/** GitHub keeps this many of a run's results, and rejects a file with five times more. */
const MAX_RESULTS = 5000;
const LEVELS = { error: "error", warning: "warning", info: "note" } as const;

/** SARIF 2.1.0 with all that GitHub requires. It ignores suppressions, so waived findings are left out. */
export function toSarif({ command, scope, entries, projects, account }: ReportView): string {
  const open = entries.filter(({ waived }) => !waived);
  const kept = open.slice(0, MAX_RESULTS);
  const cut = { text: `Only the ${MAX_RESULTS} most severe of ${open.length} findings are listed.` };
  const results = [...groupBy(kept, identityOf)].flatMap(([identity, twins]) =>
    twins.map((entry, index) => resultOf(entry, `${identity}:${index + 1}`)),
  );
  const log: Log = {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: {
          driver: {
            name: "grimoire",
            rules: [...groupBy(kept, ({ id }) => id).values()].map(([first]) => ruleOf(first)),
          },
        },
        automationDetails: {
          id: `${posix.join("grimoire", command.replace(" ", "-"), scope)}/`,
          ...(account && { description: { text: literal(`${account.verdict.toUpperCase()}: ${account.summary}`) } }),
        },
        invocations: [
          {
            executionSuccessful: projects.every(({ error }) => !error),
            toolExecutionNotifications: open.length > kept.length ? [{ level: "warning", message: cut }] : [],
          },
        ],
        results,
      },
    ],
  };
  return `${JSON.stringify(log, null, 2)}\n`;
}

/** Without the line, so that an alert survives an edit above it. */
const identityOf = ({ id, path, message }: Entry): string =>
  createHash("sha256").update(`${id}\0${path}\0${message}`).digest("hex").slice(0, 16);

/** In a SARIF message, brackets make a link and braces a placeholder. */
const literal = (text: string): string =>
  showable(text)
    .replace(/[\\[\]]/g, "\\$&")
    .replace(/[{}]/g, "$&$&");

function resultOf({ id, severity, message, remedy, anchor: { path, line } }: Entry, fingerprint: string): Result {
  return {
    ruleId: id,
    level: LEVELS[severity],
    message: { text: literal(`${message}\nRemedy: ${remedy}`) },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: showable(path).split("/").map(encodeURIComponent).join("/") },
          region: { startLine: line, startColumn: 1, endLine: line, endColumn: 2 },
        },
      },
    ],
    // primaryLocationLineHash is left to GitHub's upload, which computes it and warns of any other value.
    partialFingerprints: { "grimoireFinding/v1": fingerprint },
  };
}

function ruleOf(entry: Entry): ReportingDescriptor {
  const { id } = entry;
  if (!isCheckId(id) && entry.explanation === undefined) {
    const text = "Grimoire could not judge this project.";
    return { id, shortDescription: { text }, fullDescription: { text }, help: { text: "The alert gives the remedy." } };
  }
  const { explanation, severity, remedy, dimension } = explainCheck(id, { checks: [{ explanation: "", ...entry }] });
  return {
    id,
    shortDescription: { text: explanation.replace(/(?<=\.) [A-Z].*/s, "") },
    fullDescription: { text: explanation },
    help: { text: `${explanation}\nSeverity: ${severity}.\nRemedy: ${remedy}` },
    properties: { tags: [dimension] },
  };
}
