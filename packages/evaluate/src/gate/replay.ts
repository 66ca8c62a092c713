import { failure } from "@grimoire/base";
import { latestCommits } from "@grimoire/examine/internal";
import type { ReplayReport } from "@grimoire/standard/internal/journals";
import { type GateProgress, knownCommand, runOptionsOf } from "../runners/options.ts";
import { type ExamineOptions, projectToExamine } from "./examine-change.ts";

export interface ReplayOptions extends Omit<ExamineOptions, "base" | "onProgress"> {
  /** How many commits. */
  last: number;
  /** Told of each run before it starts. `position` counts from 1. */
  onProgress?: ((step: GateProgress & { commit: string; position: number; count: number }) => void) | undefined;
  /** Receives each commit's result as soon as it is known. */
  onCommit?: ((commit: ReplayReport["commits"][number]) => void) | undefined;
}

/**
 * Examines the latest commits that touch code, each against its parent, with the dependencies that are installed now.
 * Everything runs in a sandbox, so the checkout stays as it is.
 */
export async function replayCommits({ last, onProgress, onCommit, ...options }: ReplayOptions): Promise<ReplayReport> {
  if (!Number.isInteger(last) || last < 1) throw failure("usage", `last is ${last}.`, "Give a whole number above 0.");
  const project = projectToExamine(options);
  const command = options.command ?? knownCommand(project);
  const { reportOnCommit } = await import("./examine-report.ts");
  const latest = await latestCommits(project, last);

  const commits: ReplayReport["commits"] = [];
  const totals = { pass: 0, review: 0, fail: 0 };
  for (const [at, one] of latest.entries()) {
    const { commit, subject } = one;
    const started = performance.now();
    const report = await reportOnCommit(project, one, {
      ...runOptionsOf(options),
      command,
      onProgress: (step) => onProgress?.({ ...step, commit, position: at + 1, count: latest.length }),
    });
    const replayed = { commit, subject, ...report, duration_ms: Math.round(performance.now() - started) };
    commits.push(replayed);
    totals[replayed.verdict]++;
    onCommit?.(replayed);
  }
  return { schema: "grimoire.replay/v1", ok: totals.fail === 0, project_root: project.root, commits, totals };
}
