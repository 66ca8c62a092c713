import { attempt, isFile } from "@grimoire/base";
import { PATHS } from "@grimoire/standard/internal/files";
import type { Project } from "@grimoire/standard/internal/project";
import type { Redactor } from "@grimoire/standard/internal/secrets";
import type { Task } from "@grimoire/standard/internal/tasks";
import { type Contract, KNOWLEDGE } from "../../knowledge/contract.ts";
import type { Gap } from "../../knowledge/corpus.ts";
import { hashOf } from "../../knowledge/hash.ts";
import type { Selected } from "./knowledge.ts";

const PURPOSES = new Map([
  ["task_envelope", "It bounds this task: its request, tools and risks."],
  ["mission_brief", "It gives the project's scope and ground rules."],
  ["task_board", "It has the task's card."],
]);

/** Null where there is no such file, or it cannot be read. */
export function hashOfFile({ source }: Project, path: string): string | null {
  const text = attempt(() => source.text(path));
  return typeof text === "string" ? hashOf(text) : null;
}

/** Goes down the contract's `source_priority` until the budget is spent. A file or a passage is one item. */
export async function selectSources(project: Project, task: Task, contract: Contract, redactor: Redactor) {
  const selected: Selected[] = [];
  const excluded: Gap[] = [];
  const used = { max_context_items: 0, max_knowledge_sources: 0, max_passage_chars: 0 };
  const limit = contract.limit("max_context_items");

  for (const source of contract.priority) {
    if (source === KNOWLEDGE) {
      const { selectKnowledge } = await import("./knowledge.ts");
      const knowledge = await selectKnowledge(project, task, contract, redactor, limit - used.max_context_items);
      selected.push(...knowledge.selected);
      excluded.push(...knowledge.excluded);
      used.max_context_items += knowledge.passages;
      used.max_knowledge_sources = knowledge.sources;
      used.max_passage_chars = knowledge.chars;
      continue;
    }
    const file = ownFile(project, task, source);
    if (!("hash" in file)) excluded.push(file);
    else if (used.max_context_items >= limit) {
      excluded.push({ source, path: file.path, reason: `It is past max_context_items (${limit}).` });
    } else {
      selected.push(file);
      used.max_context_items += 1;
    }
  }
  if (!contract.priority.includes(KNOWLEDGE)) {
    excluded.push({ source: KNOWLEDGE, reason: "The contract's source_priority does not list it." });
  }
  return { selected, excluded, used };
}

/** One of the standard's own files. It is named and hashed, not quoted: the agent has it at hand. */
function ownFile(project: Project, task: Task, source: string): Selected | Gap {
  if (source === "project_memory") return { source, reason: "Memory stays apart: see memory_inclusions." };
  if (!project.map.artifactTypes.has(source))
    return { source, reason: `It is neither an artifact type nor ${KNOWLEDGE}.` };

  const path =
    source === "task_board" && task.source === "ledger" && !isFile(project.root, PATHS.board)
      ? task.place.path
      : project.pathOf(source, task.id);
  const hash = hashOfFile(project, path);
  if (hash === null) return { source, path, reason: "It is absent or cannot be read." };
  const reason = PURPOSES.get(source) ?? "The contract lists it.";
  return { source, kind: "task", path, reason, hash, trust: "project", source_of_truth: false };
}
