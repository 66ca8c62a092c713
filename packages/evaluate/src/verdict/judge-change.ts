// All that is wrong with a change itself, whatever its tasks and the project's profile.
import { someOf } from "@grimoire/base";
import { taskPaths } from "@grimoire/standard/internal/files";
import { type Fault, fault } from "@grimoire/standard/internal/findings";
import type { TestRun } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import { type Base, lostTasks, touchedTasks } from "../change/base.ts";
import { taskNotes } from "../change/ledger.ts";
import { weakenings } from "../change/weakening.ts";
import { changeFaults, faultOfNote } from "./change-faults.ts";

interface Judged {
  base: Base | undefined;
  /** Only one that is fresh. */
  run: TestRun | undefined;
  /** Refuse a weakened policy. Otherwise that warns, since it may be a maintainer's own decision. */
  guardsPolicy?: boolean;
}

const IF_MEANT = "Undo it, unless a maintainer wants it.";

export async function judgeChange(project: Project, { base, run, guardsPolicy }: Judged): Promise<Fault[]> {
  const found = run?.examination && run.ok !== false ? [...changeFaults(run.examination)] : [];
  if (!base) return found;

  const lost = lostTasks(project, base);
  const weakened = await weakenings(project, base);
  return [
    ...found,
    ...weakened.map((one): Fault => (guardsPolicy ? one : { ...one, severity: "warning", remedy: IF_MEANT })),
    ...taskNotes(project, touchedTasks(project, base), base.ledger).map(faultOfNote),
    ...lost.slice(0, 1).map(
      (task): Fault => ({
        ...fault("ledger.task_unknown", taskPaths(task).events, { count: lost.length, task: someOf(lost) }),
        severity: "error",
      }),
    ),
  ];
}

/** A test in quarantine is a warning in the change that puts it there, and a note from then on. */
export const quietOnceMerged = (found: Fault, base: Base | undefined): Fault =>
  found.id === "acceptance.test_quarantined" && base && !base.changed.includes(found.path)
    ? { ...found, severity: "info" }
    : found;
