import type { PipelineReport } from "@grimoire/standard";
import { lines, notes, type Paint } from "./text.ts";

export const renderPipeline = ({ path, written, test_command, notices }: PipelineReport, paint: Paint): string =>
  lines(
    written ? `Wrote ${path}. It runs: ${paint.bold(test_command)}` : `${path} is up to date.`,
    notes(notices, paint) || undefined,
    written && "Next: add any service or build step that the tests need, commit it, and make the job a required check.",
  );
