import { shellWord } from "@grimoire/base";
import type { EventsAudit } from "@grimoire/standard";
import { isComputedLater } from "@grimoire/standard/internal/evidence";
import { taskPaths } from "@grimoire/standard/internal/files";
import { type Fault, fault } from "@grimoire/standard/internal/findings";
import type { RuntimeEvent } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import { hasReached, type Task, tasksOf } from "@grimoire/standard/internal/tasks";

type Kind = EventsAudit["incomplete_tasks"][number]["missing"][number];

/** The events that show how a task was closed (AG-OBS-003), and the command that records each. */
const OWED: readonly { kind: Kind; command: string; isMetBy(event: RuntimeEvent): boolean }[] = [
  { kind: "context", command: "context build", isMetBy: ({ event_type }) => event_type === "context.built" },
  { kind: "test", command: "gate run-tests", isMetBy: ({ event_type }) => event_type === "acceptance.test_run" },
  {
    kind: "verdict",
    command: "gate check --strict",
    isMetBy: ({ event_type, details }) => event_type === "gate.checked" && details?.ok === true,
  },
];

/** What each closed task still lacks, as the journal's events go by. */
export class Completeness {
  private readonly lacking = new Map<string, { task: Task; owed: typeof OWED }>();

  constructor(private readonly project: Project) {
    for (const task of tasksOf(project).all.values()) {
      // The journal is each clone's own. For a task that was closed in another, the receipt stands in.
      const isVouchedFor = task.receipt && isComputedLater(project, taskPaths(task.id).context_bundle);
      if (hasReached(task.state, "accepted") && !isVouchedFor) this.lacking.set(task.id, { task, owed: OWED });
    }
  }

  see(event: RuntimeEvent): void {
    const entry = this.lacking.get(event.task_id ?? "");
    if (!entry) return;
    entry.owed = entry.owed.filter(({ isMetBy }) => !isMetBy(event));
    if (entry.owed.length === 0) this.lacking.delete(entry.task.id);
  }

  incompleteTasks(): EventsAudit["incomplete_tasks"] {
    return [...this.lacking].map(([task_id, { owed }]) => ({ task_id, missing: owed.map(({ kind }) => kind) }));
  }

  faults(): Fault[] {
    return [...this.lacking.values()].flatMap(({ task: { id, state, place }, owed }) =>
      owed.map(({ kind, command }) => ({
        ...fault("events.task_incomplete", place, { task: id, state, kind }),
        remedy: `grimoire standard ${command} ${shellWord(this.project.root)} --task-id ${id}`,
      })),
    );
  }
}
