import { GrimoireError, oneLine } from "@grimoire/base";
import type { Finding, GateReport } from "@grimoire/standard";
import { UNJUDGED } from "../../verdict/line-faults.ts";

const SHOWN = 4;
const LONGEST_MESSAGE = 400;

const WAY_OUT = "If a test is wrong, or cannot pass here, leave it red and tell the user why. You may then stop.";

/** Why a turn should not end as it is. */
export interface Objection {
  /** Absent when it is no reason to hold the agent. */
  forAgent?: string;
  forUser: string;
  /** The ids of the errors. With any but a red run, the agent is held more than once. */
  errors: string[];
  /** What it is sent back for once, and once only. */
  warnings: string[];
}

/** `told` are the warnings that the agent has been sent back for already. */
export function objectionTo({ verdict, checks }: GateReport, told: readonly string[]): Objection | undefined {
  if (verdict === "pass") return undefined;
  const isNew = (one: Finding) => !one.excused && wantsTest(one) && !told.includes(keyOf(one));
  const errors = checks.filter(({ severity }) => severity === "error");
  const warnings = checks.filter(({ severity }) => severity === "warning");
  const toMend = errors.length > 0 ? errors : warnings.filter(isNew);

  const heading = errors.length > 0 ? "this change is refused" : "this change needs a review";
  const [first] = [...toMend, ...warnings];
  const forUser = `Grimoire: ${heading}. ${first ? brief(first) : ""}\nSee: grimoire gate`;
  const forAgent = [
    errors.length > 0 ? "The Grimoire gate refuses this change:" : "The Grimoire gate finds that a test is missing:",
    ...toMend.slice(0, SHOWN).map((one) => `- ${one.id}${placeOf(one)}: ${brief(one)}${adviceOn(one)}`),
    ...(toMend.length > SHOWN ? [`- and ${toMend.length - SHOWN} more`] : []),
    "Run: grimoire gate",
    errors.length > 0 ? WAY_OUT : "If no test can show it, tell the user why. You may then stop.",
  ].join("\n");
  return {
    ...(toMend.length > 0 && { forAgent }),
    forUser,
    errors: [...new Set(errors.map(({ id }) => id))],
    warnings: errors.length > 0 ? [] : toMend.map(keyOf),
  };
}

/** Whether a test would mend a warning. Some criteria can only be proven by a file. */
const wantsTest = ({ id, remedy }: Finding): boolean =>
  id === "change.not_run" ||
  (id === "change.unchecked" && !Object.values(UNJUDGED).includes(remedy)) ||
  (id === "acceptance.criterion_unproven" && remedy.includes(" --test "));

const placeOf = ({ id, path, line }: Finding): string =>
  id.startsWith("change.") && path !== "." ? ` at ${path}:${line}` : "";

const adviceOn = ({ remedy }: Finding): string =>
  remedy.includes("grimoire gate") ? "" : `\n${remedy.replace(/^/gm, "  ")}`;

const keyOf = ({ id, message }: Finding): string => `${id} ${message}`;

/** "Could not look" is never "nothing to report". */
export function unjudged(error: unknown): Required<Objection> {
  const { code, remedy } =
    error instanceof GrimoireError ? error : { code: "internal_error", remedy: "grimoire doctor" };
  const text = `Grimoire could not judge this work. ${error instanceof Error ? error.message : error}\n${remedy}`;
  return { forAgent: text, forUser: text, errors: [code], warnings: [] };
}

const brief = ({ message }: Finding): string => oneLine(message).slice(0, LONGEST_MESSAGE);
