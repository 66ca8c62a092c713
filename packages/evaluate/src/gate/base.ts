import {
  attempt,
  BOARD,
  decode,
  GrimoireError,
  git,
  isLedgerEvent,
  isTestRun,
  knownTests,
  LEDGER,
  MANIFEST,
  PROJECT_CONTEXT,
  type Project,
  parseJson,
  parseYaml,
  projectAt,
  RUNTIME_JOURNAL,
  readJsonLines,
  STANDARD_DIR,
  type Task,
  taskPaths,
  tasksOnBoard,
} from "@grimoire/standard/internal";
import { type KnownTests, lastRuns } from "../tests/history.ts";

/** The project as it was where a change starts. */
export interface Base {
  commit: string;
  /** Undefined when the change is the one that enrols it. */
  project: Project | undefined;
  /** Paths that differ in the working tree, untracked ones included. */
  changed: string[];
  /** The tasks that the change has events for, and those whose earlier events it removed or rewrote. */
  ledger: { touched: string[]; rewritten: string[] };
  /** The board's cards, where the board matters beside the ledger. */
  cards: Task[];
  text(path: string): Promise<string | undefined>;
  /** The paths in a folder, `.` being the root. */
  list(folder: string): Promise<string[]>;
}

export async function openBase(project: Project, ref: string): Promise<Base> {
  const run = (...args: string[]) => git(project.root, args, project);
  const paths = async (...args: string[]) => (await run(...args))?.toString().split("\0").filter(Boolean);
  const named = (await run("rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`))
    ?.toString()
    .trim();
  // Where the change left the base, so that what the base gained since is not read as removed.
  const commit = named && ((await run("merge-base", named, "HEAD"))?.toString().trim() || named);
  const differing = commit && (await paths("diff", "--name-only", "--no-renames", "--relative", "-z", commit, "--"));
  if (!commit || !differing) {
    const remedy = "Name a commit that this clone has. In CI, fetch the history (fetch-depth: 0).";
    throw new GrimoireError("unknown_base", `git cannot compare the project with "${ref}".`, remedy);
  }

  const list = async (folder: string) =>
    (await paths("ls-tree", "--name-only", "-z", commit, "--", `${folder}/`)) ?? [];
  const text = async (path: string) => {
    const bytes = await run("cat-file", "blob", `${commit}:./${path}`);
    const decoded = bytes && attempt(() => decode(bytes, path));
    return typeof decoded === "string" ? decoded.replace(/\r\n?/g, "\n") : undefined;
  };
  const policies = [PROJECT_CONTEXT, ...(await list(STANDARD_DIR))];
  const texts = new Map(await Promise.all(policies.map(async (path) => [path, await text(path)] as const)));
  const source = { text: (path: string) => texts.get(path), parseYaml };
  const { home, env, now } = project;
  const before =
    texts.has(MANIFEST) || texts.has(BOARD) ? projectAt(project.root, { home, env, now }, source) : undefined;
  const ledger = await text(LEDGER);
  const board = ledger === undefined || project.tasks().board === "edited" ? before?.yaml("task_board") : undefined;

  return {
    commit,
    project: before,
    changed: [...differing, ...((await paths("ls-files", "-z", "--others", "--exclude-standard")) ?? [])],
    ledger: compareLedgers(ledger ?? "", project.root),
    cards: board?.data ? tasksOnBoard(board.data, board.at) : [],
    text,
    list,
  };
}

/** The tests of the base's latest run. A change cannot make them forgotten by deleting the records. */
export async function testsAt({ text }: Base): Promise<KnownTests> {
  const { latest } = lastRuns((await text(RUNTIME_JOURNAL))?.split("\n").map(parseJson) ?? []);
  const record = latest && parseJson((await text(taskPaths(latest).test_run)) ?? "");
  return isTestRun(record) ? knownTests({ ...record, dropped: [] }) : [];
}

function compareLedgers(before: string, root: string): Base["ledger"] {
  const byContent = (values: unknown[]) =>
    new Map(values.filter((value) => isLedgerEvent(value)).map((event) => [JSON.stringify(event), event.entity_id]));
  const then = byContent(before.split("\n").map(parseJson));
  const now = byContent([...readJsonLines(root, LEDGER)].map(({ value }) => value));
  const only = (these: typeof now, others: typeof now) => [
    ...new Set([...these].flatMap(([event, id]) => (others.has(event) ? [] : [id]))),
  ];
  const rewritten = only(then, now);
  return { touched: [...only(now, then), ...rewritten], rewritten };
}
