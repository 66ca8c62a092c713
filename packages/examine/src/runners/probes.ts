// Lays the probes out for one run, and gets the runners to load them.
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { type Environment, shellWord } from "@grimoire/base";
import { PROBES } from "../generated/probes.ts";
import { folderNameOf, RUNNERS } from "./all.ts";
import type { Launch, ProbeSite, Watch } from "./runner.ts";

export interface Probes {
  /** An environment in which runners report to us. */
  watching(env: Environment): Environment;
  /** The reverse. */
  without(env: Environment): Environment;
  /** Where they report. */
  journals: string;
}

interface Addition {
  name: string;
  text: string;
  isPath: boolean;
}

/**
 * Writes each `probe/` of the source to a folder, at the same path. They are built into the code, so that it still works
 * as one bundled file. `launches`, if there are any, are all that will start, so the other runners need no probe.
 */
export function installProbes(
  folder: string,
  project: Pick<ProbeSite, "root" | "hasJunit">,
  launches: readonly Launch[] = [],
): Probes {
  const runners = RUNNERS.filter(({ name }) => launches.length === 0 || launches.some(({ runner }) => runner === name));
  const folders = ["probe", ...runners.map(folderNameOf)];
  function write(path: string, text = "", mode = 0o600): void {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode });
  }
  const journals = join(folder, "journals");
  mkdirSync(journals);
  for (const [path, text] of Object.entries(PROBES)) if (folders.includes(path.replace(/\/.*/, ""))) write(path, text);
  if (process.platform !== "win32") symlinkSync(process.execPath, join(folder, "node"));

  const additions = additionsOf(
    runners.map((runner) => {
      const name = folderNameOf(runner);
      const [own, shared, journal] = [join(folder, name, "probe"), join(folder, "probe"), join(journals, `${name}@`)];
      return runner.watch?.({ ...project, own, shared, journal }) ?? {};
    }),
  );
  const paths = ["PATH", ...new Set(additions.flatMap(({ name, isPath }) => (isPath ? name : [])))];
  const options = additions.flatMap(({ name, text, isPath }) => (isPath ? [] : [[name, text] as const]));
  const preloads = runners.map((runner) => `${folderNameOf(runner)}/probe/preload.cjs`).filter((path) => PROBES[path]);
  write("preloads.json", JSON.stringify(preloads));
  // One a line, which a probe can read in any language: a list's name, or a variable's name, a space and our words.
  write("added.txt", [...paths, ...options.map((option) => option.join(" "))].join("\n"));
  write("restore.sh", additions.map(restoring).join(""));

  function shimFor(program: string): string {
    write(`shims/${program}/${program}`, PROBES["probe/shim.sh"], 0o700);
    for (const name of runners.filter(({ shims }) => shims?.includes(program)).map(folderNameOf)) {
      const part = PROBES[`${name}/probe/shim.sh`];
      if (part) write(`shims/${program}/${name}.sh`, part);
    }
    return join(folder, "shims", program);
  }

  return {
    watching(env) {
      const programs = [...new Set(runners.flatMap(({ shims = [] }) => shims))];
      const shims = programs.filter((program) => canShim(program, env)).map(shimFor);
      const watched: Record<string, string | undefined> = {
        ...env,
        ...(shims.length > 0 && { PATH: [...shims, env.PATH].join(delimiter) }),
      };
      for (const { name, text, isPath } of additions)
        watched[name] = [watched[name], text].filter(Boolean).join(isPath ? delimiter : " ");
      return watched;
    },
    without(env) {
      const plain = { ...env };
      const isForeign = (entry: string) => !entry.startsWith(folder);
      for (const name of paths)
        plain[name] = plain[name]?.split(delimiter).filter(isForeign).join(delimiter) || undefined;
      for (const [name, words] of options) plain[name] = plain[name]?.replaceAll(words, "").trim() || undefined;
      return plain;
    },
    journals,
  };
}

/** Runners of one family ask for the same. */
function additionsOf(watches: readonly Watch[]): Addition[] {
  const additions = watches.flatMap(({ paths = {}, options = {} }) => [
    ...Object.entries(paths).flatMap(([name, folders]) => folders.map((text) => ({ name, text, isPath: true }))),
    ...Object.entries(options).map(([name, text]) => ({ name, text, isPath: false })),
  ]);
  return [...new Map(additions.map((one) => [`${one.name} ${one.text}`, one])).values()];
}

const restoring = ({ name, text, isPath }: Addition): string =>
  `restore ${name} '${isPath ? ":" : " "}' ${shellWord(text, "linux")}\n`;

/** A program that is not installed must still look absent. */
function canShim(program: string, { PATH }: Environment): boolean {
  return process.platform !== "win32" && !!PATH?.split(delimiter).some((folder) => existsSync(join(folder, program)));
}
