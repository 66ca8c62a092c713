// Learns which tests take a result from a changed function, by starting each alone. In a compiled language they would all
// fail on the emptied tree, so this spares its build.
import { groupBy } from "@grimoire/base";
import { languageOf } from "../../languages/all.ts";
import type { Hunt } from "./hunt.ts";
import type { Survey } from "./survey.ts";
import type { Hearing } from "./witnesses.ts";

/** More starts than this cost as much as a build. */
const MOST_STARTS = 40;

export async function noteCallers({ evidence, graded }: Hunt, hearing: Hearing, survey: Survey): Promise<void> {
  const vital = evidence.plan.targets.filter(({ isVital }) => isVital);
  const { alone, takesJobs } = languageOf(vital[0]?.path ?? "")?.mutation ?? {};
  if (!alone) return;

  const probes = new Set(vital.map(({ probe }) => probe));
  const programs = new Set(survey.hits.flatMap(({ mark, program }) => (probes.has(mark) && program) || []));
  const all = [...programs].flatMap((program) =>
    graded.map(({ name, id }) => ({ name, program: { ...program, argv: alone(program.argv, id.titles) } })),
  );
  const starts = groupBy(all, ({ program }) => program.argv.join("\0"));
  if (starts.size > MOST_STARTS) return;
  const witnesses = [...starts.values()].map((tests) => ({
    start: { program: tests[0].program },
    expected: tests.map(({ name }) => name),
    expectedMs: survey.durationMs,
  }));
  if (takesJobs) await hearing.prepare(witnesses.map((witness) => [witness, []]));
  for (const witness of witnesses) {
    const isCaller = (await hearing.reachedBy(witness)).some((mark) => probes.has(mark));
    for (const name of isCaller ? witness.expected : []) evidence.callers.add(name);
  }
}
