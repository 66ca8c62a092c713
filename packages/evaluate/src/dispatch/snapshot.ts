import { posix } from "node:path";
import { attempt, fingerprintTree, readText } from "@grimoire/base";
import { PATHS } from "@grimoire/standard/internal/files";
import type { Project } from "@grimoire/standard/internal/project";
import { testCommandOf } from "@grimoire/standard/internal/runs";
import { weakenedScripts } from "../change/scripts.ts";

/** The project at one moment, as far as judging a provider needs it. */
export interface Snapshot {
  digest: string;
  /** What decides the verdict, by name: the one who is judged must leave it alone. */
  policy: Map<string, string | undefined>;
  command: string;
  /** The text of each package.json, by path. */
  manifests: Map<string, string>;
}

export async function snapshotOf(project: Project): Promise<Snapshot> {
  const { root, env } = project;
  const { digest, files } = await fingerprintTree({ root, env, thorough: true });
  const policies = [...files].filter(
    ([path]) => path === PATHS.projectContext || path.startsWith(`${PATHS.standard}/`),
  );
  const manifests = [...files.keys()].filter((path) => posix.basename(path) === "package.json");
  const command = testCommandOf(project) ?? "";
  return {
    digest,
    policy: new Map([...policies, ["the test command", command]]),
    command,
    manifests: new Map(manifests.map((path) => [path, String(attempt(() => readText(root, path)))])),
  };
}

export function policyChanges(before: Snapshot, after: Snapshot): string[] {
  const names = new Set([...before.policy.keys(), ...after.policy.keys()]);
  const scripts = [...after.manifests].flatMap(([path, text]) =>
    weakenedScripts(before.manifests.get(path) ?? "", text, before.command),
  );
  return [
    ...[...names].filter((name) => before.policy.get(name) !== after.policy.get(name)),
    ...scripts.map((name) => `the ${name} script`),
  ];
}
