// Where a runner numbers the cases of a table, a new one in the middle takes an old one's name, and the last old one
// seems new.
import { groupBy } from "@grimoire/base";
import type { Graded } from "../examination.ts";
import { isProof } from "./grade.ts";
import { type Subject, withStatus } from "./subject.ts";

/** A case is numbered at the end of its name, as in `test_fee[parcel2-3]`, `fee(int)[3]` or `fee::case_3`. */
const tableOf = (name: string): string => name.replace(/\[[^[]*\d.*\]$|(?<=::case_|#)\d+$/s, "");

/**
 * For added tests that pass on the old code, the cases of their tables that do not. Gives the grade of each, by the name
 * that it stands in for.
 */
export async function shiftedCases(
  { tests }: Subject,
  added: readonly string[],
  grades: readonly Graded[],
  grade: (names: string[]) => Promise<Graded[]>,
): Promise<Map<string, Graded>> {
  const isIdle = ({ test, grade }: Graded) => grade === "passed_before" && added.includes(test);
  const idle = groupBy(grades.filter(isIdle), ({ test }) => tableOf(test));
  const graded = new Set(grades.map(({ test }) => test));
  const others = withStatus(tests.values(), "passed").filter(
    ({ name }) => idle.has(tableOf(name)) && !graded.has(name),
  );
  const shifted = new Map<string, Graded>();
  for (const proof of others.length > 0 ? (await grade(others.map(({ name }) => name))).filter(isProof) : []) {
    const last = idle.get(tableOf(proof.test))?.pop();
    if (last) shifted.set(last.test, proof);
  }
  return shifted;
}
