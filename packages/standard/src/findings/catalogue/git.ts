import type { Entries } from "../entry.ts";

export const GIT_CHECKS = {
  "git.unusable": {
    severity: "warning",
    explanation: "git is missing or refuses the repository, so the files were listed without it.",
    message: "The files were listed without git: {cause}.",
    remedy: "Mend that, and run the command again.",
  },
  "git.large_file": {
    severity: "warning",
    explanation: "A large file that git neither tracks nor ignores is read in full each time that a run is checked.",
    message: "{file} has {megabytes} MB, and every verify, gate and Stop hook reads it all.",
    remedy: "Have git ignore it, or move it out of the project.",
  },
} as const satisfies Entries;
