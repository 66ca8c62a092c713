import { mapTexts } from "../files/json.ts";
import { maskSecrets } from "./mask.ts";
import type { Holder } from "./values.ts";

interface Machine extends Required<Holder> {
  home: string;
}

const shorten = (text: string, folder: string, short: string): string =>
  text.includes(folder)
    ? text.replace(new RegExp(`(?<![\\w.-])${folder.replace(/[^\w/]/g, "\\$&")}(?![\\w-]|\\.\\w)`, "g"), short)
    : text;

/** Writes the project's folder as `.`, and the home folder as `~`. */
export const withoutFolders = (text: string, { root, home }: Omit<Machine, "env">): string =>
  Object.entries({ ".": root, "~": home })
    .filter(([, path]) => /[\\/][^\\/]/.test(path))
    .reduce((rest, [short, path]) => shorten(rest, path.replace(/[\\/]+$/, ""), short), text);

/** Takes secrets and this machine's folders out of a text. */
export const scrubber =
  (machine: Machine) =>
  (text: string): string =>
    withoutFolders(maskSecrets(text, machine), machine);

/** A copy of a record that is fit to be committed. */
export const shareable = <T extends object>(machine: Machine, record: T): T => mapTexts(record, scrubber(machine));
