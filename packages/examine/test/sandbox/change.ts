import { join } from "node:path";
import { expect } from "vitest";
import { snapshot, useKind } from "#testing/kinds.ts";
import { type Files, sandbox } from "#testing/sandbox.ts";
import { examine } from "../../src/examine.ts";

/** Runners are started from here. Linked in, they would bring all our dependencies into each copy. */
export const RUNNERS = join(import.meta.dirname, "../../node_modules");

/** A repository whose change is examined under one kind of sandbox, which must leave it and the home folder alone. */
export function repository(kind: string, files: Files) {
  const project = sandbox(files, { git: true });
  useKind(project, kind);
  const owned = () => [snapshot(project.root), snapshot(project.home)];

  async function examined(command: string, root = project.root) {
    let afterOwnRun: unknown;
    const onProgress = ({ step }) => {
      if (step === "examination") afterOwnRun ??= owned();
    };
    const result = await examine({ root, env: project.env, base: "HEAD", command, onProgress });
    expect(result.run.ok, result.run.output).toBe(true);
    expect(result.sandbox).toBe(kind);
    expect(owned()).toEqual(afterOwnRun);
    return result;
  }
  return {
    ...project,
    examined,
    grades: async (command: string) => (await examined(command)).grades.map(({ grade }) => grade),
    oldTests: async (command: string, root?: string) =>
      (await examined(command, root)).old_tests.map(({ status }) => status),
  };
}
