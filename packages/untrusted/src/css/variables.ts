import { split } from "./syntax.ts";

/** The custom properties in force: those of the nearest element that sets any, then its ancestors'. */
export interface Scope {
  variables: ReadonlyMap<string, string>;
  outer: Scope | undefined;
}

/** Variables that each use the next twice would double the work, or the value, at every step. */
const MOST_LOOKUPS = 200;
const LONGEST_VALUE = 10_000;

/** A value with each `var()` replaced; nothing if one has neither a value nor a fallback. */
export function substitute(value: string, scope: Scope | undefined): string | undefined {
  let lookups = 0;
  /** The variables being resolved, outermost first. Those that turn out to depend on themselves have no value. */
  const open: { scope: Scope; name: string; isCyclic: boolean }[] = [];

  function replace(text: string, within: Scope | undefined): string | undefined {
    const start = text.search(/\bvar\(/i);
    if (start < 0) return text;
    if (++lookups > MOST_LOOKUPS || text.length > LONGEST_VALUE) return undefined;
    const end = closingOf(text, start + "var(".length);
    const [name = "", ...fallback] = split(text.slice(start + "var(".length, end), ",");
    const found = lookUp(name, within) ?? (fallback.length > 0 ? replace(fallback.join(), within) : undefined);
    const rest = replace(text.slice(end + 1), within);
    // The spaces keep `var(--n)px` from becoming one word, which it does not in a browser.
    return found === undefined || rest === undefined
      ? undefined
      : `${text.slice(0, start)}${found}${rest.replace(/^\w/, " $&")}`;
  }

  function lookUp(name: string, within: Scope | undefined): string | undefined {
    if (!within) return undefined;
    const written = within.variables.get(name);
    if (written === undefined || written === "inherit" || written === "unset") return lookUp(name, within.outer);
    const start = open.findIndex((one) => one.scope === within && one.name === name);
    for (const one of start < 0 ? [] : open.slice(start)) one.isCyclic = true;
    if (start >= 0 || written === "initial") return undefined;
    open.push({ scope: within, name, isCyclic: false });
    // A variable takes its value where it is declared, not where it is used.
    const resolved = replace(written, within);
    return open.pop()?.isCyclic ? undefined : resolved;
  }

  return replace(value, scope);
}

function closingOf(text: string, from: number): number {
  for (let [at, depth] = [from, 1]; at < text.length; at++) {
    if (text[at] === "(") depth++;
    if (text[at] === ")" && --depth === 0) return at;
  }
  return text.length;
}
