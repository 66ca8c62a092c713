// What the examination needs of a run beyond its record. It speaks of this machine, so it is kept beside the record.
import { attempt, fieldsOf, maskData, maskName, parseJson, readText } from "@grimoire/base";
import type { KnownRun, Launch, TestId, TestResult } from "@grimoire/examine/internal";
import { PATHS, writeText } from "@grimoire/standard/internal/files";
import type { TestRun } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";

const PATH = `${PATHS.runs}/launches`;

interface Kept {
  key: string;
  startedAt: number;
  launches: Launch[];
  /** By name. */
  ids: [string, TestId][];
}

const OUTCOMES = {
  passed: { status: "passed" },
  skipped: { status: "skipped" },
  failed: { status: "failed", kind: "assertion", message: "" },
} as const;

const keyOf = (root: string, { tree_fingerprint, command }: TestRun): string =>
  JSON.stringify([root, tree_fingerprint, command]);

export function keepRun(project: Project, record: TestRun, { startedAt, launches, tests }: KnownRun): void {
  const { root } = project;
  const ids = tests.map(({ name, id }): [string, TestId] => [name, maskData(id, project, maskName)]);
  writeText(root, PATH, JSON.stringify({ key: keyOf(root, record), startedAt, launches, ids } satisfies Kept));
}

/** What the tests did is taken from the sealed record. Undefined where another run was kept since. */
export function keptRun(root: string, record: TestRun): KnownRun | undefined {
  const stored = fieldsOf(parseJson(String(attempt(() => readText(root, PATH)))));
  const kept: Partial<Kept> = stored.key === keyOf(root, record) ? stored : {};
  if (!kept.ids && record.command) return undefined;

  const ids = new Map(kept.ids);
  const tests: TestResult[] = [];
  for (const outcome of Object.values(OUTCOMES)) {
    for (const name of record.tests?.[outcome.status] ?? []) {
      const id = ids.get(name);
      if (!id) return undefined;
      tests.push({ name, id, outcome });
    }
  }
  return {
    tests,
    hasReport: record.tests !== undefined,
    failures: [],
    runners: record.runners ?? [],
    unread: record.unread_runners ?? [],
    launches: kept.launches ?? [],
    startedAt: kept.startedAt ?? 0,
    durationMs: record.duration_ms ?? 0,
    exitCode: record.exit_code ?? null,
    timedOut: false,
    leftRunning: false,
    outputTail: "",
  };
}
