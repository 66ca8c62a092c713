import { attempt, readText } from "@grimoire/base";

/** A file of the working tree, or the empty text. */
export function textNow({ root }: { root: string }, path: string): string {
  const text = attempt(() => readText(root, path));
  return typeof text === "string" ? text : "";
}

/** Whether a path is one of Grimoire's policies, which no test is about. */
export const isOurs = (path: string): boolean => /(?:^|\/)(?:_grimoire\/|project-context\.yaml$)/.test(path);
