import type { Entries } from "../entry.ts";

const LOOK = "A reviewer should see that it is needed.";

export const EXAMINATION_CHECKS = {
  "acceptance.examination_missing": {
    severity: "proof_required",
    explanation: "The run is green, but the change or one of its proofs has not been examined with it yet.",
    message: "{subject} has not been examined yet.",
    remedy: "grimoire standard gate check {root} --task-id {task} --strict",
  },
  "acceptance.not_examined": {
    severity: "warning",
    explanation: "The tests could not be run on a mixture of the old and the new tree, so nothing is known either way.",
    message: "{subject} could not be examined: {cause}.",
    remedy: "A reviewer must judge this by reading.",
  },
  "acceptance.test_rewritten": {
    severity: "proof_required",
    explanation:
      "The base's version of a test fails on the new source. It passes now only because the test, or what serves it, changed.",
    message: "These tests pass only because they were changed: {tests}.",
    remedy:
      'Make the code pass them as they were, or record why not: grimoire task change-tests {task} --reason "<why>" --project-root {root}',
  },
  "acceptance.tests_excused": {
    severity: "warning",
    explanation: "The change drops or rewrites tests and gives a reason, which its reviewer should read.",
    message: "This change {change} {tests}. The reason: {reason}",
    remedy: "A reviewer should agree with the reason.",
  },
  "acceptance.proof_passed_before": {
    severity: "proof_required",
    explanation: "The test passes on the base's source too, so it does not show that the change does anything.",
    message: '{id} rests on "{test}", which passes without the change too.',
    remedy: "Bind a test that fails without the change. If behaviour is meant to stay as it was: {command}",
  },
  "acceptance.proof_hollow": {
    severity: "proof_required",
    explanation:
      "The test passes when the body of each changed function is emptied. A recorded reason makes this a warning.",
    message: '{id} rests on "{test}", which still passes when the changed functions are emptied.{reason}',
    remedy: "Make the test check what the code does, or record why it cannot: {command}",
  },
  "acceptance.proof_preserved": {
    severity: "info",
    explanation: "The proof was bound with --preserves. It is a warning when the change touches no file at all.",
    message: '{id} rests on "{test}", which shows that behaviour is preserved, not that it changed.',
    remedy: "A reviewer should see that the criterion asks for no more.",
  },
  "acceptance.proof_manual": {
    severity: "warning",
    explanation: "The proof is a file, a link or prose, which no run can check.",
    message: "A person must judge the proof of {id}: {proof}",
    remedy: "Read it against the criterion: {text}",
  },
  "acceptance.proof_untouched": {
    severity: "proof_required",
    explanation: "The proof is a file that was the same before the change, so it cannot show what the change did.",
    message: "{id} rests on {proof}, which this change does not touch.",
    remedy: 'grimoire task prove {task} {id} --test "<part of a test name>" --project-root {root}',
  },
  "acceptance.earlier_proof_lost": {
    severity: "proof_required",
    explanation: "The tests that proved an accepted task must go on passing. Renaming or moving one is free.",
    message: '{id} of the accepted task {owner} rests on "{test}", but {problem}.',
    remedy: "Bring the test back, or record why not: {command}",
  },
  "acceptance.accepted_by_author": {
    severity: "info",
    explanation: "The task was accepted by whoever did the work, so no second person has judged it.",
    message: "{task} was accepted by its author, {name}.",
    remedy: "Have someone else review the change.",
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
