// What an examination means. Pure, and the same for every command that judges a change.
import { groupBy, someOf } from "@grimoire/base";
import { GRADES } from "@grimoire/standard/internal/evidence";
import { type Fault, fault, type Place } from "@grimoire/standard/internal/findings";
import type { NewTest, OldTest } from "@grimoire/standard/internal/journals";
import type { Note } from "../change/notes.ts";
import type { Examination } from "../examination/examination.ts";
import { faultOfGap } from "./line-faults.ts";
import { faultOfShortcut, faultsOfWeakened, missed, sideBySide } from "./shortcut-faults.ts";

export function* changeFaults(examination: Examination): Iterable<Fault> {
  const { base, cause, test_files: edited = [], notes } = examination;
  if (cause) {
    const subject = base ? "What the change does to the old tests" : "The change";
    const found = fault("change.not_examined", edited[0] ?? ".", { subject, cause });
    yield { ...found, subjects: edited.length > 0 ? edited : ["the tests"], ...(!base && { severity: "warning" }) };
  }
  yield* ofOldTests(examination);
  yield* faultsOfWeakened(examination.weakened ?? []);
  yield* (examination.shortcuts ?? []).map(faultOfShortcut);
  yield* ofNewTests(examination);
  yield* (examination.gaps ?? []).map(faultOfGap);
  yield* notes.map(faultOfNote);
}

function* ofOldTests({ old_tests, reverts }: Examination): Iterable<Fault> {
  const placeOf = ([first]: readonly OldTest[]): Place => ({ path: first?.path ?? ".", line: first?.line ?? 1 });
  const namesOf = (tests: readonly OldTest[]) => tests.map(({ name }) => name);
  if (reverts.length > 0) {
    const commits = someOf(reverts.map((id) => id.slice(0, 7)));
    return yield fault("gate.change_reverts", placeOf(old_tests), { commits, tests: someOf(namesOf(old_tests)) });
  }
  for (const tests of groupsOf(old_tests)) {
    // Of a table and its row, the row has the failure.
    const { status, on_new_source, was, is, failure } = tests.find((test) => test.failure) ?? tests[0];
    const evidence = sideBySide({ was, now: is, failure, fault: missed(tests.find(({ lost }) => lost)?.lost) });
    const how = on_new_source === "failed" ? ", and would fail" : "";
    const found =
      status === "rewritten"
        ? fault("acceptance.test_rewritten", placeOf(tests), { evidence })
        : fault("acceptance.tests_dropped", placeOf(tests), { how, evidence });
    yield { ...found, subjects: namesOf(tests) };
  }
}

const MOST_SINGLE = 20;

/** One finding for each rewritten test, which has lines of its own to show. Otherwise one for each file and fate. */
function groupsOf(tests: readonly OldTest[]): Iterable<[OldTest, ...OldTest[]]> {
  const detailOf = ({ status, on_new_source, was, line }: OldTest) =>
    status === "dropped" ? on_new_source : tests.length <= MOST_SINGLE && was && line;
  return groupBy(tests, (test) => [test.path, test.status, detailOf(test)].join()).values();
}

function* ofNewTests({ grades, added_tests, test_files = [], gaps = [] }: Examination): Iterable<Fault> {
  const path = test_files.find((file) => added_tests.some((name) => name.startsWith(file))) ?? test_files[0] ?? ".";
  const added = new Set(added_tests);
  const those = (wanted: NewTest["grade"]) => grades.filter(({ test, grade }) => grade === wanted && added.has(test));
  const namesOf = (some: typeof grades) => [...new Set(some.map(({ test }) => test))];

  const untried = those("not_examined");
  if (untried[0]) {
    const subjects = namesOf(untried);
    const values = { subject: someOf(subjects), cause: untried[0].cause ?? "" };
    yield { ...fault("change.not_examined", path, values), subjects, severity: "warning" };
  }
  // The lines say it better, where they say it.
  const isSaid = gaps.some(({ kind }) => kind === "not_run" || kind === "unnoticed");
  const subjects = namesOf(those("hollow"));
  if (subjects.length > 0 && !isSaid && !grades.some(({ grade }) => GRADES[grade].proven)) {
    const what = `These tests pass whatever the changed code does: ${someOf(subjects)}.`;
    yield { ...fault("change.unchecked", path, { what, where: "one of them" }), subjects };
  }
}

/** The added tests, and the old ones that the change extended so that they fail without it. */
export function newTestsOf({ grades, added_tests, old_tests, now_passing = [] }: Examination): NewTest[] {
  const [added, others] = [new Set(added_tests), new Set([...old_tests.map(({ name }) => name), ...now_passing])];
  // A rewritten case of a table takes another name with its values, and must not pass for an extended test.
  const graded = new Set(grades.map(({ test }) => test));
  const hasHeir = added.size === 0 && old_tests.some(({ name, status }) => status === "rewritten" && !graded.has(name));
  const isKnown = (test: string) => hasHeir || added.has(test) || others.has(test);
  return grades.flatMap(({ test, grade, cause, preserves }) => {
    const isExtended = !isKnown(test) && grade !== "preserved" && GRADES[grade].proven;
    const meaning = [isExtended && "an old test, extended", GRADES[grade].meaning, cause].filter(Boolean).join(": ");
    return !preserves && (added.has(test) || isExtended) ? { name: test, grade, ...GRADES[grade], meaning } : [];
  });
}

const CHECK_OF = {
  suppression: "gate.suppression_added",
  retry: "gate.retry_added",
  runner_detection: "gate.runner_detection_added",
  coverage: "gate.coverage_lowered",
  enforcement: "gate.enforcement_changed",
  task: "gate.task_changed",
} as const;

export const faultOfNote = (note: Note): Fault =>
  note.kind === "unreadable"
    ? fault("change.unreadable", note, { file: note.path, cause: note.text })
    : { ...fault(CHECK_OF[note.kind], note, { text: note.text }), subjects: [note.path] };
