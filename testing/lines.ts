import { examineWith } from "../packages/examine/src/examine.ts";
import { type Files, sandbox } from "./sandbox.ts";
import { installRunners } from "./shop.ts";

/** A repository, and a way to change it and see what the examination says of the lines. */
export function linesOf(command: string, files: Files) {
  const project = sandbox(
    { ".gitignore": "node_modules\ntarget\n__pycache__\n.pytest_cache\n", ...files },
    { git: true },
  );
  // The JVM asks the system for the home folder, and not HOME.
  project.env.JAVA_TOOL_OPTIONS = `-Duser.home=${project.home}`;
  if (/vitest|jest|mocha|ava/.test(command)) installRunners(project);

  async function change(edits: Files, { budgetMs = undefined as number | undefined, ...briefing } = {}) {
    project.write(edits);
    const trials: string[] = [];
    const onProgress = ({ subject }: { subject: string }) => trials.push(subject);
    const options = { root: project.root, env: project.env, base: "HEAD", command, budgetMs, onProgress };
    const { examination, memory } = await examineWith(options, briefing);
    if (!examination.run.ok) throw new Error(examination.run.output);
    const { lines, gaps } = examination;
    return {
      ...examination,
      memory,
      trials,
      /** How many times mutants got a process of their own. */
      fresh: trials.filter((label) => /mutant/.test(label)).length,
      statuses: Object.fromEntries(lines.map(({ line, status }) => [line, status])),
      said: gaps.map(({ kind, line, code, fault, cause }) =>
        [kind, line, code, fault ?? cause].filter(Boolean).join(" "),
      ),
    };
  }
  return { ...project, change };
}
