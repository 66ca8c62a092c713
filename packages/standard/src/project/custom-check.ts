// What a team writes to add a check of its own.
import { failure, isRecord } from "@grimoire/base";
import { isCheckId } from "../findings/catalogue.ts";
import type { Severity } from "../findings/severity.ts";
import type { TaskState } from "../profiles/lifecycle.ts";

/** What a custom check is told. Paths are from the root, with `/`. */
export interface CheckContext {
  /** The project's folder. */
  root: string;
  profile: string;
  /** The task, in the state that it is judged in. */
  task: { id: string; title: string; state: TaskState; criteria: readonly string[] };
  /** The files added or edited since `base`, committed or not. Without git, every file. */
  changedFiles: readonly string[];
  deletedFiles: readonly string[];
  /** The commit that the change starts from: the gate's base, or for `verify` HEAD. Null without one. */
  base: string | null;
  /** Aborted with the call, or at the time limit. */
  signal: AbortSignal;
}

/** One thing that a custom check found. */
export interface CheckProblem {
  /** From the root. */
  path: string;
  /** Default: 1. */
  line?: number | undefined;
  message: string;
}

/** A check of a team's own. Its findings are waived, scored and reported like the catalogue's. */
export interface CustomCheck {
  /** Such as `acme.no_console`. */
  id: string;
  /** Only an error refuses. */
  severity: Severity;
  /** What it means, and why it matters. */
  explanation: string;
  /** A command, or what to change. */
  remedy: string;
  /** Usually a generator. If it throws, the verdict is a refusal. */
  run(context: CheckContext): Iterable<CheckProblem> | AsyncIterable<CheckProblem> | Promise<Iterable<CheckProblem>>;
}

/** Gives a check its type, and throws at once if it is not whole. */
export function defineCheck(check: CustomCheck): CustomCheck {
  const problem = problemWithCheck(check);
  if (problem)
    throw failure("usage", `This is not a check: ${problem}.`, "Give id, severity, explanation, remedy and run.");
  return check;
}

export function problemWithCheck(check: unknown): string | undefined {
  if (!isRecord(check)) return "it is not an object";
  const { id, severity, run } = check;
  if (typeof id !== "string" || !/^[\w@][\w./:-]*$/.test(id)) return "its id is not a name such as acme.no_console";
  if (isCheckId(id)) return `${id} is one of Grimoire's own ids`;
  if (severity !== "error" && severity !== "warning" && severity !== "info")
    return `the severity of ${id} is not error, warning or info`;
  const lacking = ["explanation", "remedy"].find((key) => typeof check[key] !== "string" || check[key].trim() === "");
  if (lacking) return `${id} has no ${lacking}`;
  return typeof run === "function" ? undefined : `${id} has no run function`;
}
