// A run speaks for a tree only if nobody else wrote to it meanwhile. What the suite writes itself is told by running it again.
import { lstatSync } from "node:fs";
import { extname, join } from "node:path";
import { differences, type Fingerprint, fingerprintRepository, maskSecrets, statusOf } from "@grimoire/base";
import { type KnownRun, languageOf, runSuite, withSandbox } from "@grimoire/examine/internal";
import { PATHS } from "@grimoire/standard/internal/files";
import type { Project } from "@grimoire/standard/internal/project";
import { unreadIn } from "@grimoire/standard/internal/runs";
import { readNote, writeNote } from "../notes/notes.ts";
import { type RunOptions, timeLimitOf } from "./options.ts";

/** The marks of the files that this suite is known to write. */
const ARTEFACTS = `${PATHS.runs}/artefacts`;

interface SteadyRun {
  suite: KnownRun;
  /** The tree that the run speaks for. Where someone else wrote meanwhile, it is the one that the run began on. */
  tested: Fingerprint;
  /** The tree as it is now. */
  fingerprint: Fingerprint;
}

/** A file that was written during a run, even if only to put it back as it was. */
interface Write {
  path: string;
  /** What it is known by in the next run: its path and, since the name of a new file may be new each time, its kind. */
  marks: string[];
  isCodeEdit: boolean;
}

export async function runSteadily(project: Project, command: string, options: RunOptions): Promise<SteadyRun> {
  const noted = readNote(project.root, ARTEFACTS).marks;
  const known = new Set(Array.isArray(noted) ? noted.map(String) : []);
  const unexplained = (writes: readonly Write[]) =>
    writes.filter(({ marks }) => !marks.some((mark) => known.has(mark)));

  const first = await watchRun(project, command, options);
  const once = unexplained(first.writes);
  // A red run is never reused, so what its failures leave behind does not matter.
  const isSettled = first.suite.exitCode === 0 ? once.length === 0 : !once.some(({ isCodeEdit }) => isCodeEdit);
  if (isSettled) return { suite: first.suite, tested: first.after, fingerprint: first.after };

  const { suite, before, after, writes } = await watchRun(project, command, options);
  const seen = new Set(once.flatMap(({ marks }) => marks));
  const twice = unexplained(writes).filter(({ marks }) => marks.some((mark) => seen.has(mark)));
  // Someone may be at work on one file throughout. Nobody else writes in a sandbox.
  const inDoubt = twice.flatMap(({ path, isCodeEdit }) => (isCodeEdit ? path : []));
  const confirmed = inDoubt.length > 0 ? await writtenInSandbox(project, command, options, after.root, inDoubt) : [];
  const own = twice.filter(({ path, isCodeEdit }) => !isCodeEdit || confirmed.includes(path));

  const learnt = own.flatMap(({ path, marks }) => (languageOf(path) ? path : marks));
  if (learnt.length > 0) writeNote(project.root, ARTEFACTS, { marks: [...new Set([...known, ...learnt])] });
  return { suite, tested: own.length === unexplained(writes).length ? after : before, fingerprint: after };
}

function suiteOf(project: Project, command: string, options: RunOptions) {
  const { root, env } = project;
  const junit = project.yaml("project_context").data?.tests?.junit;
  return { root, env, command, junit, timeoutMs: timeLimitOf(project, options), signal: options.signal };
}

/** Runs the tests once in the working tree, and writes nothing. */
export async function runOnce(project: Project, command: string, options: RunOptions): Promise<KnownRun> {
  options.onProgress?.({ step: "tests", subject: maskSecrets(command, project) });
  const startedAt = Date.now();
  const suite = await runSuite({ ...suiteOf(project, command, options), onOutput: options.onOutput });
  options.signal?.throwIfAborted();
  return { ...suite, startedAt };
}

async function watchRun(project: Project, command: string, options: RunOptions) {
  const before = await fingerprintRepository(project);
  const suite = await runOnce(project, command, options);
  const after = await fingerprintRepository({ ...project, thorough: true });

  const [edited, endedAt] = [new Set(differences(before.files, after.files)), Date.now()];
  const wasTouched = (path: string) => {
    const time = statusOf(join(after.root, path), lstatSync)?.ctimeMs ?? 0;
    return time > suite.startedAt + 1 && time <= endedAt;
  };
  const isUnread = await unreadIn(project, after);
  const writes = [...new Set([...edited, ...[...after.files.keys()].filter(wasTouched)])]
    .filter((path) => !isUnread(path))
    .map((path): Write => {
      const stays = before.files.has(path) && after.files.has(path);
      const kind = `${path.slice(0, path.indexOf("/") + 1)}**${extname(path)}`;
      return {
        path,
        marks: stays ? [path] : [path, kind],
        isCodeEdit: stays && edited.has(path) && !!languageOf(path),
      };
    });
  return { suite, before, after, writes };
}

function writtenInSandbox(project: Project, command: string, options: RunOptions, top: string, paths: string[]) {
  return withSandbox({ top, env: project.env, signal: options.signal }, (sandbox) =>
    sandbox.withTree({ files: new Map(), network: "machine" }, async (place) => {
      const timeOf = (path: string) => statusOf(place.view(join(top, path)))?.mtimeMs;
      const before = paths.map(timeOf);
      await runSuite({ ...suiteOf(project, command, options), place });
      return paths.filter((path, at) => timeOf(path) !== before[at]);
    }),
  );
}
