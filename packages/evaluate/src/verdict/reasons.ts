// Which reasons a change gives, and which of its faults they cover.
import { gitFiles } from "@grimoire/base";
import { EARLIER_REASONS, holdsReasons, type Reason, reasonsIn } from "@grimoire/standard/internal/evidence";
import { BOOTSTRAP, fold, taskPaths } from "@grimoire/standard/internal/files";
import type { Fault } from "@grimoire/standard/internal/findings";
import type { Finding, OldTest } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";

/** A reason that the base had already excuses nothing now, wherever its file has moved. */
export async function reasonsGiven(
  project: Project,
  { commit, changed }: { commit: string; changed: readonly string[] },
  now = project.source.text,
): Promise<Reason[]> {
  const paths = changed.filter(holdsReasons);
  const texts = await gitFiles(project, commit, paths);
  const earlier = paths
    .flatMap((path) => reasonsIn({ ...project.source, text: () => texts.get(path) }, path))
    .map(keyOf);
  const isCopied = (path: string) => path === taskPaths(BOOTSTRAP).acceptance_record && paths.includes(EARLIER_REASONS);
  return paths
    .flatMap((path) => (isCopied(path) ? [] : reasonsIn({ ...project.source, text: now }, path)))
    .filter((reason) => !takeOut(earlier, keyOf(reason)));
}

function takeOut(keys: string[], key: string): boolean {
  return keys.includes(key) && keys.splice(keys.indexOf(key), 1).length > 0;
}

/** Whether a test counts as dropped, weakened or rewritten can change with the next edit, and its reason does not. */
const keyOf = ({ finding, subject = "" }: Pick<Reason, "finding" | "subject">): string =>
  `${finding.replace(/tests_dropped|test_weakened/, "test_rewritten")} ${subject}`;

/** Splits each fault by the reasons that its subjects have. */
export function withReasons(faults: readonly Fault[], reasons: readonly Reason[]): Fault[] {
  const known = new Map(reasons.map((reason) => [keyOf(reason), reason]));
  return faults.flatMap((found) => {
    if (!found.subjects) return found;
    const parts = new Map<string | undefined, Fault & { subjects: string[] }>();
    for (const subject of found.subjects) {
      const finding = found.id;
      const reason = known.get(keyOf({ finding, subject: fold(subject) })) ?? known.get(keyOf({ finding }));
      const excused = reason && { reason: reason.text, ...(reason.by && { by: reason.by }) };
      const key = JSON.stringify(excused);
      if (!parts.get(key)?.subjects.push(subject)) parts.set(key, { ...found, subjects: [subject], excused });
    }
    return [...parts.values()];
  });
}

/** The old tests, each with the reason that its finding has. */
export function withTheirReasons(tests: readonly OldTest[], checks: readonly Finding[]): OldTest[] {
  const excused = checks.filter(({ id }) => id === "acceptance.test_rewritten" || id === "acceptance.tests_dropped");
  const reasons = new Map(
    excused.flatMap(({ subjects = [], excused }) => subjects.map((name) => [name, excused?.reason])),
  );
  return tests.map((test) => {
    const reason = reasons.get(test.name);
    return { ...test, ...(reason && { reason }) };
  });
}
