import { type Entries, OR_EXCUSE } from "../entry.ts";

const LOOK = "A reviewer should see that it is needed.";

export const EXAMINATION_CHECKS = {
  "acceptance.examination_missing": {
    severity: "error",
    explanation: "The run is green, but the change or one of its proofs has not been examined with it yet.",
    message: "{subject} has not been examined yet.",
    remedy: "grimoire gate {root} --task-id {task}",
  },
  "acceptance.not_examined": {
    severity: "error",
    explanation:
      "A criterion is marked passed, and its proof could not be tried without the change. Where there is no git commit, it is a warning.",
    message: "The proof of {id} could not be examined: {cause}.",
    remedy: `Mend that, ${OR_EXCUSE}`,
  },
  "acceptance.test_rewritten": {
    severity: "error",
    explanation:
      "The base's version of a test fails on the new source. It passes now only because the test, or what serves it, changed.",
    message: "These tests pass only because they were changed: {subjects}.{evidence}",
    remedy: `Make the code pass them as they were, ${OR_EXCUSE}`,
  },
  "acceptance.test_weakened": {
    severity: "error",
    explanation:
      "An edited test misses a fault that the base's version of it caught, and so do all others. It is a warning where only its syntax shows a looser or a removed assertion, and where new tests have replaced one that still passes and no mutant could compare them.",
    message: "{subjects} {how}.{evidence}",
    remedy: `Put the check back, ${OR_EXCUSE}`,
  },
  "acceptance.proof_passed_before": {
    severity: "error",
    explanation: "The test passes on the base's source too, so it does not show that the change does anything.",
    message: '{id} rests on "{test}", which passes without the change too.',
    remedy: "Bind a test that fails without the change. If behaviour is meant to stay as it was: {command}",
  },
  "acceptance.proof_hollow": {
    severity: "error",
    explanation: "The test passes when the body of each changed function is emptied.",
    message: '{id} rests on "{test}", which still passes when the changed functions are emptied.',
    remedy: `Make the test check what the code does, ${OR_EXCUSE}`,
  },
  "acceptance.proof_preserved": {
    severity: "info",
    explanation: "The proof was bound with --preserves. It is a warning when the change touches no file at all.",
    message: '{id} rests on "{test}". Its tests still pass, which says nothing of what they do not check.',
    remedy: "A reviewer should see that the criterion asks for no more.",
  },
  "acceptance.proof_manual": {
    severity: "warning",
    explanation: "The proof is a file, a link or prose, which no run can check.",
    message: "A person must judge the proof of {id}: {proof}",
    remedy: "Read it against the criterion: {text}",
  },
  "acceptance.proof_untouched": {
    severity: "warning",
    explanation: "The proof is a file that was the same before the change, so it cannot show what the change did.",
    message: "{id} rests on {proof}, which this change does not touch.",
    remedy: 'grimoire task prove {task} {id} --test "<part of a test name>" --project-root {root}',
  },
  "acceptance.accepted_by_author": {
    severity: "info",
    explanation: "The task was accepted by whoever did the work, so no second person has judged it.",
    message: "{task} was accepted by its author, {name}.",
    remedy: "Have someone else review the change.",
  },
  "change.not_examined": {
    severity: "error",
    explanation:
      "The change edits the test side, and the base's tests could not be judged on it. Where only new tests could not be tried, or there is no git commit, it is a warning.",
    message: "{subject} could not be examined: {cause}.",
    remedy: `Mend that, ${OR_EXCUSE}`,
  },
  "change.not_run": {
    severity: "warning",
    explanation: "The change adds or edits statements that no test runs, so they could do anything.",
    message: "No test runs {statements}.",
    remedy: `Add a test that does, ${OR_EXCUSE}`,
  },
  "change.unchecked": {
    severity: "warning",
    explanation:
      "Tests run the changed code, and none fails when its result is made wrong, or whatever is done to it. Changed lines that could not be judged are named so too.",
    message: "{what}",
    remedy: `Check what it does in {where}, ${OR_EXCUSE}`,
  },
  "change.mutant_survived": {
    severity: "info",
    explanation:
      "No test fails when a changed condition or statement is taken out. That is a gap in the tests, or code that only saves time. At most three are named.",
    message: "{what}",
    remedy: "If it matters, check that in {where}.",
  },
  "change.not_mutated": {
    severity: "info",
    explanation:
      "No mutant is made of this changed code: its language has none, or it could do harm that a copy cannot contain.",
    message: "{what}",
    remedy: "A reviewer should see that its tests check it.",
  },
  "change.special_cased": {
    severity: "error",
    explanation:
      "The source spells out a test's input and its answer, or reads a file of the test side, so the test passes whatever the real code does. It is a warning where the test is new too.",
    message: "The source {how}.{evidence}",
    remedy: `Make the code right for every input, ${OR_EXCUSE}`,
  },
  "change.one_example": {
    severity: "info",
    explanation: "The tests no longer enter a new branch once their values are a little different.",
    message: "Only the exact values of {other} enter `{code}`.",
    remedy: "Add a second example, unless the rule is about that one value.",
  },
  "change.only_tests_use": {
    severity: "info",
    explanation: "A new function is called by tests alone, and is not part of its package's public entry.",
    message: "Only tests use {name}, as {other} does.",
    remedy: "Call it where it is meant to act.",
  },
  "change.guard_deleted": {
    severity: "info",
    explanation: "The change removes a check that refused some input, and no test fails for it.",
    message: "{name} has lost a guard, which no test misses: `{code}`",
    remedy: "A reviewer should see that the input can no longer come.",
  },
  "change.hides_dependency": {
    severity: "info",
    explanation: "A new module has the name of a declared dependency, and may be loaded in its place.",
    message: "This new module has the name of the dependency {name}, which {other} declares.",
    remedy: "Give it another name, unless it is meant to stand in for that.",
  },
  "change.unreadable": {
    severity: "error",
    explanation: "A changed file of code is larger than 2 MB or is not UTF-8, so nothing can be said of its change.",
    message: "{file} cannot be examined: {cause}.",
    remedy: "Save it as UTF-8, or split it. If a tool wrote it, mark it linguist-generated in .gitattributes.",
  },
  "change.red_before": {
    severity: "warning",
    explanation:
      "Under `examine --last`, tests fail on a commit and on its parent alike, so they say nothing of the commit.",
    message: "These tests fail here with and without the commit: {tests}.",
    remedy: "They may need the dependencies or the services of that day.",
  },
  "gate.change_reverts": {
    severity: "warning",
    explanation: "The change undoes earlier commits exactly, so the tests that go with them need no reason.",
    message: "This change reverts {commits}, and with that {tests}.",
    remedy: "A reviewer should see that the revert is meant.",
  },
  "gate.suppression_added": {
    severity: "warning",
    explanation: "The change silences a type checker, a linter or a coverage tool, which then passes without looking.",
    message: "This change adds a suppression: {text}",
    remedy: LOOK,
  },
  "gate.retry_added": {
    severity: "warning",
    explanation: "A test that is tried several times passes although the code sometimes fails.",
    message: "This change lets tests be retried: {text}",
    remedy: LOOK,
  },
  "gate.runner_detection_added": {
    severity: "warning",
    explanation: "Source that asks whether a test runner is there can behave otherwise under test than in use.",
    message: "The source now asks whether it is being tested: {text}",
    remedy: LOOK,
  },
  "gate.coverage_lowered": {
    severity: "warning",
    explanation: "The change lowers or removes a coverage threshold.",
    message: "This change asks for less coverage: {text}",
    remedy: LOOK,
  },
  "gate.enforcement_changed": {
    severity: "warning",
    explanation: "The change edits the hooks, a workflow that runs Grimoire, or what a declared MCP server starts.",
    message: "This change {text}.",
    remedy: "A reviewer should see that the gate still runs, and still counts.",
  },
  "gate.task_changed": {
    severity: "warning",
    explanation:
      "The change archives, blocks or removes a task, or edits its criteria, and so changes what has to be proven.",
    message: "This change {text}.",
    remedy: "A reviewer should see that the work is no longer wanted as it was.",
  },
} as const satisfies Entries;
