// A runner that we read may also write JUnit XML or print TAP. Its tests must count once.
import { SCRIPT } from "./javascript.ts";
import type { Report } from "./report.ts";
import type { Reported } from "./runner.ts";
import type { TapDocument } from "./tap/output.ts";

/** Each title, and the titles from each one on, without the punctuation that reporters disagree on. */
function formsOf({ file, titles }: Reported): string[] {
  const parts = [...(file ? [file] : []), ...titles]
    .flatMap((title) => title.split(/ [>›] |::/))
    .map((part) => part.replace(/[^\p{L}\p{N}]/gu, ""));
  return [...parts.slice(0, -1), ...parts.map((_, from) => parts.slice(from).join(""))];
}

type IsKnown = (test: Reported) => boolean;

/**
 * Whether a test is one that the reports have already, or one of their suites, which is all that `| tail` may leave of
 * it. Some reporters write a todo or an expected failure as passed.
 */
export function knownTo(reports: readonly Report[]): IsKnown {
  const keyOf = ({ outcome }: Reported, form = "") => `${outcome === "failed"} ${form}`;
  const tests = reports.flatMap(({ tests = [] }) => tests);
  const known = new Set(tests.flatMap((test) => formsOf(test).map((form) => keyOf(test, form))));
  return (test) => known.has(keyOf(test, formsOf(test).at(-1)));
}

export const isRepeatedJunit = ({ tests = [], failures }: Report, isKnown: IsKnown): boolean =>
  failures.length === 0 && tests.length > 0 && tests.every(isKnown);

/** Such TAP also has points for whole files and for hooks, so half of its tests being known is enough. */
export function isRepeatedTap({ tests }: TapDocument, isKnown: IsKnown): boolean {
  const own = tests.filter(({ isParent, titles }) => !isParent && !SCRIPT.test(titles.at(-1) ?? ""));
  return own.filter(isKnown).length * 2 >= own.length;
}
