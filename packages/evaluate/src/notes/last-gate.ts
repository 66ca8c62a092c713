// The gate's last verdict in this clone, which an audit hands on to a fleet's report.
import { headCommit } from "@grimoire/base";
import type { AuditReport, GateReport } from "@grimoire/standard";
import { PATHS } from "@grimoire/standard/internal/files";
import type { Project } from "@grimoire/standard/internal/project";
import { readNote, writeNote } from "./notes.ts";

type LastGate = NonNullable<AuditReport["gate"]>;

const NOTE = `${PATHS.runs}/last-gate`;
const VERDICTS = ["pass", "review", "fail"] as const;

export function noteGate({ root }: Project, { verdict }: GateReport): void {
  writeNote(root, NOTE, { verdict, commit: headCommit(root) ?? null } satisfies LastGate);
}

export function lastGate({ root }: Project): LastGate | null {
  const note = readNote(root, NOTE);
  const verdict = VERDICTS.find((one) => one === note.verdict);
  return verdict ? { verdict, commit: typeof note.commit === "string" ? note.commit : null } : null;
}
