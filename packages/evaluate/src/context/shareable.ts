import { mapTexts, maskSecrets, type Project } from "@grimoire/standard/internal";

const shorten = (text: string, folder: string, short: string): string =>
  text.includes(folder)
    ? text.replace(new RegExp(`(?<![\\w.-])${folder.replace(/[^\w/]/g, "\\$&")}(?![\\w-]|\\.\\w)`, "g"), short)
    : text;

/** Takes secrets and this machine's folders out of a text. */
export function scrubber({ root, home, env }: Pick<Project, "root" | "home" | "env">): (text: string) => string {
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
export const shareable = <T extends object>(project: Project, record: T): T => mapTexts(record, scrubber(project));

/** The keys that every generated file starts with. */
export const headerOf = <Name extends string>(name: Name, { profile }: Project, taskId: string) => ({
  $schema: `grimoire-agentic-standard-${name}/v1` as const,
  task_id: taskId,
  profile: profile.id,
});
