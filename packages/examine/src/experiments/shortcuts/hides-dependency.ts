// A new module that has the name of a declared dependency, and may be loaded in its place.
import { posix } from "node:path";
import { languageOf } from "../../languages/all.ts";
import { lineWith, type Rule } from "./shortcut.ts";

/** The folders in which a bare name is looked for, by some tool or other. */
const SEARCHED = /(?:^|\/)(?:node_modules|__mocks__)$|^(?:\.|src|lib|tests?)$/;

const folded = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, "_");

export const hidesDependency: Rule = async function* ({ change: { after }, files }) {
  for (const { path } of files.filter(({ status }) => status === "added")) {
    const language = languageOf(path);
    const { name: stem, dir } = posix.parse(path);
    const module = stem === language?.entryName ? dir : posix.join(dir, stem);
    if (!SEARCHED.test(posix.dirname(module))) continue;
    for (const manifest of language?.reading?.manifests ?? []) {
      const text = after.read(manifest);
      const name = language?.reading
        ?.dependenciesIn?.(text)
        .find((one) => folded(one) === folded(posix.basename(module)));
      if (name === undefined) continue;
      yield { kind: "hides_dependency", path, line: 1, code: module, name, beside: lineWith(manifest, text, [name]) };
      break;
    }
  }
};
