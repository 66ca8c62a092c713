import { mapTexts } from "../files/json.ts";
import { maskSecrets } from "./mask.ts";

interface Machine {
  root: string;
  home: string;
  env: NodeJS.ProcessEnv;
}

const shorten = (text: string, folder: string, short: string): string =>
  text.includes(folder)
    ? text.replace(new RegExp(`(?<![\\w.-])${folder.replace(/[^\w/]/g, "\\$&")}(?![\\w-]|\\.\\w)`, "g"), short)
    : text;

/** Takes secrets and this machine's folders out of a text. */
export function scrubber({ root, home, env }: Machine): (text: string) => string {
  const folders = Object.entries({ ".": root, "~": home }).filter(([, path]) => /[\\/][^\\/]/.test(path));
  // A plain copy, since each look at process.env is a call into the system.
  const variables = { ...env };
  return (text) =>
    folders.reduce(
      (rest, [short, path]) => shorten(rest, path.replace(/[\\/]+$/, ""), short),
      maskSecrets(text, variables),
    );
}

/** A copy of a record that is fit to be committed. */
export const shareable = <T extends object>(machine: Machine, record: T): T => mapTexts(record, scrubber(machine));
