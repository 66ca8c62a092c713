// Keeps our files out of the way of a project's formatters, linters and packagers. Only the tools in use are told.
import { readdirSync, rmSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { attempt, isFile, readText, statusOf, UnreadableFile } from "@grimoire/base";
import { PATHS, withRules, writeText } from "@grimoire/standard/internal/files";
import { textNow } from "../../change/files.ts";
import { DIRECTIVE_PATH } from "../../hooks/activation.ts";
import { HOSTS } from "../../hooks/hosts/all.ts";
import type { Host } from "../../hooks/hosts/host.ts";
import { serverFilesIn } from "./server.ts";
import { DEFAULT_YAMLLINT, type Exclusions, settingsEdit } from "./tool-settings.ts";

const OUR_FOLDERS = "_grimoire*";
const pathsFor = (hosts: readonly Host[]): string[] => [
  OUR_FOLDERS,
  PATHS.projectContext,
  ...hosts.flatMap(({ name, settings }) => (name === "claude" ? [settings.path, DIRECTIVE_PATH] : settings.path)),
];

/** Tools with an ignore file, each with what shows that a project uses it. */
const IGNORE_FILES = { ".prettierignore": /prettier|oxfmt/, ".markdownlintignore": /markdownlint/ };
/** Where a project would name its tools. */
const TOOL_LISTS = ["package.json", ".pre-commit-config.yaml", "Makefile", "pyproject.toml", "tox.ini"];

const NPM_ONLY = "# npm reads the @(…) patterns and git does not, so they keep _grimoire out of a package.";

/** The lines that any release has put in git's files at the root. */
const GIT_RULES = /^_grimoire(?:-output\/\.runs\/|\S+ merge=union)\s*$/;

type Edit = [path: string, edit: (text: string) => string];

/** The files that were edited, and a sentence for each that had to be left as it is. */
export interface Edited {
  edited: string[];
  notices: string[];
}

/** Tells the project's tools to leave our files alone. */
export function stayOutOfTheWay(root: string, hosts: readonly Host[], dryRun: boolean): Edited {
  const served = serverFilesIn(root);
  return tellTools(
    root,
    { wanted: [...new Set([...pathsFor(hosts), ...served])], ours: [...pathsFor(HOSTS), ...served] },
    [],
    dryRun,
  );
}

/** The reverse, with git's own files too. While evidence stays, so do the rules for its folder. */
export function leaveTheWay(root: string, keepsEvidence: boolean, served: readonly string[], dryRun: boolean): Edited {
  const gitEdits = [".gitignore", ".gitattributes"].map(
    (path): Edit => [path, (text) => withRules(text, { drop: GIT_RULES })],
  );
  return tellTools(
    root,
    { wanted: keepsEvidence ? [OUR_FOLDERS] : [], ours: [...pathsFor(HOSTS), ...served] },
    gitEdits,
    dryRun,
  );
}

/** Makes the tools leave `wanted` alone, and no other path of ours. In a monorepo, those above the project see it too. */
function tellTools(root: string, { wanted, ours }: Exclusions, more: readonly Edit[], dryRun: boolean): Edited {
  const above = foldersAbove(root);
  const own = toolEdits(root, { wanted, ours });
  const ignoreFiles = own.flatMap(([path]) => (path in IGNORE_FILES ? path : []));
  // npm reads the ignore files of a package's subfolders too.
  const packaging = [root, ...above].some((folder) => isFile(folder, "package.json"))
    ? [npmEdit(isFile(root, ".npmignore"), wanted.length > 0 ? [...wanted, ...ignoreFiles] : [], ours)]
    : [];
  const done = [
    apply(root, root, [...own, ...packaging, ...more], dryRun),
    ...above.map((folder) => {
      const way = wayFrom(folder, root).replace(/[[\]{}*?!#]/g, "\\$&");
      const seen = (paths: readonly string[]) => paths.map((path) => `${way}/${path}`);
      return apply(root, folder, toolEdits(folder, { wanted: seen(wanted), ours: seen(ours) }), dryRun);
    }),
  ];
  return { edited: done.flatMap(({ edited }) => edited), notices: done.flatMap(({ notices }) => notices) };
}

/** Up to the top of the repository. Outside one, there are none. */
function foldersAbove(root: string): string[] {
  const above: string[] = [];
  for (let folder = root; !statusOf(join(folder, ".git")); folder = dirname(folder)) {
    if (dirname(folder) === folder) return [];
    above.push(dirname(folder));
  }
  return above;
}

const wayFrom = (folder: string, path: string): string => relative(folder, path).replaceAll(sep, "/");

/** Matches these lines and no other, since several projects may share an ignore file. */
const anyOf = (lines: readonly string[]): RegExp =>
  new RegExp(`^/?(?:${lines.map((line) => line.replace(/[^\w/]/g, "\\$&")).join("|")})\\s*$`);

function toolEdits(folder: string, exclusions: Exclusions): Edit[] {
  const names = readdirSync(folder);
  const tools = [...names, ...TOOL_LISTS.map((path) => textNow({ root: folder }, path))].join("\n");
  const ignoreFiles = Object.entries(IGNORE_FILES).flatMap(([file, sign]) => (sign.test(tools) ? file : []));
  const lacksYamllint = tools.includes("yamllint") && !names.some((name) => name.startsWith(".yamllint"));
  const rules = { add: exclusions.wanted, drop: anyOf(exclusions.ours) };
  return [
    ...ignoreFiles.map((file): Edit => [file, (text) => withRules(text, rules)]),
    ...[...names, ...(lacksYamllint ? [".yamllint"] : [])].flatMap((name): Edit[] => {
      const edit = settingsEdit(name, exclusions);
      return edit ? [[name, edit]] : [];
    }),
  ];
}

/** A new .npmignore would make npm forget .gitignore, and publish all that it hides. */
function npmEdit(hasNpmignore: boolean, paths: readonly string[], ours: readonly string[]): Edit {
  const rules = paths.map((path) => `/${path}`);
  const known = [...ours, ...Object.keys(IGNORE_FILES)];
  const drop = anyOf(known);
  const forNpmAlone = (rule: string) => rule.replace(/[^/]+$/, "@($&)");
  if (hasNpmignore) return [".npmignore", (text) => withRules(text, { add: rules, drop })];
  const add = rules.length > 0 ? [NPM_ONLY, ...rules.map(forNpmAlone)] : [];
  return [".gitignore", (text) => withRules(text, { add, drop: anyOf([NPM_ONLY, ...known.map(forNpmAlone)]) })];
}

function apply(root: string, folder: string, edits: readonly Edit[], dryRun: boolean): Edited {
  const done: Edited = { edited: [], notices: [] };
  for (const path of new Set(edits.map(([path]) => path))) {
    const shown = wayFrom(root, join(folder, path));
    const absent = path === ".yamllint" ? DEFAULT_YAMLLINT : "";
    const before = attempt(() => readText(folder, path)) ?? absent;
    if (before instanceof UnreadableFile) {
      done.notices.push(`${shown} was left as it is. ${before.reason}`);
      continue;
    }
    const after = edits.reduce((text, [file, edit]) => (file === path ? edit(text) : text), before);
    if (after === before) continue;
    done.edited.push(shown);
    if (dryRun) continue;
    if (after === absent) rmSync(join(folder, path));
    else writeText(folder, path, after);
  }
  return done;
}
