import { type Digested, detectTestCommand, type Fingerprint, fingerprintOf, isMaskOf, pathFrom } from "@grimoire/base";
import { PATHS } from "../files/layout.ts";
import type { Project } from "../project/project.ts";

const declaredTestCommand = (project: Project): string | undefined =>
  project.yaml("project_context").data?.needs?.commands?.["test-runner"]?.trim();

/** The declared command, else the detected one. A broken declaration never falls back to a guess. */
export function testCommandOf(project: Project): string | undefined {
  if (project.yaml("project_context").faults.length > 0) return undefined;
  return declaredTestCommand(project) ?? detectTestCommand(project.root, project.env)?.command;
}

/** Whether a recorded command is still the project's. A hook and a shell may differ in what is on their PATH. */
export function isTestCommand(project: Project, recorded: string | undefined): boolean {
  const command = testCommandOf(project);
  if (recorded !== undefined && isMaskOf(recorded, command ?? "")) return true;
  const isDetected = command !== undefined && declaredTestCommand(project) === undefined;
  return isDetected && (detectTestCommand(project.root)?.candidates.some((one) => one === recorded) ?? false);
}

/** Whether a path is under one of `tests.paths` or `tests.ignore`, each a folder or a glob. */
export async function listedUnder(project: Project, key: "paths" | "ignore"): Promise<(path: string) => boolean> {
  const listed =
    project.yaml("project_context").data?.tests?.[key]?.flatMap(
      (pattern) =>
        pattern
          .trim()
          .replaceAll("\\", "/")
          .replace(/^\.?\/|\/$/g, "") || [],
    ) ?? [];
  if (listed.length === 0) return () => false;
  const { default: picomatch } = await import("picomatch");
  const matches = picomatch(
    listed.flatMap((pattern) => [pattern, `${pattern}/**`]),
    { dot: true },
  );
  // What judges the project is never left out.
  return (path) => matches(path) && path !== PATHS.projectContext && !path.startsWith(`${PATHS.standard}/`);
}

/** Whether the project says that no test reads a file of a fingerprint. */
export async function unreadIn(project: Project, { root }: Fingerprint): Promise<(path: string) => boolean> {
  const isIgnored = await listedUnder(project, "ignore");
  return root === project.root ? isIgnored : (path) => isIgnored(pathFrom(project.root, root, path));
}

/** The fingerprint of what the tests may read. Undefined when the project lists nothing that they do not. */
export async function testedPartOf(project: Project, tree: Fingerprint): Promise<Digested | undefined> {
  if (!project.yaml("project_context").data?.tests?.ignore?.length) return undefined;
  const isUnread = await unreadIn(project, tree);
  return fingerprintOf(new Map([...tree.files].filter(([path]) => !isUnread(path))), tree.algorithm);
}
