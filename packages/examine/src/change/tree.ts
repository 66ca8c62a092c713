import { setImmediate as pause } from "node:timers/promises";
import { type Outline, outlineOf } from "../languages/outline.ts";
import type { Content } from "../sandbox/sandbox.ts";

const MOST_TEXT_BYTES = 2 * 1024 * 1024;
/** As far as git looks, to tell a binary file. */
const SNIFFED_BYTES = 8000;

/** The files on one end of a change. Paths are from the project's root, so in a monorepo one may start with `../`. */
export interface Tree {
  paths: readonly string[];
  content(path: string): Content | undefined;
  /** Empty where the file is absent, or is no text. */
  read(path: string): string;
  /** Each file is parsed once. */
  outline(path: string): Promise<Outline | undefined>;
}

export function treeOf(paths: readonly string[], content: Tree["content"], signal: AbortSignal | undefined): Tree {
  const outlines = new Map<string, Promise<Outline | undefined>>();
  const read = (path: string) => textOf(content(path));
  return {
    paths,
    content,
    read,
    outline(path) {
      const outline = outlines.get(path) ?? pause(undefined, { signal }).then(() => outlineOf(path, read(path)));
      outlines.set(path, outline);
      return outline;
    },
  };
}

export const textOf = (content: Content | undefined): string =>
  content && content.mode !== "link" && !whyNoText(content) ? content.bytes.toString() : "";

export function whyNoText({ bytes }: Content): "too_large" | "not_utf8" | undefined {
  if (bytes.subarray(0, SNIFFED_BYTES).includes(0)) return "not_utf8";
  return bytes.length > MOST_TEXT_BYTES ? "too_large" : undefined;
}
