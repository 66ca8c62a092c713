import { placeOfRun } from "@grimoire/standard/internal/files";
import { type Fault, fault } from "@grimoire/standard/internal/findings";
import type { TestRun } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import { knownTests, testCommandOf } from "@grimoire/standard/internal/runs";

/**
 * Tests that earlier local runs had, and this one has not. Where there is a base, the examination speaks for its tests,
 * and what is left is a test of the change's own that went while it was failing.
 */
export function* checkForgottenTests(
  project: Project,
  taskId: string,
  run: TestRun,
  hasBase: boolean,
): Iterable<Fault> {
  const hasNoCommand = testCommandOf(project) === undefined;
  if (hasNoCommand ? project.yaml("project_context").faults.length > 0 : run.ok === false || run.unread_runners) return;
  const examined = new Set(run.examination?.old_tests.map(({ name }) => name));
  const gone = (hasNoCommand ? knownTests(run) : (run.dropped ?? [])).filter(({ name }) => !examined.has(name));

  for (const outcome of ["failed", "passed"] as const) {
    const tests = gone.filter(({ last }) => last === outcome);
    if (tests.length === 0 || (outcome === "passed" && hasBase && !hasNoCommand)) continue;
    const how = outcome === "failed" ? ", and were failing" : "";
    const isSlight = !hasNoCommand && (hasBase || (outcome === "passed" && tests.every(({ replaced }) => replaced)));
    const found = {
      ...fault("acceptance.tests_dropped", placeOfRun(taskId), { how, evidence: "" }),
      subjects: tests.map(({ name }) => name),
    };
    yield isSlight ? { ...found, severity: "warning" } : found;
  }
}
