import { type Fault, fault, type Locator } from "../findings/finding.ts";
import type { YamlCheck } from "./check.ts";

const UNWRITTEN = /^\s*(?:todo|tbd|fixme)(?:$|[\s:.!(])/i;
/** A server or a folder may really be called todo. */
const NAME_KEYS = new Set<unknown>(["id", "name", "server", "locator", "artifact", "surface"]);

/** Adds to a check a finding for each value that is still to be written, whichever key holds it. */
export const refusingPlaceholders = <T>(check: YamlCheck<T>): YamlCheck<T> =>
  function* (data, at, project) {
    yield* check(data, at, project);
    yield* placeholdersIn(data, [], at, new Set());
  };

function* placeholdersIn(value: unknown, keys: string[], at: Locator, seen: Set<object>): Iterable<Fault> {
  if (typeof value === "string") {
    const isUnwritten = NAME_KEYS.has(keys.at(-1)) ? value === "TODO" : UNWRITTEN.test(value);
    if (isUnwritten)
      yield fault("artifact.placeholder", at(...keys), { key: keys.findLast((key) => /\D/.test(key)) ?? "" });
  } else if (typeof value === "object" && value !== null && !seen.has(value) && keys[0] !== "metadata") {
    seen.add(value);
    for (const [key, child] of Object.entries(value)) yield* placeholdersIn(child, [...keys, key], at, seen);
  }
}
