// Learns which tests take a result from a changed function, by starting each alone. In a compiled language they would all
// fail on the emptied tree, so this spares its build.
import { groupBy } from "@grimoire/base";
import { languageOf } from "../../languages/all.ts";
import type { Hunt } from "./hunt.ts";
import type { Survey } from "./survey.ts";
import type { Hearing } from "./witnesses.ts";

/** More starts than this cost as much as a build. */
const MOST_STARTS = { quick: 40, slow: 6 };

export async function noteCallers({ evidence, graded }: Hunt, hearing: Hearing, survey: Survey): Promise<void> {
  const vital = evidence.plan.targets.filter(({ isVital }) => isVital);
  const { alone, startsSlowly } = languageOf(vital[0]?.path ?? "")?.mutation ?? {};
  // The old code can mostly grade the tests of functions that it has.
  if (!alone || (startsSlowly && !vital.some(({ isInNewRoutine }) => isInNewRoutine))) return;

  const probes = new Set(vital.map(({ probe }) => probe));
  const programs = new Set(survey.hits.flatMap(({ mark, program }) => (probes.has(mark) && program) || []));
  const all = [...programs].flatMap((program) =>
    graded.map(({ name, id }) => ({ name, program: { ...program, argv: alone(program.argv, id.titles) } })),
  );
  const starts = groupBy(all, ({ program }) => program.argv.join("\0"));
  if (starts.size > MOST_STARTS[startsSlowly ? "slow" : "quick"]) return;
  for (const tests of starts.values()) {
    const expected = tests.map(({ name }) => name);
    const reached = await hearing.reachedBy({ start: tests[0], expected, expectedMs: survey.durationMs });
    if (reached.some((mark) => probes.has(mark))) for (const name of expected) evidence.callers.add(name);
  }
}
