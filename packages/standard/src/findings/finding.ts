import { maskSecrets, shellWord } from "@grimoire/base";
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
}

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Exclude<Name, ` ${string}`> | Placeholders<Rest>
  : never;
type Names<Id extends CheckId> = Exclude<Placeholders<(typeof CATALOGUE)[Id]["message" | "remedy"]>, "root" | "path">;
type Values<Id extends CheckId> = [Names<Id>] extends [never] ? [] : [values: Record<Names<Id>, string | number>];

/** The compiler asks for exactly the values that the id's message and remedy name. A bare path is its first line. */
export function fault<Id extends CheckId>(id: Id, place: Place | string, ...[values]: Values<Id>): Fault {
  const { path, line } = typeof place === "string" ? topOf(place) : place;
  return { id, path, line, values: values ?? {} };
}

export function judge({ id, path, line, values, severity, remedy }: Fault, context: SeverityContext): Finding {
  const entry = CATALOGUE[id];
  const known: Fault["values"] = { root: context.root, path, ...values };
  const fill = (text: string, isCommand: boolean) =>
    text.replace(/\{(\w+)\}/g, (whole, name: string) => {
      const value = String(known[name] ?? whole);
      return isCommand || name === "root" ? shellWord(value) : maskSecrets(value);
    });
  return {
    id,
    severity: severity ?? severityUnder(entry.severity, context),
    message: fill(entry.message, false),
    path,
    line,
    remedy: remedy ?? fill(entry.remedy, entry.remedy.startsWith("grimoire ")),
  };
}

const countOf = (findings: readonly Finding[], severity: Severity): number =>
  findings.filter((finding) => finding.severity === severity).length;

/** The verdict that every report carries: only an error fails it. */
export function tally(findings: readonly Finding[]) {
  const errors = countOf(findings, "error");
  return { ok: errors === 0, error_count: errors, warning_count: countOf(findings, "warning") };
}

/** Two checks may see the same thing; the user reads it once. */
export const distinct = (findings: readonly Finding[]): Finding[] => [
  ...new Map(findings.map((one) => [`${one.id} ${one.path} ${one.line} ${one.message}`, one])).values(),
];
