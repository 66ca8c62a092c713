import { dayOf } from "../files/day.ts";
import { type Fault, fault, type Locator, type Place } from "../findings/finding.ts";
import { isFilled } from "./fields.ts";

const DAY_MS = 86_400_000;
const DATE = /^(\d{4}-\d\d-\d\d)(?!\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:\d\d)?)?/;
const MEANT_AS_DATE = /^\d+[-/.]\d+[-/.]\d+|^[\d\s./-]+$|^(?:\d\d?(?:st|nd|rd|th|er)? )?\p{L}+\.?(?: \d\d?,?)? \d{4}$/u;

/** The last instant of a date, which lasts through its day in UTC. Undefined for anything but a real date. */
export function endOf(text: string | undefined): number | undefined {
  const [, day, time, zone = "Z"] = DATE.exec(text?.trim() ?? "") ?? [];
  const start = Date.parse(`${day}T00:00:00Z`);
  // The parser rolls 30 February over into March.
  if (Number.isNaN(start) || dayOf(start) !== day) return undefined;
  const end = time ? Date.parse(`${day}T${time}${zone}`) : start + DAY_MS - 1;
  return Number.isNaN(end) ? undefined : end;
}

export const hasPassed = (text: string | undefined, now: Date): boolean => (endOf(text) ?? Infinity) < now.getTime();

/** An expiry is a date or a rule in words, but not a promise to last for ever. */
export const isExpiry = (text: string | undefined): text is string =>
  isFilled(text) && !/^(?:never|jamais|none|no|false)$/i.test(text.trim());

export function* checkDate(text: string | undefined, place: Place): Iterable<Fault> {
  if (isFilled(text) && endOf(text) === undefined) yield fault("artifact.date_invalid", place, { value: text });
}

/** A rule in words passes. A date in another format does not, as it would never expire. */
export function* checkDateOrRule(text: string | undefined, place: Place): Iterable<Fault> {
  if (DATE.test(text?.trim() ?? "") || MEANT_AS_DATE.test(text?.trim() ?? "")) yield* checkDate(text, place);
}

/** Yields `blank` for a registry with no entry, unless someone has dated a review of it. */
export function* checkBlank(
  entries: readonly unknown[] | undefined,
  reviewedOn: string | undefined,
  { at, now }: { at: Locator; now: Date },
  blank: Fault,
): Iterable<Fault> {
  yield* checkDate(reviewedOn, at("reviewed_on"));
  // Today, in the reviewer's time zone, may be tomorrow in UTC.
  const isReviewed = (endOf(reviewedOn) ?? Infinity) < now.getTime() + 2 * DAY_MS;
  if (!entries?.length && !isReviewed) yield blank;
}
