import { relative, resolve, sep } from "node:path";
import { type Scripts, stepsOf } from "@grimoire/base";
import { networkEffectOf, readsTheWeb } from "./network.ts";
import { ownPhraseOf } from "./operands.ts";
import { filesChangedBy, isPolicyPath, rewritesPolicy } from "./policy-edits.ts";

/** Worded to follow "This call is". */
export type Consequence =
  "a push" | "a publish" | "a network write" | "an edit of hooks or policy" | "to an MCP tool that may write";

export interface Effects {
  /** What it reads from outside, in a few words. */
  reads?: string | undefined;
  consequence?: Consequence | undefined;
}

export interface Place {
  root: string;
  cwd: string;
  /** The policy's files that a custom profile keeps in other places. */
  policyFiles: readonly string[];
  /** Where a path leads once its links are followed. */
  follow(path: string): string | undefined;
  /** Those of the package in `cwd`. */
  scripts?: Scripts;
  /** Whether the knowledge index quotes any outside source. */
  hasOutsideCopies?: boolean;
}

const QUOTES_KNOWLEDGE = /^standard (?:knowledge search|context build)(?: |$)/;

export function effectsOfEdit(paths: readonly string[], { root, cwd, policyFiles, follow }: Place): Effects {
  const isPolicy = paths
    .flatMap((path) => [resolve(cwd, path), follow(resolve(cwd, path)) ?? []].flat())
    .map((path) => relative(root, path).replaceAll(sep, "/"))
    .some((path) => isPolicyPath(path) || policyFiles.includes(path));
  return isPolicy ? { consequence: "an edit of hooks or policy" } : {};
}

export function effectsOfLine(line: string, place: Place): Effects {
  const effects: Effects = {};
  let { cwd } = place;
  for (const command of stepsOf(line)) {
    const { program, args } = command;
    if (program === "cd" || program === "pushd") cwd = resolve(cwd, args.at(-1) ?? "~");
    if (readsTheWeb(command)) effects.reads ??= "a web page";
    if (QUOTES_KNOWLEDGE.test(ownPhraseOf(command) ?? "") && place.hasOutsideCopies)
      effects.reads ??= "indexed outside sources";
    const effect = networkEffectOf(command);
    if (effect) effects.consequence ??= `a ${effect}`;
    if (rewritesPolicy(command)) effects.consequence ??= "an edit of hooks or policy";
    effects.consequence ??= effectsOfEdit(filesChangedBy(command), { ...place, cwd }).consequence;
  }
  const scripted = place.scripts && stepsOf(line, place.scripts).map(networkEffectOf).find(Boolean);
  if (scripted) effects.consequence ??= `a ${scripted}`;
  return effects;
}
