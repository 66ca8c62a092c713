export { type ErrorCode, GrimoireError } from "@grimoire/base";
export type { ExaminedFile } from "./change/files.ts";
export type { Hunk } from "./change/hunks.ts";
export type { Side } from "./change/side.ts";
export type { Unreadable } from "./change/unreadable.ts";
export type {
  Examination,
  Findings,
  Gap,
  Grade,
  Graded,
  Line,
  OldTest,
  Quote,
  Run,
  Shortcut,
  Weakened,
} from "./examination.ts";
export { type ExamineOptions, examine } from "./examine.ts";
