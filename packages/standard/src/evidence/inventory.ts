import { attempt, maskSecrets, readText } from "@grimoire/base";
import { taskPaths } from "../files/layout.ts";
import { editText } from "../files/lock.ts";
import { markdownTable } from "../files/markdown.ts";
import type { Language } from "../files/terms.ts";
import type { ObservedAction } from "../generated/records.ts";
import type { Project } from "../project/project.ts";
import { observedActions } from "./evidence-log.ts";

const START = "<!-- grimoire:observed-inventory:start -->";
const END = "<!-- grimoire:observed-inventory:end -->";
/** Few enough to keep a task's files short. The log has them all. */
const SHOWN = 12;

/** The gate's own calls are left out, and so is committing the pack, or each would change it for the next. */
const GATE_CALL =
  /^\S*grimoire\S* (?:\S+ )*?(?:standard gate check|gate|status)\b[^;&|]*(?:2>&1)?$|^git (?:add|commit|push|status)\b/;

const WORDS = {
  en: {
    heading: "Observed inventory",
    note: "Written by the gate from what the hooks saw. Edits here are lost.",
    columns: ["Evidence", "Detail", "Source", "Result"],
    earlier: "earlier actions",
    unknown: "unknown",
    written: "written",
  },
  fr: {
    heading: "Inventaire observé",
    note: "Écrit par le gate d'après ce que les hooks ont vu. Toute modification ici sera perdue.",
    columns: ["Preuve", "Détail", "Source", "Résultat"],
    earlier: "actions antérieures",
    unknown: "inconnu",
    written: "écrit",
  },
};

/** Copies the hooks' latest observations into the evidence pack, between two markers. */
export async function projectInventory(project: Project, taskId: string): Promise<void> {
  const path = taskPaths(taskId).evidence_pack;
  if (!project.markdown(path).data) return;
  const actions: ObservedAction[] = [];
  let omitted = 0;
  for (const action of observedActions(project.root, taskId)) {
    if (GATE_CALL.test(action.command ?? "")) continue;
    if (actions.push(action) > SHOWN && actions.shift()) omitted += 1;
  }

  const update = (text = "") => {
    // The log is not committed, so a fresh clone has none: what an earlier gate saw stays.
    if (actions.length === 0) return undefined;
    const language = text.includes(`## ${WORDS.fr.heading}`) ? "fr" : text.includes(START) ? "en" : project.language;
    return withSection(text, maskSecrets(renderInventory(actions, omitted, language), project.env));
  };
  const text = attempt(() => readText(project.root, path));
  if (typeof text === "string" && (update(text) ?? text) !== text) await editText(project.root, path, update);
}

function renderInventory(actions: ObservedAction[], omitted: number, language: Language): string {
  const words = WORDS[language];
  const rows = actions.map(({ type, command, path, exit_code }) => {
    const outcome = typeof exit_code === "number" ? `exit ${exit_code}` : words.unknown;
    return [type, command ?? path ?? "", "hook", type === "file_write" ? words.written : outcome];
  });
  if (omitted > 0) rows.unshift(["…", `${omitted} ${words.earlier}`, "hook", "…"]);

  return [START, `## ${words.heading}`, "", words.note, "", markdownTable(words.columns, rows), "", END].join("\n");
}

/** In place if the markers are there, else after the manual inventory, else at the end. */
function withSection(text: string, section: string): string {
  const lines = text.split("\n");
  const end = lines.findIndex((line) => line.trim() === END);
  const start = lines.findLastIndex((line, index) => index < end && line.trim() === START);
  if (start >= 0) return lines.toSpliced(start, end - start + 1, section).join("\n");

  const manual = lines.findIndex((line) => /^##\s+evidence inventory/i.test(line));
  const next = manual < 0 ? -1 : lines.findIndex((line, index) => index > manual && line.startsWith("## "));
  if (next < 0) return `${text.trimEnd()}\n\n${section}\n`;
  return lines.toSpliced(next, 0, section, "").join("\n");
}
