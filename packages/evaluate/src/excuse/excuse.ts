import { posix } from "node:path";
import { failure, gitText, pathFrom, shellWord, someOf } from "@grimoire/base";
import type { ExcuseResult, Finding, ProjectOptions } from "@grimoire/standard";
import { reasonFile } from "@grimoire/standard/internal/evidence";
import { dayOf, fold, PATHS, writeText } from "@grimoire/standard/internal/files";
import { openRepository, type Project } from "@grimoire/standard/internal/project";
import { runStateOf } from "@grimoire/standard/internal/runs";
import { actorOf, findTask, requiredText } from "@grimoire/standard/internal/tasks";
import { gate } from "../gate/gate.ts";
import { HOSTS } from "../hooks/hosts/all.ts";
import { type RunOptions, runOptionsOf } from "../runners/options.ts";
import { generatedId } from "../tasks/ids.ts";

export interface ExcuseOptions extends ProjectOptions, RunOptions {
  reason: string;
  /** Only the findings with this id. */
  finding?: string | undefined;
  /** Only the tests with this in their name. */
  test?: string | undefined;
  /** Only what stands in this file or folder. */
  file?: string | undefined;
  /** The git ref that the change starts from. Default: that of the last gate. */
  base?: string | undefined;
  /** The agent that gives the reason. Default: the one whose session this is, if any. */
  agent?: string | undefined;
}

/**
 * Records why the change does what the gate lists, in one new file. Each error that it covers then stands as a warning.
 * It runs the gate first, unless its last run is still fresh.
 */
export async function excuseChange(options: ExcuseOptions): Promise<ExcuseResult> {
  const project = openRepository(options);
  const reason = requiredText(project, options.reason, "The reason");
  const path = `${PATHS.reasons}/${dayOf(project.now())}-${generatedId(reason)}.txt`;
  if (await gitText(project, "check-ignore", path)) {
    throw failure("usage", `git ignores ${PATHS.reasons}, so no reviewer would see a reason.`, "Take that rule out.");
  }

  const from = options.base ?? (await runStateOf(project, findTask(project).id))?.fresh?.examination?.base ?? undefined;
  const { checks, test_run } = await gate(project, { ...runOptionsOf(options), from, strict: true });
  const open = checks.filter(({ excused, severity }) => !excused && severity !== "info");
  const covered = open.flatMap((one) => chosen(project, one, options).map((subject) => ({ finding: one.id, subject })));
  if (covered.length === 0) throw nothingToExcuse(project, open, test_run?.ok === false);

  writeText(project.root, path, reasonFile(reason, authorOf(project, options.agent), covered));
  const { ok, verdict, checks: left } = await gate(project.reopen(), { from });
  return { ok, verdict, path, subjects: [...new Set(covered.map(({ subject }) => subject))], checks: left };
}

function chosen(
  { root }: Project,
  { id, path, subjects = [] }: Finding,
  { finding, test, file }: ExcuseOptions,
): string[] {
  const folder = posix.join(pathFrom(root, file ?? "."), "/");
  const isWithin = (one: string) => file === undefined || folder === "./" || `${one}/`.startsWith(folder);
  const isOfFiles = subjects.includes(path);
  return subjects.filter(
    (subject) =>
      (finding ?? id) === id && isWithin(isOfFiles ? subject : path) && fold(subject).includes(fold(test ?? "")),
  );
}

function nothingToExcuse({ root }: Project, open: readonly Finding[], isRed: boolean) {
  const gate = `See where the change stands: grimoire gate ${shellWord(root)}`;
  const listed = open.flatMap(({ id, subjects = [] }) => subjects.map((subject) => `${subject} (${id})`));
  if (isRed) return failure("nothing_to_excuse", "The tests are red, and no reason covers that.", gate);
  return listed.length > 0
    ? failure("nothing_to_excuse", "Nothing that the gate lists matches.", `Choose among: ${someOf(listed)}.`)
    : failure("nothing_to_excuse", "The gate lists nothing that a reason could cover.", gate);
}

/** An agent's words are not put in the mouth of git's user. */
function authorOf(project: Project, named: string | undefined): string {
  const agent = named ?? HOSTS.find(({ marks }) => marks.some((name) => project.env[name]))?.title;
  return agent ? `an agent (${agent})` : actorOf(project, undefined);
}
