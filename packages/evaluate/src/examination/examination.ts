// Asks the engine about a project's change, with what the project's settings add.
import { createHash } from "node:crypto";
import { maskData, maskSecrets } from "@grimoire/base";
import type { ExamineOptions, Findings } from "@grimoire/examine";
import { type Briefing, type Change, examineWith } from "@grimoire/examine/internal";
import type { TestRun } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import { listedUnder, testCommandOf } from "@grimoire/standard/internal/runs";
import { isOurs } from "../change/files.ts";
import { type Note, notesOn } from "../change/notes.ts";
import { budgetOf, type RunOptions, runOptionsOf, timeLimitOf } from "../runners/options.ts";
import { quarantinedTests } from "../runners/quarantine.ts";

/** As it is stored with a run. */
export type Examination = NonNullable<TestRun["examination"]>;

export interface Asking extends RunOptions, Briefing, Pick<ExamineOptions, "base" | "commit"> {
  command: string;
  /** The project as the base has it. */
  before?: Project | undefined;
}

export type Seen = Awaited<ReturnType<typeof examineProject>>;

const UNREADABLE = { too_large: "it is larger than 2 MB", not_utf8: "it is not saved as UTF-8" };

export async function examineProject(project: Project, { command, base, commit, before, ...asking }: Asking) {
  const { root, env } = project;
  const baseCommand = before && testCommandOf(before);
  const { examination, files, run, memory } = await examineWith(
    {
      ...runOptionsOf(asking),
      root,
      env,
      base,
      commit,
      command,
      junit: project.yaml("project_context").data?.tests?.junit,
      timeoutMs: timeLimitOf(project, asking),
      budgetMs: budgetOf(project, asking),
      onProgress: ({ step, subject }) => asking.onProgress?.({ step, subject: maskSecrets(subject, project) }),
    },
    {
      quarantined: quarantinedTests(root).map(({ name }) => name),
      ...asking,
      baseCommand: baseCommand === command ? undefined : baseCommand,
      isTestSide: await listedUnder(project, "paths"),
      isAside: isOurs,
    },
  );
  const servers = project.yaml("tool_registry").data?.mcp_servers?.flatMap(({ server }) => server ?? []) ?? [];
  const notes: Note[] = [
    ...examination.unreadable.map(
      ({ path, reason }): Note => ({ kind: "unreadable", path, line: 1, text: UNREADABLE[reason] }),
    ),
    ...maskData(await notesOn(files, servers), project),
  ];
  return { ...examination, notes, suite: run, memory };
}

/** What is kept of it, and judged. */
export function storedOf(
  seen: Findings & Pick<Seen, "files" | "notes"> & Partial<Pick<Seen, "memory">>,
  base: string | null,
  change = "",
): Examination {
  const { files, cause, old_tests, added_tests, now_passing, grades, failed_on_base, reverts, notes } = seen;
  return {
    base,
    change,
    files: files.map(({ path }) => path),
    test_files: files.flatMap(({ path, side }) => (side === "source" ? [] : path)),
    ...(cause && { cause }),
    old_tests,
    added_tests,
    now_passing,
    grades,
    failed_on_base,
    reverts,
    lines: seen.lines,
    gaps: seen.gaps,
    weakened: seen.weakened,
    shortcuts: seen.shortcuts,
    ...(seen.memory && { memory: seen.memory }),
    tasks: [],
    settled_proofs: [],
    notes,
  };
}

/** The same for the same edits of the same files, whatever the commit and the paths that no test reads. */
export async function digestOf(project: Project, { files }: Change): Promise<string> {
  const isIgnored = await listedUnder(project, "ignore");
  const counted = files.flatMap(({ path, id }) => (isIgnored(path) ? [] : [[path, id]]));
  return createHash("sha256").update(JSON.stringify(counted)).digest("hex");
}
