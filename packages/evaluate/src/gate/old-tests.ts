import { shellWord, someOf } from "@grimoire/base";
import { reasonsOf } from "@grimoire/standard/internal/evidence";
import { BOOTSTRAP, fold, taskPaths } from "@grimoire/standard/internal/files";
import type { Fault, Place } from "@grimoire/standard/internal/findings";
import { fault } from "@grimoire/standard/internal/findings";
import type { OldTest, TestRun } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import type { Examination } from "../examination/examination.ts";
import { faultOfNote } from "../examination/note-faults.ts";

/** The old tests that the change drops or rewrites, each with the reason that this very change gives for it. */
export function oldTestsOf(project: Project, taskIds: readonly string[], { old_tests, tasks }: Examination): OldTest[] {
  const reasons =
    old_tests.length > 0
      ? [...new Set([...taskIds, ...tasks, BOOTSTRAP])].flatMap((id) => reasonsOf(project, id).tests)
      : [];
  return old_tests.map(({ earlier_reasons = 0, ...test }) => {
    const given = reasons.filter(({ kind, test: name }) => kind === test.status && name === fold(test.name));
    return { ...test, ...(given.length > earlier_reasons && { reason: given.at(-1)?.text }) };
  });
}

/** The findings of the examination that are about the whole change, with remedies for `task`. */
export function* checkChange(project: Project, taskIds: readonly [string, ...string[]], run: TestRun): Iterable<Fault> {
  const [task] = taskIds;
  const { examination } = run;
  const top = taskPaths(task).test_run;
  if (run.ok === false) return;
  if (!examination) return yield fault("acceptance.examination_missing", top, { task, subject: "The change" });
  const { base, cause, reverts, lost_proofs, notes } = examination;
  if (base && cause)
    yield fault("acceptance.not_examined", top, { subject: "What the change does to the old tests", cause });
  yield* notes.map(faultOfNote);

  const oldTests = oldTestsOf(project, taskIds, examination);
  if (reverts.length > 0) {
    const commits = someOf(reverts.map((id) => id.slice(0, 7)));
    return yield fault("gate.change_reverts", placeOf(oldTests, top), { commits, tests: namesOf(oldTests) });
  }
  for (const group of groupsOf(oldTests)) {
    const [{ status, reason }] = group;
    const [place, tests] = [placeOf(group, top), namesOf(group)];
    if (reason)
      yield fault("acceptance.tests_excused", place, {
        change: status === "dropped" ? "drops" : "rewrites",
        tests,
        reason,
      });
    else if (status === "rewritten") yield fault("acceptance.test_rewritten", place, { task, tests });
    else {
      const isGrave = !run.collected || group.some(({ on_new_source }) => on_new_source === "failed");
      const severity = project.requireProof ? "error" : isGrave ? undefined : "warning";
      yield { ...fault("acceptance.tests_dropped", place, { task, tests }), severity };
    }
  }
  // A task that is judged itself has this said of its proofs already.
  for (const { task_id: owner, criterion: id, test, problem, line } of lost_proofs.filter(
    (lost) => !taskIds.includes(lost.task_id),
  )) {
    const isRewritten = oldTests.some(({ name, status }) => status === "rewritten" && fold(name).includes(fold(test)));
    const command = `grimoire task ${isRewritten ? "change" : "drop"}-tests ${task} --test ${shellWord(test)} --reason "<why>" --project-root ${shellWord(project.root)}`;
    yield fault(
      "acceptance.earlier_proof_lost",
      { path: taskPaths(owner).acceptance_record, line },
      { owner, id, test, problem, command },
    );
  }
}

/** One finding for each file, status and reason. */
function groupsOf(tests: readonly OldTest[]): Iterable<[OldTest, ...OldTest[]]> {
  const groups = new Map<string, [OldTest, ...OldTest[]]>();
  for (const test of tests) {
    const key = JSON.stringify([test.status, test.reason, test.path]);
    if (!groups.get(key)?.push(test)) groups.set(key, [test]);
  }
  return groups.values();
}

const placeOf = ([first]: readonly OldTest[], otherwise: string): Place => ({
  path: first?.path ?? otherwise,
  line: first?.line ?? 1,
});

const namesOf = (tests: readonly OldTest[]): string =>
  someOf(
    tests.map(({ name, status, on_new_source }) =>
      status === "dropped" && on_new_source === "failed" ? `${name} (was failing)` : name,
    ),
  );
