import { attempt, readText } from "@grimoire/base";

/** A file of the working tree, or the empty text. */
export function textNow({ root }: { root: string }, path: string): string {
  const text = attempt(() => readText(root, path));
  return typeof text === "string" ? text : "";
}

/** What `init` and `hooks install` write or edit beside the policies: the hosts' settings, and what tells tools to skip us. */
const SET_UP =
  /(?:^|\/)(?:_grimoire-[\w-]+\/|\.(?:claude|codex|cursor|gemini|opencode|github\/hooks)\/|\.\w+ignore$|\.gitattributes$|\.yamllint|\.markdownlint-cli2\.jsonc$|(?:\.?mcp|\.?dprint|biome|deno|opencode)\.jsonc?$)/;

/** Whether a changed file is more than the setting up of Grimoire. */
export const isWork = (path: string): boolean => !isOurs(path) && !SET_UP.test(path);

/** Whether a path is one of Grimoire's policies, which no test is about. */
export const isOurs = (path: string): boolean => /(?:^|\/)(?:_grimoire\/|project-context\.yaml$)/.test(path);
