import type { Entries } from "../entry.ts";

export const PROJECT_COMMAND_CHECKS = {
  "gate.check_failed": {
    severity: "error",
    explanation: "A command under checks in project-context.yaml did not exit with 0.",
    message: "The check {name} is red: {cause}",
    remedy: "Run it yourself, and fix what it reports: {command}",
  },
  "gate.check_not_run": {
    severity: "error",
    explanation:
      "The check is due, and has no result on this content. Where the change holds nothing but Grimoire's own files, and no proof or evidence-gates.yaml names the check, it is a warning.",
    message: "The check {name} has no fresh run on record.",
    remedy: "grimoire gate {root} --task-id {task} --target-state {state}",
  },
  "gate.check_unknown": {
    severity: "error",
    explanation: "A proof or evidence-gates.yaml names a check that project-context.yaml does not declare.",
    message: "No check is named {name}.",
    remedy: "Add it under checks in project-context.yaml, as in `{name}: <command>`.",
  },
  "gate.release_check_undeclared": {
    severity: "warning",
    explanation: "On the production profile, a release needs green checks named dry-run and rollback.",
    message: "A release needs a check named {name}, and there is none.",
    remedy: "Add it under checks in project-context.yaml, with the command that rehearses it and `from: released`.",
  },
  "acceptance.check_passed_before": {
    severity: "warning",
    explanation: "The check is green on the base too, so it shows that nothing broke, and not that anything was done.",
    message: "{id} rests on the check {name}, which passes without the change too.",
    remedy: "A reviewer should see that the criterion asks for no more.",
  },
  "project.command_not_run": {
    severity: "warning",
    explanation: "Of needs.commands, the gate runs only test-runner. Other commands count once they are checks.",
    message: "needs.commands.{name} is never run.",
    remedy: "To have the gate run it, add this under checks in project-context.yaml: `{name}: {command}`",
  },
} as const satisfies Entries;
