import type { Entries } from "../entry.ts";

export const CUSTOM_CHECKS = {
  "manifest.profile_map_changed": {
    severity: "error",
    explanation:
      "The installed profile package is not the one whose digest the manifest records, so the policy changed unseen.",
    message: "{name} is not the package that the manifest records.",
    remedy: "Install the recorded version. To adopt this one: grimoire standard init {root}",
  },
  "manifest.profile_map_key_unknown": {
    severity: "warning",
    explanation: "Grimoire ignores this key, so what it was meant to require is not required.",
    message: "{key} is not a key of a profile map.",
    remedy: "Correct it, or start it with x- if it is a note.",
  },
  "custom.check_failed": {
    severity: "error",
    explanation: "A custom check could not be loaded, threw, or passed the time limit, so it has not looked.",
    message: "{name} could not be run: {cause}",
    remedy: "Mend the check, or tell whoever keeps it.",
  },
  "custom.checks_not_run": {
    severity: "warning",
    explanation:
      "The map's checks are the project's own code, which only the gate runs unasked. One that reads the change needs the gate too. It is info in status and at Stop.",
    message: "{what}.",
    remedy: "grimoire verify {root} --load-checks",
  },
} as const satisfies Entries;
