import { gitFiles, gitText, parseJson } from "@grimoire/base";
import { BOOTSTRAP, PATHS, readJsonLines, taskPaths } from "@grimoire/standard/internal/files";
import type { Place } from "@grimoire/standard/internal/findings";
import type { LedgerEvent } from "@grimoire/standard/internal/journals";
import { isLedgerEvent } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import type { Task } from "@grimoire/standard/internal/tasks";
import { tasksOf } from "@grimoire/standard/internal/tasks";
import type { Note } from "./notes.ts";

/** What a change does to the tasks' events. */
export interface LedgerChange {
  /** The events that it adds, other than mere notes. */
  added: LedgerEvent[];
  /** Tasks whose events differ. */
  touched: string[];
  /** Tasks that lose all their events or their last ones, as in a revert. */
  withdrawn: { id: string; path: string; isWhole: boolean }[];
  /** Tasks whose history is falsified. */
  rewritten: { id: string; path: string }[];
}

const CHANGING = /^task\.(?:created|transitioned|edited|renamed)$/;

/** An event's content, whatever its task has been renamed to since. */
const keyOf = ({ entity_id: _, payload, ...event }: LedgerEvent): string =>
  JSON.stringify([event, { ...payload, id: undefined, task_id: undefined }]);

export async function ledgerChange(
  project: Project,
  commit: string,
  changed: readonly string[],
): Promise<LedgerChange> {
  const paths = changed.filter(
    (path) => path === PATHS.ledger || /^_grimoire-output\/evidence\/[^/]+\/events\.jsonl$/.test(path),
  );
  const texts = await gitFiles(
    project,
    commit,
    paths.filter((path) => path !== taskPaths(BOOTSTRAP).events),
  );
  const eventsIn = (values: unknown[]) => values.filter((value) => isLedgerEvent(value));
  const before = [...texts].map(([path, text]) => ({ path, events: eventsIn(text.split("\n").map(parseJson)) }));
  const now = paths.flatMap((path) => eventsIn([...readJsonLines(project.root, path)].map(({ value }) => value)));
  const [known, kept] = [new Set(before.flatMap(({ events }) => events.map(keyOf))), new Set(now.map(keyOf))];
  const ids = new Set(now.map(({ id }) => id));
  const added = now.filter((event) => !known.has(keyOf(event)) && CHANGING.test(event.event_type));

  const change: LedgerChange = {
    added,
    touched: added.map(({ entity_id }) => entity_id),
    withdrawn: [],
    rewritten: [],
  };
  for (const { path, events } of before) {
    for (const id of new Set(events.flatMap((event) => (kept.has(keyOf(event)) ? [] : event.entity_id)))) {
      const own = events.filter(({ entity_id }) => entity_id === id);
      const from = own.findIndex((event) => !kept.has(keyOf(event)));
      // Nothing writes the single ledger any more, so only a revert has cause to shorten it.
      const mayShorten =
        path !== PATHS.ledger ||
        (await gitText(project, "log", "--format=%B", `${commit}..HEAD`))?.includes("This reverts commit");
      if (mayShorten && own.slice(from).every((event) => !ids.has(event.id)))
        change.withdrawn.push({ id, path, isWhole: from === 0 });
      else change.rewritten.push({ id, path });
      change.touched.push(id);
    }
  }
  return change;
}

/** What the change does to tasks that leaves less to prove. */
export function taskNotes(project: Project, touched: readonly Task[], ledger: LedgerChange): Note[] {
  const note = ({ path, line }: Place, text: string): Note => ({ kind: "task", path, line, text });
  const withdrawn = ledger.withdrawn.map(({ id, path, isWhole }) =>
    note({ path, line: 1 }, isWhole ? `removes the task ${id}` : `takes back the last events of ${id}`),
  );
  return withdrawn.concat(
    touched.flatMap(({ id, state, source, blocked, place, criteria }) => {
      const events = ledger.added.filter(({ entity_id }) => entity_id === id);
      const isSetAside = (state === "archived" || state === "blocked") && (source === "board" || events.length > 0);
      const history =
        tasksOf(project)
          .ledger.histories.get(id)
          ?.events.map(({ event }) => event) ?? [];
      const wordings = history.filter(({ payload }) => payload?.acceptance);
      const given = new Set(
        wordings
          .flatMap((event, at) =>
            events.some((one) => one.id === wordings[at + 1]?.id) ? (event.payload?.acceptance ?? []) : [],
          )
          .filter((text) => !criteria.includes(text)),
      );
      return [
        ...(isSetAside ? [note(place, blocked ? `blocks ${id} (${blocked.reason})` : `archives ${id}`)] : []),
        ...[...given].map((criterion) =>
          note(place, `rewords or removes a criterion of ${id}, which was: ${criterion}`),
        ),
      ];
    }),
  );
}
