// Learns which tests take a result from the changed code, by starting each alone. In a compiled language they would all
// fail on the emptied tree, so this spares its build.
import { groupBy } from "@grimoire/base";
import { languageOf } from "../../languages/all.ts";
import type { Hunt } from "./hunt.ts";
import type { Survey } from "./survey.ts";
import type { Hearing } from "./witnesses.ts";

/** More starts than this cost as much as a build. */
const MOST_STARTS = 20;

export async function noteCallers({ evidence, graded }: Hunt, hearing: Hearing, survey: Survey): Promise<void> {
  const { targets } = evidence.plan;
  // The old code can grade the tests of functions that it has.
  if (!targets.some(({ isInNewRoutine }) => isInNewRoutine)) return;
  const results = new Map(
    targets.flatMap(({ probe, path, mutants }) =>
      mutants.some(({ kind }) => kind === "nudge" || kind === "blank") ? [[probe, path] as const] : [],
    ),
  );
  const starts = survey.hits.flatMap(({ mark, program }) => {
    const alone = languageOf(results.get(mark) ?? "")?.mutation?.alone;
    return program && alone
      ? graded.map(({ name, id }) => ({ name, ...program, argv: alone(program.argv, id.titles) }))
      : [];
  });
  const groups = [...groupBy(starts, ({ argv }) => argv.join("\0")).values()];
  for (const group of groups.length > MOST_STARTS ? [] : groups) {
    const expected = [...new Set(group.map(({ name }) => name))];
    const witness = { start: { program: group[0] }, expected, expectedMs: survey.durationMs };
    const reached = await hearing.reachedBy(witness);
    if (reached.some((mark) => results.has(mark))) for (const name of expected) evidence.callers.add(name);
  }
}
