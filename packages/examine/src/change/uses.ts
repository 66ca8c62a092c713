// Who imports a module, or names a data file.
import { posix } from "node:path";
import { languageOf } from "../languages/all.ts";
import { lookOf, testFolderOf, type Use } from "./side.ts";
import type { Tree } from "./tree.ts";

/** Code that is neither the product nor its tests, and may borrow from both. */
const ASIDE = /(?:^|\/)(?:bench\w*|examples?|demos?|scripts|tools|docs?|\.[^/.]+)\/|\.(?:config|stories|bench)\.\w+$/;
const SOURCE_FOLDER = /^(?:.*\/)?(?:src|lib)\//;

/** How each of `paths` is used in a tree. `reported` are the files that runners reported tests from. */
export async function usesIn(tree: Tree, paths: readonly string[], reported: ReadonlySet<string>) {
  const uses = new Map<string, Use>();
  if (paths.length === 0) return uses;
  const mentioning = mentionsOf(tree, paths.flatMap(namesOf));
  const isOfTests = (path: string) => reported.has(path) || lookOf(path) !== "plain";
  const isSource = (path: string) => !isOfTests(path) && !ASIDE.test(path);

  async function firstUser(path: string, among: (user: string) => boolean): Promise<string | undefined> {
    for (const user of namesOf(path).flatMap(mentioning)) {
      if (user !== path && among(user) && (await usesAny(tree, user, [path]))) return user;
    }
    return undefined;
  }

  const folders = new Map<string, boolean>();
  async function isFolderOfSource(folder: string): Promise<boolean> {
    if (!folders.has(folder)) {
      const [name, modules] = [
        posix.basename(folder),
        tree.paths.filter((path) => path.startsWith(folder) && languageOf(path)),
      ];
      folders.set(folder, false);
      for (const user of mentioning(name).filter(isSource)) {
        if (await usesAny(tree, user, modules, name)) return folders.set(folder, true).has(folder);
      }
    }
    return folders.get(folder) === true;
  }

  async function useOf(path: string): Promise<Use> {
    const folder = testFolderOf(path);
    const isOfSource = folder
      ? languageOf(path) && (await isFolderOfSource(folder))
      : await firstUser(path, (user) => !isOfTests(user));
    if (isOfSource) return "source";
    const [home] = (languageOf(path) && SOURCE_FOLDER.exec(folder ?? path)) || [];
    if (folder && (!home || /\b(?:tests?|mocks)\b|__/.test(folder))) return "tests";
    const test = await firstUser(path, isOfTests);
    if (!test) return "none";
    const isNamedAfter = !folder && languageOf(path) && posix.basename(test).includes(posix.parse(path).name);
    const others = () =>
      tree.paths.filter((other) => home && other !== path && other.startsWith(home) && isSource(other));
    return isNamedAfter || (home && !(await usesAny(tree, test, others()))) ? "subject" : "tests";
  }

  for (const path of paths) uses.set(path, await useOf(path));
  return uses;
}

/** Whether a file imports one of the targets, or has a string that ends in its name. */
async function usesAny(tree: Tree, user: string, targets: readonly string[], through = ""): Promise<boolean> {
  const outline = await tree.outline(user);
  if (!outline) return false;
  const { language, imports, strings } = outline;
  const leading = imports.filter((from) => from.includes(through));
  return targets.some((target) =>
    languageOf(target)
      ? leading.some((from) => language.leadsTo(from, user, target))
      : strings.some(
          (text) =>
            text
              .replace(/["'`]+$/, "")
              .split(/["'`/\\]/)
              .at(-1) === posix.basename(target),
        ),
  );
}

/** The words of which a user of the file must have one. */
function namesOf(path: string): string[] {
  const { name, base, dir } = posix.parse(path);
  const own = languageOf(path) ? [name, posix.basename(dir)] : [base];
  return [...own, posix.basename(testFolderOf(path) ?? "")].filter(Boolean);
}

/** Gives the code files that spell a name as a path or a module would. One pass spares most files their parsing. */
function mentionsOf(tree: Tree, names: readonly string[]): (name: string) => string[] {
  const found = new Map(names.map((name) => [name, new Set<string>()]));
  const any = [...found.keys()].map((name) => name.replace(/\W/g, "\\$&")).join("|");
  const spelling = new RegExp(
    `(?<![\\w-])(?:${any})(?![\\w(-])(?:(?=[/.;"'\`])|(?<=\\b(?:import|from) .{1,200}))`,
    "g",
  );
  for (const path of tree.paths.filter(languageOf)) {
    for (const [name] of tree.read(path).matchAll(spelling)) found.get(name)?.add(path);
  }
  return (name) => [...(found.get(name) ?? [])];
}
