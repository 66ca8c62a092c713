import { basename } from "node:path";
import { readText } from "@grimoire/base";
import { BOOTSTRAP, PATHS } from "../files/layout.ts";
import { withRules } from "../files/rules-file.ts";
import { BOARD_RULES, OUTPUT_RULES } from "../files/storage.ts";
import type { Project } from "../project/project.ts";
import { isWrittenByPeople } from "../tasks/tasks.ts";

/** What each clone computes for itself, from the output folder. */
export const LOCAL_OUTPUTS = [
  ".runs/",
  "context/",
  "decisions/",
  "events/",
  "knowledge/",
  "standard/",
  "traces/traces.jsonl",
  ".event-log.jsonl",
  "providers-state.json",
  `evidence/${BOOTSTRAP}/`,
  "evidence/*/test-run*.json",
];
export const RUN_FILE = /^test-run.*\.json$/;
const FOLDED = ["task-envelope.md", "evidence-pack.md", "claim-ledger.md", "events.jsonl"];

/** The git files that lack one of our rules, with their new text. */
export function gitFileUpdates(project: Project): Map<string, string> {
  const rules = {
    ".gitignore": [`${PATHS.runs}/`],
    [OUTPUT_RULES]: LOCAL_OUTPUTS.map((path) => `/${path}`),
    // A forge then folds all of a task's files but its acceptance record.
    [`${PATHS.output}/.gitattributes`]: FOLDED.map(
      (name) => `evidence/*/${name} linguist-generated=true gitlab-generated`,
    ),
    [BOARD_RULES]: isWrittenByPeople(project) ? [] : [`/${basename(PATHS.board)}`],
  };
  const updates = Object.entries(rules).flatMap(([path, wanted]) => {
    const before = readText(project.root, path) ?? "";
    const text = withRules(before, { add: wanted });
    return text === before ? [] : [[path, text] as const];
  });
  return new Map(updates);
}
