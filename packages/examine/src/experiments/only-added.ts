// Where a change only adds tests, today's run has been a run of the base's tests too, and spares them their trial.
import type { Sided } from "../change/sides.ts";
import { languageOf } from "../languages/all.ts";
import { contains } from "../languages/tokens.ts";
import { additionsTo } from "./additions.ts";
import { inTurn, type Subject } from "./subject.ts";

/** The names of the new tests. Undefined unless that is all that is new in the files, and all of their tests passed. */
export async function onlyAdded(subject: Subject, changed: readonly Sided[]): Promise<string[] | undefined> {
  const { change, files } = subject;
  const sources = await inTurn(files, async ({ path, oldCode }) => oldCode && change.after.outline(path));
  const variables = sources.flatMap((outline) => outline?.values.map(({ name }) => name) ?? []);
  const names: string[] = [];
  for (const file of changed) {
    const added = file.side === "test" && (await addedTo(subject, file, variables));
    if (!added) return undefined;
    names.push(...added);
  }
  return names;
}

async function addedTo({ change, tests, today }: Subject, { path, status }: Sided, variables: readonly string[]) {
  const own = [...(await today.within(new Set([path]), [...tests.values()])).keys()];
  if (own.some(({ outcome }) => outcome.status !== "passed")) return undefined;
  if (status === "added") return languageOf(path)?.testsShareFolder ? undefined : own.map(({ name }) => name);

  const [before, after] = [await change.before.outline(path), await change.after.outline(path)];
  const additions = before && after && additionsTo(before, after, variables);
  if (!additions) return undefined;
  const located = await inTurn(own, async ({ name, id }) => ({ name, ...(await today.locate(id)) }));
  const ran = new Set(located.map(({ declared }) => declared));
  if (ran.has(undefined) || after.tests.some((test) => test.kind === "test" && !ran.has(test))) return undefined;
  return located.flatMap(({ name, declared }) =>
    additions.some((one) => declared && contains(one, declared)) ? name : [],
  );
}
