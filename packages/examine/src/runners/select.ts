// From the launches that a run was seen to make, those that run only some files.
import { join, relative, sep } from "node:path";
import { runnerOf } from "./all.ts";
import { folderAt } from "./folder.ts";
import type { Place } from "./place.ts";
import type { Launch } from "./runner.ts";
import type { TestId } from "./test.ts";

export interface Scope {
  /** From the project's root. Those that the tree lacks are left out. */
  files: readonly string[];
  /** At least these of their tests. Default: all. */
  tests?: readonly TestId[] | undefined;
  /** Also all that the launches ran when they were seen. */
  whole?: boolean | undefined;
}

export function launchesFor(
  seen: readonly Launch[],
  { files, tests, whole }: Scope,
  { root, view }: { root: string } & Pick<Place, "view">,
): Launch[] {
  const owned = byOwner(files, seen, root);
  const { has } = folderAt(root, view);
  return seen.flatMap((launch) => {
    // These name no file, and would have been started on all of theirs.
    if (whole && launch.files.length === 0) return [launch];
    const own = [...new Set([...(owned.get(launch) ?? []), ...(whole ? launch.files : [])])].filter(has);
    if (own.length === 0) return [];
    const commands = runnerOf(launch.runner)?.select?.(launch, {
      ...folderAt(launch.cwd, view),
      files: own.map((file) => relative(launch.cwd, join(root, file)).replaceAll(sep, "/")),
      tests: whole ? undefined : tests?.filter(({ runner }) => runner === launch.runner),
    });
    return (commands ?? [launch.argv]).map((argv) => ({ ...launch, argv }));
  });
}

/** A file belongs to the launch that reported it, else to the nearest one above it that could have. */
function byOwner(files: readonly string[], launches: readonly Launch[], root: string): Map<Launch, string[]> {
  const reporters = new Map(launches.toReversed().flatMap((launch) => launch.files.map((file) => [file, launch])));
  const nearestFirst = launches.toSorted((a, b) => b.cwd.length - a.cwd.length);
  const owned = new Map(launches.map((launch): [Launch, string[]] => [launch, []]));
  for (const file of files) {
    const couldRun = ({ runner, cwd }: Launch) =>
      runnerOf(runner)?.files?.test(file) && join(root, file).startsWith(cwd + sep);
    const owner = reporters.get(file) ?? nearestFirst.find(couldRun);
    if (owner) owned.get(owner)?.push(file);
  }
  return owned;
}
