import type { AuditReport } from "../generated/results.ts";
import { accountInMarkdown } from "./markdown-account.ts";
import { auditSections } from "./markdown-audit.ts";
import { blocks, code, codeBlock, folded, listed, table, text } from "./markdown-syntax.ts";
import { counted, splitAdvice } from "./text.ts";
import { adviceOn, type Entry, labelOf, type ReportView } from "./view.ts";

/** Characters for each list of findings, so that the whole fits in the 65,536 of a pull request's comment. */
const ROOM = { errors: 22_000, others: 8000 };

export function toMarkdown(view: ReportView, audit: AuditReport | undefined): string {
  const { command, ok, subject, counts, entries, projects, scope, account } = view;
  if (account) return `${accountInMarkdown(view, account)}\n`;
  const errors = entries.filter(({ severity }) => severity === "error");
  const others = entries.filter(({ severity }) => severity !== "error");
  const page = blocks(
    `## Grimoire ${command}: ${ok ? "PASS" : "FAIL"}`,
    `**${counts}** · ${scope === "." ? "" : `${code(scope)} · `}${text(subject)}`,
    projects.length > 1 && projectTable(projects),
    errors.length > 0 && listed(errors.map(item), ROOM.errors),
    others.length > 0 &&
      folded(
        counted(others.length, "finding that fails", "findings that fail").concat(" nothing"),
        listed(others.map(item), ROOM.others),
      ),
    audit && auditSections(audit),
  );
  return `${page}\n`;
}

const projectTable = (projects: ReportView["projects"]): string =>
  table([
    ["Project", "Profile", "Verdict", "Errors", "Warnings"],
    ...projects.map(({ path, profile = "", ok, error, error_count, warning_count }) => [
      code(path),
      text(profile),
      error ? "**not judged**" : ok ? "pass" : "**fail**",
      error_count,
      warning_count,
    ]),
  ]);

function item(entry: Entry): string {
  const [prose, command] = splitAdvice(adviceOn(entry));
  const heading = `- **${labelOf(entry)}** ${code(entry.id)} in ${code(`${entry.path}:${entry.line}`)}`;
  const words = [
    heading,
    text(entry.message),
    prose && `${entry.waived || prose.startsWith("A reviewer") ? "" : "Remedy: "}${text(prose)}`,
  ];
  const block = command && `\n${codeBlock(command, "sh")}`.replaceAll("\n", "\n  ");
  return words.filter(Boolean).join("<br>") + block;
}
