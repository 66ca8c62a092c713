import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parseJson, readText, UnreadableFile } from "@grimoire/base";
import { PATHS } from "@grimoire/standard/internal/files";
import type { TestRun } from "@grimoire/standard/internal/journals";
import { isQuarantine } from "../generated/records.ts";

export type Quarantined = NonNullable<TestRun["quarantined"]>[number];

/** The tests in quarantine. Each has a file of its own, so that two branches never conflict over one. */
export function quarantinedTests(root: string): Quarantined[] {
  const folder = join(root, PATHS.quarantine);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".json")) : [];
  return names.sort().map((file) => {
    const path = `${PATHS.quarantine}/${file}`;
    const entry = parseJson(readText(root, path) ?? "");
    if (!isQuarantine(entry))
      throw new UnreadableFile(
        path,
        1,
        'It must be JSON with a "test", a "reason", and at most an "until" such as 2030-01-31.',
      );
    return { name: entry.test, reason: entry.reason, ...(entry.until && { until: entry.until }), path };
  });
}
