import { fieldsOf } from "@grimoire/base";
import { readJson, removeIfBlank, removeValue, setList } from "./json-edit.ts";

/** The paths that a tool is to leave alone, among all that we may ever have listed. */
export interface Exclusions {
  wanted: readonly string[];
  ours: readonly string[];
}

/** Where a tool's JSON settings list what it leaves alone. */
interface ExcludeList {
  at: string[];
  /** What the list means when it is absent. */
  implied?: string[];
  prefix?: string;
  /** How the tool itself indents, for settings that have no indented line yet. */
  indent?: string;
}

const JSON_SETTINGS: [name: RegExp, listIn: (text: string) => ExcludeList][] = [
  [/^\.?dprint\.jsonc?$/, () => ({ at: ["excludes"] })],
  [/^deno\.jsonc?$/, () => ({ at: ["exclude"] })],
  [/^\.markdownlint-cli2\.jsonc$/, () => ({ at: ["ignores"] })],
  [
    /^biome\.jsonc?$/,
    (text) =>
      /schemas\/1\.|"(?:ignore|include)"\s*:/.test(text)
        ? { at: ["files", "ignore"], indent: "\t" }
        : { at: ["files", "includes"], implied: ["**"], prefix: "!", indent: "\t" },
  ],
];

/** What yamllint does without a settings file. */
export const DEFAULT_YAMLLINT = "---\nextends: default\n";

/** The edit that a file of this name needs, if it is the settings of a tool that we know. */
export function settingsEdit(name: string, exclusions: Exclusions): ((text: string) => string) | undefined {
  if (name.startsWith(".yamllint")) return (text) => withYamllint(text, exclusions);
  const [, listIn] = JSON_SETTINGS.find(([pattern]) => pattern.test(name)) ?? [];
  return listIn && ((text) => withListed(text, listIn(text), exclusions));
}

function withListed(
  text: string,
  { at, implied = [], prefix = "", indent }: ExcludeList,
  { wanted, ours }: Exclusions,
): string {
  const settings = readJson(text, true);
  if (!("value" in settings)) return text;
  const entries = (paths: readonly string[]) => paths.map((path) => prefix + path);
  const listed = at.reduce((value, key) => fieldsOf(value)[key], settings.value);
  const theirs = Array.isArray(listed) ? listed.filter((entry) => !entries(ours).includes(entry)) : implied;
  if (wanted.length > 0 || `${theirs}` !== `${implied}`)
    return setList(text, at, [...theirs, ...entries(wanted)], indent);
  return removeIfBlank(removeValue(text, at), at.slice(0, 1)).replace(/^\{\s+\}/, "{}");
}

/** yamllint's `ignore` is a block of lines or a list. Any other form of it is left as it is. */
function withYamllint(text: string, { wanted, ours }: Exclusions): string {
  const theirs = text
    .split("\n")
    .filter((line) => !ours.includes(line.replace(/^ *(?:- )?/, "")))
    .join("\n")
    .replace(/^ignore: \|\n(?! )/m, "");
  const lines = (lead: string) => wanted.flatMap((path) => (path.endsWith(".json") ? [] : `${lead}${path}\n`)).join("");
  if (wanted.length === 0) return theirs;
  if (!/^ignore(?:-from-file)?:/m.test(theirs)) return `${theirs.trimEnd()}\nignore: |\n${lines("  ")}`;
  return theirs.replace(/^ignore: *\|?\n(?=( *- | +))/m, (head, lead) => head + lines(lead));
}
