import { isPlaceholder } from "../files/markdown.ts";
import { type Fault, fault, type Locator } from "../findings/finding.ts";

export const RISK_LEVELS = ["low", "medium", "high", "critical"];

/** The type of one entry of an artifact's list. */
export type EntryOf<List extends readonly unknown[] | undefined> = NonNullable<List>[number];

/** Whether a text, or some item of a list, says something: TODO and a dash do not. */
export function isFilled<T extends string | readonly string[]>(value: T | undefined): value is T {
  return typeof value === "string" ? !isPlaceholder(value) : (value?.some((item) => !isPlaceholder(item)) ?? false);
}

/** Each entry of a list, with a locator that starts from it and the name that messages call it by. */
export function* entriesOf<Entry>(
  list: readonly Entry[] | undefined,
  at: Locator,
  key: string,
  idOf: (entry: Entry) => string | undefined,
): Iterable<{ entry: Entry; here: Locator; id: string }> {
  for (const [index, entry] of (list ?? []).entries()) {
    yield { entry, here: (...keys) => at(key, index, ...keys), id: idOf(entry)?.trim() || `${key}[${index}]` };
  }
}

/** A reference to an id that two entries share could mean either. */
export function* duplicates(entries: Iterable<{ here: Locator; id: string }>): Iterable<Fault> {
  const seen = new Set<string>();
  for (const { here, id } of entries) {
    if (seen.has(id)) yield fault("artifact.duplicate_id", here(), { id });
    seen.add(id);
  }
}

/** What to report when a value is neither one of ours nor one that the file's `allowed` block adds. */
export function outside(
  value: string | undefined,
  ours: readonly string[],
  added: readonly string[] = [],
): { value: string; allowed: string } | undefined {
  const known = [...new Set([...ours, ...added])];
  return value !== undefined && known.includes(value)
    ? undefined
    : { value: value ?? "unset", allowed: known.join(", ") };
}

export const lacking = (wanted: readonly string[], found: readonly (string | undefined)[] = []): string =>
  wanted.filter((name) => !found.includes(name)).join(", ");
