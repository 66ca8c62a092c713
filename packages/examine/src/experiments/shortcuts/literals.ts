// The values that some code spells out. Pure.
import { posix } from "node:path";
import type { Tree } from "../../change/tree.ts";
import type { Outline } from "../../languages/outline.ts";

export type Constants = ReadonlyMap<string, readonly string[]>;

/** A number as digits, or a string in double quotes, however the language writes it. Undefined for any other token. */
export function literalOf(token: string): string | undefined {
  const [, text] = /^[a-zA-Z]{0,2}#*["'`]+(.*?)["'`]+#*$/s.exec(token) ?? [];
  const digits = (text ?? token).replaceAll("_", "").replace(/(?<=^[\d.]+)(?:[iuf](?:\d+|size)|[nlLfFdD])$/, "");
  if (/^\.?\d/.test(digits) && !Number.isNaN(Number(digits))) return String(Number(digits));
  return text === undefined ? undefined : `"${text}"`;
}

/** All code has these, for reasons of its own. */
export const isCommon = (literal: string): boolean => /^(?:[01]|"\s*")$/.test(literal);

export const resolved = (tokens: readonly string[], constants: Constants): string[] =>
  tokens.flatMap((token) => constants.get(token) ?? token);

/** A key such as "500,100" stands for its numbers. */
export const literalsIn = (tokens: readonly string[]): string[] =>
  tokens
    .flatMap((token) => literalOf(token) ?? [])
    .flatMap((literal) => (/^"\[?\d+(?:[,:|/ _-]+\d+)+\]?"$/.test(literal) ? (literal.match(/\d+/g) ?? []) : literal))
    .filter((literal) => !isCommon(literal));

/** A file's own, and those of the modules that it imports among `paths`. */
export async function constantsFor(tree: Tree, path: string, outline: Outline, paths: readonly string[]) {
  const { language, imports } = outline;
  const isNeighbour = (other: string) => posix.dirname(other) === posix.dirname(path);
  const constants = new Map<string, readonly string[]>();
  for (const other of paths.filter(
    (one) => isNeighbour(one) || imports.some((from) => language.leadsTo(from, path, one)),
  )) {
    for (const [name, value] of (await tree.outline(other))?.constants ?? []) constants.set(name, value);
  }
  return new Map([...constants, ...outline.constants]);
}
