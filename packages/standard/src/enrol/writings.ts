// What people wrote in the folders that git stops tracking, which no command could build again.
import { basename } from "node:path";
import { attempt, isFile, readText } from "@grimoire/base";
import { withoutInventory } from "../evidence/inventory.ts";
import { BOOTSTRAP, PATHS } from "../files/layout.ts";
import { looseDigest } from "../files/storage.ts";
import type { Project } from "../project/project.ts";
import { findTask } from "../tasks/tasks.ts";
import { renderEvidence } from "./evidence.ts";
import { RUN_FILE } from "./git-files.ts";

const NOTE = /^_grimoire-output\/(?:context|decisions|standard)\/.*\.md$/;
/** What differs between two scaffolds of one task. */
const VARIES = /\d{4}-\d\d-\d\d|commit [0-9a-f]+|no commit|^- (?:Owner agent|Profile):.*/g;
/** The rows that name the test command, as this release and the earlier one word them. */
const COMMAND_ROW = /\| (?:See test-run\.json, once run|See the receipt in events\.jsonl|The test time limit) +\|/;

export const keptAt = (path: string): string => path.replace(PATHS.output, PATHS.earlierWritings);

/** Those of `paths` that say more than a scaffold does, and have no copy yet. In doubt, a file counts. */
export async function writingsAmong(project: Project, paths: readonly string[]): Promise<string[]> {
  const { root } = project;
  const isOfBootstrap = (path: string) =>
    path.startsWith(`${PATHS.evidence}/${BOOTSTRAP}/`) && !RUN_FILE.test(basename(path));
  return beyondScaffold(
    project,
    paths.filter(
      (path) => (isOfBootstrap(path) || NOTE.test(path)) && isFile(root, path) && !isFile(root, keptAt(path)),
    ),
  );
}

/** Those of the files that say more than the standing task's scaffold, and than what the gate adds to it. */
export async function beyondScaffold(project: Project, candidates: readonly string[]): Promise<string[]> {
  const { root } = project;
  if (candidates.length === 0) return [];
  const scaffolds = await Promise.all(
    (["en", "fr"] as const).map((language) => renderEvidence({ ...project, language }, findTask(project, BOOTSTRAP))),
  );
  return candidates.filter((path) => {
    const [text, known] = [
      attempt(() => readText(root, path)),
      scaffolds.flatMap((one) => linesOf(one.get(path) ?? "")),
    ];
    return typeof text !== "string" || linesOf(withoutInventory(text)).some((line) => !known.includes(line));
  });
}

const linesOf = (text: string): string[] =>
  text
    .split("\n")
    .filter((line) => !COMMAND_ROW.test(line))
    .map((line) => looseDigest(line.replace(VARIES, "")));
