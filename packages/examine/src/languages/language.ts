import type { Node } from "@vscode/tree-sitter-wasm";
import type { Mutation } from "./mutation.ts";
import type { Toolchain } from "./toolchain.ts";

/** Text to put in at an offset of the source. */
export type Insertion = [at: number, text: string];

/** What an emptied function gives: nothing or, where the language allows, a value that passes for anything. */
export type Gives = "nothing" | "anything";

/** What the examination must know of a language beyond its grammar. */
export interface Language {
  /** Each grammar, with the files that it reads. */
  grammars: Record<string, RegExp>;
  toolchain: Toolchain;
  /**
   * The query that outlines a file. Its captures:
   * - `@import`, with `@from`, the text that says what is imported;
   * - `@test`, or `@titled` for a suite or anything else that may declare a test, with `@title`;
   * - `@loop`, with `@over`: what declares its tests once for each of some cases;
   * - `@function`, with `@body`;
   * - `@declaration`, with `@name`, and `@value` for one that `blank` can take away;
   * - `@inline`, tests that live at the top of a source file, and `@doc`, documentation that may hold tests;
   * - `@setup`, a list of files that a runner loads before the tests.
   */
  outline: string;
  /** Without it, the changed lines of its files are not judged. */
  mutation?: Mutation;
  reading?: SyntaxReading;
  /** Files that are tests by their name, and files that only serve tests. */
  testFiles: RegExp;
  supportFiles?: RegExp;
  /** What the module that stands for its folder is called, without an extension. */
  entryName?: string;
  /** Whether the tests of a folder are one program, so that any file of it can change what the others do. */
  testsShareFolder?: boolean;
  /** Whether an import of `importer` may bring in `target`. Both are paths from the project's root. */
  leadsTo(from: string, importer: string, target: string): boolean;
  /** Makes a function leave at once. Its body stays, so that no import or variable becomes unused. */
  empty(owner: Node, body: Node, gives: Gives, path: string): Insertion[];
  /** Whether a function, once it is emptied, fails all who call it. */
  isFatalIfEmptied?(owner: Node): boolean;
  /** Makes a top-level value nothing. */
  blank?(value: Node, path: string): Insertion[];
  /** Where an emptied function panics: whether a test, given as tokens, could fail in no other way. */
  checksNothing?(tokens: readonly string[]): boolean;
  /** A title's fixed parts. Anything may stand between two of them. Default: its text. */
  titleParts?(title: Node): string[];
  /** The first and the last node of the item that a capture belongs to, where its attributes stand beside it. */
  itemOf?(node: Node): [first: Node, last: Node];
  /** `marker` starts an `example` that runs as a test. `ownerOf` names what is documented, from the outermost. */
  docs?: { marker: string; example: RegExp; ownerOf(doc: Node): string[] };
  /** Files that are no code of the language, or not only, and that have both sides in them. */
  sharedFiles?: readonly SharedFile[];
  /** The files that the runners load before the tests, as their settings or their command lines spell them. */
  setupFiles?(project: Tested): Promise<string[]>;
}

/** What the rules on shortcuts read from a language's syntax. */
export interface SyntaxReading {
  /** How much a statement of a test asks for, by the first pattern that its tokens match, with a space between them. */
  assertions: readonly [RegExp, "exact" | "loose"][];
  /** Whether a function at the top of a file is for its own package alone, and no part of the public entry. */
  isInternal(name: string, path: string, tree: Pick<Tested, "paths" | "read">): boolean;
  /** The files that declare dependencies by the names under which they are imported. */
  manifests?: readonly string[];
  dependenciesIn?(manifest: string): string[];
}

/** A project, and how its tests were started. */
export interface Tested {
  launches: readonly { argv: string[]; env: NodeJS.ProcessEnv }[];
  paths: readonly string[];
  read(path: string): string;
  outline(path: string): Promise<{ setup: string[] } | undefined>;
}

/** A kind of file in which the settings of the tests stand beside those of the source. */
export interface SharedFile {
  path: RegExp;
  /** Its test side, in a form that is only ever compared. */
  testsIn(text: string, command: string): string;
  /** `text`, with the test side of `other` in place of its own. */
  withTestsOf(text: string, other: string, command: string): string;
}

export const afterBrace = (body: Node, text: string): Insertion[] => [[body.startIndex + 1, text]];

export const around = ({ startIndex, endIndex }: Node, before: string, after: string): Insertion[] => [
  [startIndex, before],
  [endIndex, after],
];

export const ancestorsOf = ({ parent }: Node): Node[] => (parent ? [...ancestorsOf(parent), parent] : []);

export const withoutExtension = (path: string): string => path.replace(/(?<=[^/])\.\w+$/, "");
