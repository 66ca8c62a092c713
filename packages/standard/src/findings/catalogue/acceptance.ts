import { type Entries, OR_EXCUSE } from "../entry.ts";

const PROVE = 'grimoire task prove {task} {id} --test "<part of a test name>" --project-root {root}';
const ACCEPT = 'grimoire task accept {task} --by "<your name>" --project-root {root}';
const RUN = "grimoire standard gate run-tests {root} --task-id {task}";

export const ACCEPTANCE_CHECKS = {
  "acceptance.empty": {
    severity: "warning",
    explanation: "The acceptance record has no criterion, so nothing says when the work is done.",
    message: "The acceptance record has no criterion.",
    remedy: 'grimoire task add "<title>" -a "<criterion>" --start --project-root {root}',
  },
  "acceptance.row_invalid": {
    severity: "warning",
    explanation: "A criterion row has not as many cells as its header. It counts as unproven.",
    message: "This criterion row has {cells} cells.",
    remedy: "Give it an id, a criterion, a proof and a status. Write a pipe inside a cell as \\|.",
  },
  "acceptance.status_invalid": {
    severity: "strict_from_review",
    explanation: "A criterion's status is outside the vocabulary. It counts as unproven.",
    message: '{id} has the status "{value}".',
    remedy: "Write passed, partial, failed or to verify.",
  },
  "acceptance.passed_without_evidence": {
    severity: "error",
    explanation: "A criterion is marked passed and cites nothing.",
    message: "{id} is marked passed without a proof.",
    remedy: PROVE,
  },
  "acceptance.proof_unresolved": {
    severity: "error",
    explanation: "A criterion's proof names a file or a line that is not there.",
    message: "The proof of {id} does not resolve: {problem}.",
    remedy: 'grimoire task prove {task} {id} --proof "<path:line>" --project-root {root}',
  },
  "acceptance.proof_test_not_passed": {
    severity: "error",
    explanation:
      "A criterion is bound to tests by name. Some test of the fresh run must match, and all that do must pass.",
    message: '{id} rests on the test "{test}", but {problem}.',
    remedy: `Make that test pass, or bind another: ${PROVE}`,
  },
  "acceptance.criterion_unproven": {
    severity: "proof_required",
    explanation:
      "A criterion has no proof yet. The task cannot be accepted until it has one. A criterion that has the title of a test in the change needs no command. It is only a warning when the work starts.",
    message: "{id} is not proven yet: {text}",
    remedy: PROVE,
  },
  "acceptance.uncovered": {
    severity: "strict",
    explanation:
      "A criterion of the task has no row in the record or, once the task is accepted, no proof. Before acceptance it is a warning.",
    message: "{id} has no {lack} in the acceptance record: {text}",
    remedy: PROVE,
  },
  "acceptance.criterion_reworded": {
    severity: "proof_required",
    explanation:
      "The record's row says something else than the task's criterion, so its proof may be of something else.",
    message: "{id} is worded otherwise than the task's criterion: {text}",
    remedy: "Write the task's own words back in this row.",
  },
  "acceptance.decision_pending": {
    severity: "warning",
    explanation: "The task is in review and nobody has decided on it.",
    message: "Nobody has accepted or rejected {task} yet.",
    remedy: ACCEPT,
  },
  "acceptance.decision_invalid": {
    severity: "strict_from_review",
    explanation: "The decision is outside the vocabulary. It does not count as an acceptance.",
    message: 'The decision reads "{value}".',
    remedy: "Write accepted, rejected, changes requested or pending.",
  },
  "acceptance.accepted_without_validator": {
    severity: "error",
    explanation: "An acceptance needs the name of whoever gave it, and a date.",
    message: "{task} is marked accepted without a validator and a date.",
    remedy: ACCEPT,
  },
  "acceptance.accepted_with_failed_criterion": {
    severity: "strict",
    explanation: "The deliverable is accepted although one of its criteria failed.",
    message: "The task is marked accepted while {id} has failed.",
    remedy: "Prove the criterion, or withdraw the acceptance.",
  },
  "acceptance.no_test_command_detected": {
    severity: "warning",
    explanation: "No test command is declared or detected, so the evidence is only declared.",
    message: "No test command is known, so nothing was run.",
    remedy: "Set needs.commands.test-runner in project-context.yaml.",
  },
  "acceptance.passed_without_test_run": {
    severity: "strict",
    explanation:
      "A criterion is marked passed, and no green test run is on record. Beside a red run, the gate only warns of it.",
    message: "A criterion is marked passed without a green test run.",
    remedy: RUN,
  },
  "acceptance.test_run_stale": {
    severity: "strict",
    explanation: "The recorded run was green for other content, or for another test command.",
    message: "The green run is stale: {change} since.",
    remedy: "grimoire gate {root} --task-id {task}",
  },
  "acceptance.test_run_failed": {
    severity: "error",
    explanation: "The tests fail on the content as it is now. Nothing waives this.",
    message: "{cause}",
    remedy: "Fix that, then run: grimoire gate {root}",
  },
  "acceptance.test_run_tampered": {
    severity: "error",
    explanation: "test-run.json is not what was sealed: it was edited, merged, damaged, or copied from another task.",
    message: "The recorded run was edited or merged after it was made, or belongs to another task.",
    remedy: RUN,
  },
  "acceptance.test_run_untrusted": {
    severity: "warning",
    explanation:
      "The run has no seal, or one from a key that is neither this user's nor in the manifest's trusted_keys.",
    message: "The recorded run is not sealed by a trusted key.",
    remedy: RUN,
  },
  "acceptance.test_count_unknown": {
    severity: "info",
    explanation: "The runner gave no report that Grimoire reads, so only its exit code was judged.",
    message: "The command exited with 0, but the number of tests that ran is unknown.",
    remedy: "Have the runner write a JUnit report, and set tests.junit in project-context.yaml to its path.",
  },
  "acceptance.runner_unread": {
    severity: "warning",
    explanation:
      "A runner that Grimoire knows ran, and gave no names, as a new version may. It is an error wherever a proof, or a test that was failing, can no longer be seen.",
    message: "{runners} ran, but Grimoire could not read which tests.",
    remedy: "Use a version that Grimoire supports, or have it write a JUnit report and set tests.junit to its path.",
  },
  "acceptance.no_tests_collected": {
    severity: "from_review",
    explanation: "The runner reports that no test ran: the suite is empty, filtered out, or all skipped.",
    message: "No test ran.",
    remedy: `Add a test, ${OR_EXCUSE}`,
  },
  "acceptance.tests_dropped": {
    severity: "error",
    explanation:
      "Tests of the base are missing or skipped. For a failing test that only an earlier run of this change had, it is a warning.",
    message: "Tests that ran before no longer run{how}: {subjects}.{evidence}",
    remedy: `Bring them back, ${OR_EXCUSE}`,
  },
  "acceptance.test_flaky": {
    severity: "warning",
    explanation: "A test passed on a retry, or failed and then passed with no file changed. Its pass shows little.",
    message: "These tests pass only sometimes: {tests}.",
    remedy: "Find what makes them fail.",
  },
  "acceptance.test_quarantined": {
    severity: "warning",
    explanation:
      "A test in quarantine may fail, and proves nothing. After the change that puts it there, this is a note. Steps that the test command chains after the failing runner do not run.",
    message: "{test} is in quarantine, and {outcome}. The reason: {reason}",
    remedy: "Once the test is mended, delete {path}.",
  },
  "acceptance.quarantine_refused": {
    severity: "error",
    explanation: "Quarantine is for a test that fails on the base too, and ends on its date. Nothing waives this.",
    message: "{test} fails, and {problem}.",
    remedy: "Make the test pass, and delete {path}.",
  },
} as const satisfies Entries;
