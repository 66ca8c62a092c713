// Why a change does what the gate would refuse. Each reason is a file of plain text, which no formatter rewrites.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { attempt, oneLine, statusOf } from "@grimoire/base";
import { BOOTSTRAP, PATHS, taskPaths } from "../files/layout.ts";
import { isPlaceholder } from "../files/markdown.ts";
import { fold } from "../files/terms.ts";
import type { Place } from "../findings/finding.ts";
import { readMarkdownArtifact, type Source } from "../project/artifact.ts";
import type { Project } from "../project/project.ts";
import { readAcceptance } from "./acceptance.ts";

/** Where `up` copies the reasons of the standing task's record, which git no longer keeps. */
export const EARLIER_REASONS = `${PATHS.reasons}/earlier.md`;

export const NO_TESTS = "acceptance.no_tests_collected";

/** A reason, for one subject of one finding. */
export interface Reason extends Place {
  finding: string;
  /** Folded. Absent where it holds for any subject, and in later changes too, as a record's `No tests:` line does. */
  subject?: string;
  text: string;
  by?: string | undefined;
}

export const holdsReasons = (path: string): boolean =>
  path.startsWith(`${PATHS.reasons}/`) ||
  (path.startsWith(`${PATHS.evidence}/`) && path.endsWith("/acceptance-record.md"));

export function reasonFile(text: string, by: string, covered: readonly { finding: string; subject: string }[]): string {
  const lines = covered.map(({ finding, subject }) => `Covers: ${finding} ${oneLine(subject)}\n`);
  return `Reason: ${text}\nGiven by: ${by}\n\n${lines.join("")}`;
}

export function reasonsIn(source: Source, path: string): Reason[] {
  if (path.endsWith(".md")) return reasonsInRecord(source, path);
  const text = attempt(() => source.text(path));
  if (typeof text !== "string") return [];
  // Whoever edits the reason may wrap it.
  const reason = oneLine(/^Reason:(.*?)^(?:Given by|Covers):/ms.exec(text)?.[1] ?? "");
  const by = /^Given by:(.*)/m.exec(text)?.[1]?.trim();
  return (isPlaceholder(reason) ? [] : text.split("\n")).flatMap((line, at) => {
    const [, finding, subject = ""] = /^Covers:\s*(\S+)\s+(.+)/.exec(line) ?? [];
    return finding ? { finding, subject: fold(subject), text: reason, by, path, line: at + 1 } : [];
  });
}

const FINDING_OF = {
  dropped: "acceptance.tests_dropped",
  rewritten: "acceptance.test_rewritten",
  hollow: "acceptance.proof_hollow",
};

/** An acceptance record has tables for them, and so have the files of release 0.2.0. */
function reasonsInRecord(source: Source, path: string): Reason[] {
  const page = readMarkdownArtifact(source, path).data;
  const { reasons, noTestsLine: line } = readAcceptance(page);
  const noTests =
    line === undefined ? [] : [{ line, text: page?.lines[line - 1]?.replace(/^[^:]*:/, "").trim() ?? "" }];
  return [
    ...reasons.map(({ kind, test, text, line }) => ({ finding: FINDING_OF[kind], subject: test, text, path, line })),
    ...noTests.map((one) => ({ ...one, finding: NO_TESTS, path })),
  ];
}

/** Those of every file, and of these tasks' records, whichever change gave them. */
export function storedReasons({ root, source }: Project, ...taskIds: string[]): Reason[] {
  const folder = join(root, PATHS.reasons);
  const files = (statusOf(folder)?.isDirectory() ? readdirSync(folder).sort() : []).map(
    (name) => `${PATHS.reasons}/${name}`,
  );
  const records = [...new Set([...taskIds, BOOTSTRAP])].map((id) => taskPaths(id).acceptance_record);
  return [...records, ...files].flatMap((path) => reasonsIn(source, path));
}
