import {
  attempt,
  fingerprintTree,
  isRecord,
  PROJECT_CONTEXT,
  type Project,
  parseJson,
  readText,
  STANDARD_DIR,
  testCommandOf,
} from "@grimoire/standard/internal";

/** The project at one moment, as far as judging a provider needs it. */
export interface Snapshot {
  digest: string;
  /** What decides the verdict, by name: the one who is judged must leave it alone. */
  policy: Map<string, string | undefined>;
}

export async function snapshotOf(project: Project): Promise<Snapshot> {
  const { digest, files } = await fingerprintTree({ root: project.root, env: project.env, thorough: true });
  const policies = [...files].filter(([path]) => path === PROJECT_CONTEXT || path.startsWith(`${STANDARD_DIR}/`));
  return {
    digest,
    policy: new Map([...policies, ...testScripts(project), ["the test command", testCommandOf(project)]]),
  };
}

function testScripts({ root }: Project): [string, string][] {
  const manifest = parseJson(String(attempt(() => readText(root, "package.json"))));
  const scripts = isRecord(manifest) && isRecord(manifest.scripts) ? Object.entries(manifest.scripts) : [];
  return scripts
    .filter(([name]) => /^(?:pre|post)?test(?:$|:)/.test(name))
    .map(([name, script]) => [`the ${name} script`, String(script)]);
}

export const policyChanges = ({ policy: before }: Snapshot, { policy: after }: Snapshot): string[] =>
  [...new Set([...before.keys(), ...after.keys()])].filter((name) => before.get(name) !== after.get(name));
