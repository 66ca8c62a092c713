import { type Dirent, readdirSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import {
  type Environment,
  EXCLUDED_NAMES,
  errorCode,
  GrimoireError,
  git,
  isFile,
  leavesTop,
  pathFrom,
  repositoryTop,
  shellWord,
  statusOf,
} from "@grimoire/base";
import { PATHS } from "../files/layout.ts";
import { isEnrolled } from "../files/root.ts";
import type { CombinedReport, VerifyReport } from "../generated/results.ts";
import { surroundings, type TaskOptions } from "../project/project.ts";
import { verifyProfile } from "./verify.ts";

export interface VerifyProjectsOptions extends Omit<TaskOptions, "root"> {
  /** The projects, or with `recursive` the folders to search. Default: the current folder. */
  roots?: readonly string[] | undefined;
  /** Judge every enrolled folder at or below the roots, except in dependencies and in what git ignores. */
  recursive?: boolean | undefined;
}

type Failure = NonNullable<CombinedReport["projects"][number]["error"]>;

interface Candidate {
  root: string;
  /** Set when the search already knows that it cannot be judged. */
  error?: Failure;
}

/** Verifies several projects into one report. A project that cannot be judged fails it, and hides no other. */
export async function verifyProjects(options: VerifyProjectsOptions = {}): Promise<CombinedReport> {
  const { roots = [], recursive, ...shared } = options;
  const given = (roots.length > 0 ? roots : ["."]).map((root) => (statusOf(root) ? realpathSync(root) : resolve(root)));
  const candidates = new Map<string, Candidate>();
  for (const folder of given) {
    const found = recursive ? await search(folder, surroundings(options).env) : [{ root: folder }];
    for (const candidate of found) candidates.set(candidate.root, candidate);
  }

  const top = topAbove(given);
  const projects: CombinedReport["projects"] = [];
  let checks: CombinedReport["checks"] = [];
  for (const { root, error } of candidates.values()) {
    const place = { path: pathFrom(top, root), project_root: root };
    const outcome: VerifyReport | Failure = error ?? (await verifyProfile({ ...shared, root }).catch(failureOf));
    shared.signal?.throwIfAborted();
    if ("code" in outcome) {
      projects.push({ ...place, ok: false, error_count: 1, warning_count: 0, error: outcome });
      continue;
    }
    const { ok, profile, task_id, error_count, warning_count } = outcome;
    projects.push({ ...place, ok, profile, task_id, error_count, warning_count });
    checks = checks.concat(
      outcome.checks.map((finding) => ({ ...finding, path: pathFrom(top, root, finding.path), project: place.path })),
    );
  }

  return {
    schema: "grimoire.standard-verify-combined/v1",
    ok: projects.every(({ ok }) => ok),
    top,
    projects,
    checks,
    error_count: projects.reduce((total, { error_count }) => total + error_count, 0),
    warning_count: projects.reduce((total, { warning_count }) => total + warning_count, 0),
  };
}

/** The top of the repository that holds all the folders, else the nearest folder that does. */
function topAbove(folders: readonly string[]): string {
  let [shared = "."] = folders;
  while (dirname(shared) !== shared && folders.some((folder) => leavesTop(pathFrom(shared, folder)))) {
    shared = dirname(shared);
  }
  return repositoryTop(shared) ?? shared;
}

async function search(folder: string, env: Environment): Promise<Candidate[]> {
  const listing = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
  const ignored = (await git(folder, listing, { env }))?.toString().split("\0").filter(Boolean) ?? [];
  const found = [...walk(folder, new Set(ignored.map((path) => resolve(folder, path))))];
  if (found.length > 0) return found;
  const message = `There is no enrolled project at or below ${folder}.`;
  return [{ root: folder, error: { code: "not_enrolled", message, remedy: `grimoire init ${shellWord(folder)}` } }];
}

function* walk(folder: string, ignored: ReadonlySet<string>): Iterable<Candidate> {
  let entries: Dirent[];
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    return yield { root: folder, error: failureOf(error) };
  }
  // A project that has lost its manifest must fail, not vanish from the report.
  if (isEnrolled(folder) || isFile(folder, PATHS.generation)) yield { root: folder };
  const children = entries.filter((entry) => entry.isDirectory() && !EXCLUDED_NAMES.includes(entry.name));
  for (const child of children.map(({ name }) => join(folder, name)).sort()) {
    if (!ignored.has(child)) yield* walk(child, ignored);
  }
}

function failureOf(error: unknown): Failure {
  if (error instanceof GrimoireError) return { code: error.code, message: error.message, remedy: error.remedy };
  const message = error instanceof Error ? error.message : String(error);
  return errorCode(error)
    ? { code: "io_error", message, remedy: "Check that the folder exists and may be read." }
    : { code: "internal_error", message, remedy: "Verify this project alone with --debug, and report the trace." };
}
