// Puts each changed file on its side, and says what it is in the two mixed trees.
import { posix } from "node:path";
import { LANGUAGES, languageOf } from "../languages/all.ts";
import { inlineCodeOf, inlineTestsInto } from "../languages/inline-tests.ts";
import { type Tested, withoutExtension } from "../languages/language.ts";
import { filesBehind } from "../runners/command-files.ts";
import type { Launch } from "../runners/runner.ts";
import type { Change, ChangedFile } from "./change.ts";
import { type Edit, spliced } from "./edits.ts";
import { lookOf, type Presumed, presumedSide, type Side, sideOf } from "./side.ts";
import { usesIn } from "./uses.ts";

export interface Sided extends ChangedFile {
  side: Side;
  /** It says which tests run, and how. */
  definesSuite: boolean;
  /** What gives it the base's tests, and what gives it the base's source. Absent where it has them already. */
  oldTests?: readonly Edit[] | undefined;
  oldCode?: Edit | undefined;
}

export interface TestSide {
  command: string;
  launches: readonly Launch[];
  /** Whether the project itself puts a path on the test side. */
  isTestSide?: ((path: string) => boolean) | undefined;
  /** Whether a file is no part of what the tests are about. Every mixed tree has it as it is now. */
  isAside?: ((path: string) => boolean) | undefined;
}

export async function sidesOf(change: Change, testSide: TestSide): Promise<Sided[]> {
  const { command, launches, isTestSide, isAside } = testSide;
  const { files, before, after } = change;
  const reported = new Set(launches.flatMap((launch) => launch.files));
  const behind = [before, after].map((tree) => filesBehind(command, tree.read));
  const scripts = new Set(behind.flatMap(({ tests }) => tests));
  const recipes = new Set(behind.flatMap(({ recipes }) => recipes));
  const isSetup = await setupFiles({ launches, ...after });

  const presumed = new Map<string, Presumed>();
  for (const { path, status } of files) {
    const [look, isReported] = [lookOf(path), reported.has(path)];
    const outline = look === "plain" || look === "helper" ? await after.outline(path) : undefined;
    const isEntry = outline?.language.entryName === posix.parse(path).name;
    const facts = {
      look,
      isReported,
      isNamed: scripts.has(path) || isSetup(path) || isTestSide?.(path) === true,
      hasInlineTests: outline?.inline.some(({ code }) => code !== "") === true,
      isTable: status === "edited" && !isEntry && outline?.functions.length === 0,
    };
    presumed.set(path, presumedSide(facts));
  }
  // What the base had on the test side stays there, whatever the new source imports.
  const inDoubt = files.filter(({ path }) => presumed.get(path)?.includes("unless"));
  const pathsOf = (isNew: boolean) =>
    inDoubt.flatMap(({ path, status }) => ((status === "added") === isNew ? path : []));
  const uses = new Map([
    ...(await usesIn(before, pathsOf(false), reported)),
    ...(await usesIn(after, pathsOf(true), reported)),
  ]);

  const sided: Sided[] = [];
  for (const file of files) {
    const { path, status } = file;
    const side = sideOf(presumed.get(path) ?? "source", uses.get(path) ?? "none");
    const definesSuite = recipes.has(path) || scripts.has(path) || isSetup(path);
    if (isAside?.(path)) sided.push({ ...file, side: "source", definesSuite: false });
    else if (side === "source") sided.push({ ...file, definesSuite, ...(await sourceSides(change, file, command)) });
    // A new setup file may be named on the command line, which would not start without it.
    else if (status === "added" && isSetup(path))
      sided.push({ ...file, side, definesSuite, oldTests: [rewritten(file, "")] });
    else sided.push({ ...file, side, definesSuite, oldTests: [atBase(change, path)] });
  }
  return sided;
}

export const atBase = ({ before }: Change, path: string): Edit => ({ path, content: before.content(path) });

const rewritten = ({ path, after }: ChangedFile, text: string): Edit => ({ path, start: 0, end: after.length, text });

async function setupFiles(project: Tested) {
  const named = (await Promise.all(LANGUAGES.map((language) => language.setupFiles?.(project) ?? []))).flat();
  return (path: string) =>
    languageOf(path) !== undefined &&
    named.some((name) => `/${withoutExtension(path)}`.endsWith(`/${withoutExtension(name)}`));
}

/** A source file may have tests inside, or their settings. */
async function sourceSides(
  change: Change,
  file: ChangedFile,
  command: string,
): Promise<Partial<Sided> & Pick<Sided, "side">> {
  const { path, status, before, after } = file;
  const whole = atBase(change, path);
  const shared = LANGUAGES.flatMap(({ sharedFiles = [] }) => sharedFiles).find((kind) => kind.path.test(path));
  if (shared) {
    if (status === "deleted" || shared.testsIn(before, command) === shared.testsIn(after, command))
      return { side: "source", oldCode: whole };
    const oldCode = status === "added" ? whole : rewritten(file, shared.withTestsOf(before, after, command));
    return {
      side: "both",
      definesSuite: true,
      oldTests: [rewritten(file, shared.withTestsOf(after, before, command))],
      oldCode,
    };
  }

  const [was, is] = [await change.before.outline(path), await change.after.outline(path)];
  if (!was || !is) return { side: "source", oldCode: whole };
  const isSameSource = status === "edited" && before !== "" && was.source === is.source;
  if (inlineCodeOf(was) === inlineCodeOf(is)) return { side: "source", oldCode: isSameSource ? undefined : whole };
  const [old, now] = [
    { text: before, outline: was },
    { text: after, outline: is },
  ];
  return {
    side: "both",
    oldTests: status === "deleted" ? undefined : inlineTestsInto(now, old).map((splice) => ({ path, ...splice })),
    oldCode: isSameSource
      ? undefined
      : status === "edited"
        ? rewritten(file, spliced(before, inlineTestsInto(old, now)))
        : whole,
  };
}
