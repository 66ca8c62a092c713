import { GrimoireError, oneLine } from "@grimoire/base";
import type { Finding, GateReport } from "@grimoire/standard";
import { BOOTSTRAP } from "@grimoire/standard/internal/files";

const SHOWN = 4;
const LONGEST_MESSAGE = 400;

/** Warnings which mean that the changes were never tested. */
const UNTESTED = [
  "gate.test_run_missing",
  "gate.check_not_run",
  "acceptance.no_test_command_detected",
  "gate.nothing_owed",
];

/** Why a turn should not end as it is. */
export interface Objection {
  /** Absent when it is no reason to hold the agent. */
  forAgent?: string;
  forUser: string;
  errors: string[];
}

export function objectionTo({ task_id: task, checks }: GateReport): Objection | undefined {
  const errors = checks.filter(({ severity }) => severity === "error");
  const first = errors[0] ?? checks.find(({ id }) => UNTESTED.includes(id));
  if (!first) return undefined;

  const command = `grimoire standard gate check --task-id ${task} --strict`;
  const next = errors.length > 0 ? `Run: ${command}` : stepAfter(first, task, command);
  const forUser = `Grimoire: files changed, and ${task} is not proven. ${brief(first)} ${next}`;
  if (errors.length === 0) return { forUser, errors: [] };

  const forAgent = [
    `Files changed, and the Grimoire gate of ${task} does not pass:`,
    ...errors.slice(0, SHOWN).map((error) => `- ${error.id}: ${brief(error)}`),
    ...(errors.length > SHOWN ? [`- and ${errors.length - SHOWN} more`] : []),
    `Run: ${command}`,
    task === BOOTSTRAP
      ? "If it cannot be made to pass, tell the user why."
      : `If it cannot be made to pass, say why: grimoire task block ${task} --reason "<why>"`,
  ].join("\n");
  return { forAgent, forUser, errors: [...new Set(errors.map(({ id }) => id))] };
}

function stepAfter({ id, remedy }: Finding, task: string, gate: string): string {
  if (id === "gate.nothing_owed") return `Run: grimoire task claim ${task}`;
  return id === "gate.test_run_missing" ? `Run: ${gate}` : remedy;
}

/** "Could not look" is never "nothing to report". */
export function unjudged(error: unknown): Required<Objection> {
  const { code, remedy } =
    error instanceof GrimoireError ? error : { code: "internal_error", remedy: "grimoire doctor" };
  const text = `Grimoire could not judge this work. ${error instanceof Error ? error.message : error}\n${remedy}`;
  return { forAgent: text, forUser: text, errors: [code] };
}

const brief = ({ message }: Finding): string => oneLine(message).slice(0, LONGEST_MESSAGE);
