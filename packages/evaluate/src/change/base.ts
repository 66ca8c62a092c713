import { posix } from "node:path";
import { GrimoireError, gitChanges, gitFileNow, gitFiles, gitList, isFile, repositoryTop } from "@grimoire/base";
import { unknownBase } from "@grimoire/examine/internal";
import type { Acceptance } from "@grimoire/standard/internal/evidence";
import { acceptanceOf } from "@grimoire/standard/internal/evidence";
import { PATHS, taskPaths } from "@grimoire/standard/internal/files";
import { type Project, projectAt } from "@grimoire/standard/internal/project";
import { type Task, tasksOf, tasksOnBoard } from "@grimoire/standard/internal/tasks";
import { isWork } from "./files.ts";
import type { LedgerChange } from "./ledger.ts";
import { ledgerChange } from "./ledger.ts";

/** The project as it was where a change starts. */
export interface Base {
  commit: string;
  project: Project;
  /** Paths that differ in the working tree, untracked ones included. */
  changed: string[];
  /** Whether more than Grimoire's own files differ, anywhere in the repository. */
  hasWork: boolean;
  ledger: LedgerChange;
  /** The board's cards, where the board matters beside the ledger. */
  cards: Task[];
  text(path: string): Promise<string | undefined>;
  /** The acceptance records that these tasks had. */
  records(taskIds: readonly string[]): Promise<Acceptance[]>;
  /** The paths in a folder, `.` being the root. */
  list(folder: string): Promise<string[]>;
}

export async function openBase(project: Project, commit: string): Promise<Base> {
  const list = async (folder: string) =>
    (await gitList(project, "ls-tree", "--name-only", "-z", commit, "--", `${folder}/`)) ?? [];
  const text = (path: string) => gitFiles(project, commit, [path]).then((found) => found.get(path));
  const top = repositoryTop(project.root) ?? project.root;
  const [changed, everywhere, texts] = await Promise.all([
    gitChanges(project, commit),
    top === project.root ? [] : gitChanges({ ...project, root: top }, commit),
    list(PATHS.standard).then((policies) => gitFiles(project, commit, [PATHS.projectContext, ...policies])),
  ]);
  if (!changed || !everywhere) throw unknownBase(project, commit);

  // A profile map may name any file, which is read when it is asked for. One that the commit lacks is kept outside git.
  const isPolicy = (path: string) => path === PATHS.projectContext || posix.dirname(path) === PATHS.standard;
  const source = {
    ...project.source,
    text: (path: string) =>
      isPolicy(path)
        ? texts.get(path)
        : (gitFileNow(project, commit, path) ?? (changed.includes(path) ? undefined : project.source.text(path))),
  };
  const before = { ...projectThen(project, source), isEnrolled: texts.has(PATHS.manifest) || texts.has(PATHS.board) };
  // Deleting a board that people wrote must not make its cards forgotten.
  const board =
    texts.get(PATHS.board)?.startsWith("# projection") ||
    (tasksOf(project).board !== "edited" && (await text(PATHS.ledger)) !== undefined)
      ? undefined
      : before.yaml("task_board");
  const ledger = await ledgerChange(project, commit, changed);
  const formerId = (id: string) =>
    ledger.added.find((event) => event.entity_id === id && event.payload?.renamed_from)?.payload?.renamed_from ?? id;
  const recordsOf = (taskIds: readonly string[]) => taskIds.map((id) => taskPaths(formerId(id)).acceptance_record);

  return {
    commit,
    project: before,
    changed,
    hasWork: [...changed, ...everywhere].some(isWork),
    ledger,
    cards: board?.data ? tasksOnBoard(board.data, board.at) : [],
    text,
    async records(taskIds) {
      const found = await gitFiles(project, commit, recordsOf(taskIds));
      return taskIds.map((id) => acceptanceOf(project, formerId(id), { ...source, text: (path) => found.get(path) }));
    },
    list,
  };
}

/** A change must be able to mend or replace a map that no longer loads. The base is then read without it. */
function projectThen(project: Project, source: Project["source"]): Project {
  try {
    return project.asIn(source);
  } catch (error) {
    if (!(error instanceof GrimoireError)) throw error;
    const { root, home, env, now } = project;
    const text = (path: string) =>
      path === PATHS.profileMap ? undefined : source.text(path)?.replace(/^profile_map:/m, "former_profile_map:");
    return projectAt(root, { home, env, now, profile: "starter" }, { ...source, text });
  }
}

/** A task's evidence, but not its events, which are compared one by one, nor its run, which the gate rewrites. */
const TASK_FILE = /^_grimoire-output\/evidence\/([^/]+)\/(?!test-run\.|events\.jsonl$)/;

/** Tasks whose evidence, events or card differ from the base. */
export function touchedTasks(project: Project, base: Base): Task[] {
  const ids = new Set([...base.changed.flatMap((path) => TASK_FILE.exec(path)?.[1] ?? []), ...base.ledger.touched]);
  const before = new Map(base.cards.map((card) => [card.id, card]));
  for (const { id, state, criteria } of tasksOf(project).isStamped ? [] : tasksOf(project).cards) {
    if (state !== before.get(id)?.state || `${criteria}` !== `${before.get(id)?.criteria}`) ids.add(id);
  }
  return [...tasksOf(project).all.values()].filter(({ id }) => ids.has(id));
}

/** Tasks whose folder the change touches and whose events are gone or unreadable, so that nothing would gate them. */
export function lostTasks(project: Project, base: Base): string[] {
  const ids = new Set(base.changed.flatMap((path) => /^_grimoire-output\/evidence\/([^/]+)\//.exec(path)?.[1] ?? []));
  return [...ids].filter(
    (id) => !tasksOf(project).all.has(id) && isFile(project.root, taskPaths(id).acceptance_record),
  );
}
