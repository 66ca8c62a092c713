import { attempt, fieldsOf, parseJson, readText } from "@grimoire/base";
import type { Launch } from "@grimoire/examine/internal";
import { PATHS, writeText } from "@grimoire/standard/internal/files";
import type { TestRun } from "@grimoire/standard/internal/journals";

const PATH = `${PATHS.runs}/launches.json`;

/** How a run was started. It speaks of this machine, so it is kept beside the record and not in it. */
export interface Started {
  /** By the file system's clock. */
  startedAt: number;
  launches: readonly Launch[];
}

const keyOf = ({ tree_fingerprint, command }: TestRun): string => `${tree_fingerprint} ${command}`;

export function keepStarted(root: string, run: TestRun, started: Started): void {
  writeText(root, PATH, JSON.stringify({ key: `${root} ${keyOf(run)}`, ...started }));
}

/** Without it the examination only takes longer, as it must go through the test command. */
export function startedOf(root: string, run: TestRun): Started {
  const kept = fieldsOf(parseJson(String(attempt(() => readText(root, PATH)))));
  if (kept.key !== `${root} ${keyOf(run)}`) return { startedAt: Number.POSITIVE_INFINITY, launches: [] };
  return { startedAt: Number(kept.startedAt), launches: kept.launches as Launch[] };
}
