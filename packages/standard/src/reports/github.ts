import { showable } from "./text.ts";
import { adviceOn, type Entry, type ReportView } from "./view.ts";

const COMMANDS = { error: "error", warning: "warning", info: "notice" };

/** Workflow commands, which GitHub Actions shows as annotations. It shows ten of each level a step, so errors go first. */
export function toGithub({ command, ok, counts, entries, account }: ReportView): string {
  const word = account?.verdict.toUpperCase() ?? (ok ? "PASS" : "FAIL");
  const opening = account ? [`${word}  ${data(account.summary)}`] : [];
  return [...opening, ...entries.map(annotation), `${word}  grimoire ${command}: ${counts}`, ""].join("\n");
}

const data = (text: string): string => showable(text).replace(/[%\n]/g, encodeURIComponent);
const property = (text: string): string => data(text).replace(/[:,]/g, encodeURIComponent);

function annotation(entry: Entry): string {
  const { id, severity, message, anchor } = entry;
  const properties = `file=${property(anchor.path)},line=${anchor.line},title=${property(id)}`;
  return `::${COMMANDS[severity]} ${properties}::${data(`${message}\n${adviceOn(entry)}`)}`;
}
