import { attempt, maskSecrets, programName, readText, stepsOf } from "@grimoire/base";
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
const MOST_PROGRAMS = 5;
const PROGRAM = /^(?!.*\d\D+\d\D+\d)[a-z\d][\w.+-]{0,23}$/;
const NOT_FOUND = 127;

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
    return withSection(text, renderInventory(project, actions, omitted, language));
  };
  const text = attempt(() => readText(project.root, path));
  if (typeof text === "string" && (update(text) ?? text) !== text) await editText(project.root, path, update);
}

/**
 * What may be committed of an action. Any word of a command line may be a secret that nothing here knows, so only the
 * word that starts each command stays, and not even that where the shell found no such program.
 */
function detailOf(project: Project, { type, command, path = "", exit_code }: ObservedAction): string {
  if (command === undefined || type === "undeclared_mcp_call") return maskSecrets(command ?? path, project);
  const steps = exit_code === NOT_FOUND ? [] : stepsOf(maskSecrets(command, project));
  const programs = steps.map(({ program, wrappers: [wrapper] }) => (wrapper ? programName(wrapper) : program));
  return [...new Set(programs.filter((name) => PROGRAM.test(name)))].slice(0, MOST_PROGRAMS).join(", ") || "…";
}

function renderInventory(project: Project, actions: ObservedAction[], omitted: number, language: Language): string {
  const words = WORDS[language];
  const rows = actions.map((action) => {
    const { type, exit_code } = action;
    const outcome = typeof exit_code === "number" ? `exit ${exit_code}` : words.unknown;
    return [type, detailOf(project, action), "hook", type === "file_write" ? words.written : outcome];
  });
  if (omitted > 0) rows.unshift(["…", `${omitted} ${words.earlier}`, "hook", "…"]);

  return [START, `## ${words.heading}`, "", words.note, "", markdownTable(words.columns, rows), "", END].join("\n");
}

/** An evidence pack without what the gate wrote in it. */
export const withoutInventory = (text: string): string => (text.includes(START) ? withSection(text, "") : text);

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
