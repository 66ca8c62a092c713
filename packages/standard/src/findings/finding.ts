import { maskSecrets, shellWord, someOf } from "@grimoire/base";
import { BOOTSTRAP } from "../files/layout.ts";
import type { Finding } from "../generated/results.ts";
import { CATALOGUE, type CheckId } from "./catalogue.ts";
import { type Severity, type SeverityContext, severityUnder } from "./severity.ts";

export type { Finding };

export interface Place {
  path: string;
  line: number;
}

/** The place of a value in its file, or of the nearest parent that is there. */
export type Locator = (...keys: (string | number)[]) => Place;

export const topOf = (path: string): Place => ({ path, line: 1 });

/** What a check saw. It becomes a finding once the profile has given it a severity. */
export interface Fault extends Place {
  id: CheckId;
  values: Record<string, string | number>;
  /** Overrides the catalogue, for the few checks whose severity depends on what they saw. */
  severity?: Severity;
  /** Overrides the catalogue, where the command that mends it depends on the case. Used as it is. */
  remedy?: string;
  /** The tests or files that a reason may be given for. A message names them as `{subjects}`. */
  subjects?: string[];
  /** The reason that the change gives for all of them. */
  excused?: Finding["excused"];
}

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Exclude<Name, ` ${string}`> | Placeholders<Rest>
  : never;
type Names<Id extends CheckId> = Exclude<
  Placeholders<(typeof CATALOGUE)[Id]["message" | "remedy"]>,
  "root" | "path" | "subjects"
>;
type Values<Id extends CheckId> = [Names<Id>] extends [never] ? [] : [values: Record<Names<Id>, string | number>];

/** The compiler asks for exactly the values that the id's message and remedy name. A bare path is its first line. */
export function fault<Id extends CheckId>(id: Id, place: Place | string, ...[values]: Values<Id>): Fault {
  const { path, line } = typeof place === "string" ? topOf(place) : place;
  return { id, path, line, values: values ?? {} };
}

export function judge(found: Fault, context: SeverityContext): Finding {
  const { id, path, line, values, severity, remedy, subjects, excused } = found;
  const entry = CATALOGUE[id];
  const known: Fault["values"] = { root: context.root, path, subjects: someOf(subjects ?? []), ...values };
  const fill = (text: string, isCommand: boolean) =>
    text.replace(/\{(\w+)\}/g, (whole, name: string) => {
      const value = String(known[name] ?? whole);
      return isCommand || name === "root" ? shellWord(value) : maskSecrets(value);
    });
  const finding: Finding = {
    id,
    severity: severity ?? severityUnder(entry.severity, context),
    message: fill(values.task === BOOTSTRAP ? unnamed(entry.message) : entry.message, false),
    path,
    line,
    remedy: withoutStandingTask(remedy ?? fill(entry.remedy, entry.remedy.startsWith("grimoire "))),
    ...(subjects && { subjects }),
  };
  if (!excused) return finding;
  // Before any lines of evidence.
  const reason = ` The reason${excused.by ? `, from ${excused.by}` : ""}: ${excused.reason}`;
  const message = finding.message.replace(/$/m, () => reason);
  return { ...finding, severity: "warning", message, remedy: "A reviewer should agree with the reason.", excused };
}

const unnamed = (message: string): string =>
  message.replace(/^\{task\}/, "The standing task").replaceAll("{task}", "the standing task");

/** A gate that is given no task judges the change, which is all that the standing one stands for. */
const withoutStandingTask = (remedy: string): string =>
  / gate /.test(remedy) ? remedy.replace(new RegExp(` --task-id ${BOOTSTRAP}(?!\\S)`), "") : remedy;

const countOf = (findings: readonly Finding[], severity: Severity): number =>
  findings.filter((finding) => finding.severity === severity).length;

/** What every report carries: only an error fails it. */
export function tally(findings: readonly Finding[]) {
  const errors = countOf(findings, "error");
  return { ok: errors === 0, error_count: errors, warning_count: countOf(findings, "warning") };
}

/** The one verdict on a change, whichever command asks. */
export function verdictOf(findings: readonly Finding[]): { ok: boolean; verdict: "pass" | "review" | "fail" } {
  const { ok, warning_count } = tally(findings);
  return { ok, verdict: !ok ? "fail" : warning_count > 0 ? "review" : "pass" };
}

/** Two checks may see the same thing; the user reads it once, as an error if either says so. */
export function distinct(findings: readonly Finding[]): Finding[] {
  const kept = new Map<string, Finding>();
  for (const one of findings) {
    const key = `${one.id} ${one.path} ${one.line} ${one.message}`;
    if (kept.get(key)?.severity !== "error") kept.set(key, one);
  }
  return [...kept.values()];
}
