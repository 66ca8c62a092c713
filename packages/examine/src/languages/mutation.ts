// What a language must say for its statements to be probed and mutated.
import type { Node } from "@vscode/tree-sitter-wasm";
import { type Span, spanOf } from "./tokens.ts";

/** Text to put on both sides of some code. */
export interface Wrap extends Span {
  before: string;
  after: string;
}

/**
 * Probes and mutants are *marks*: numbers that instrumented code gives to its language's runtime, in `probe/`. The
 * runtime notes each mark that is reached, and answers whether it is a mutant that is switched on.
 */
export interface Mutation {
  /**
   * The query that takes a file apart. Which statements there are:
   * - `@statement`; `@declares`, for one that only gives a name to something; `@branch`, for an `if`;
   * - `@exempt`, in which nothing is judged, such as a log line; `@optional`, in which nothing need run;
   * - `@type`, which is no part of what a statement does; `@binding`, a name that is declared;
   * - `@loop`, for one that may never end.
   *
   * What can be mutated in them: `@condition`; `@result`, which a function gives; `@value`, which a name gets; and
   * `@effect`, which is there for what it does.
   *
   * What picks an answer for a value, beside a branch: a `@case` with its `@when`, and its `@then` unless that is all
   * the rest; `@when` and `@then` alone, for an expression; and `@pairs`, in which keys and values take turns.
   */
  query: string;
  logic: { and: string; or: string; not: string };
  /** An expression that reaches a mark, and is true if that is switched on. `at` is where it will stand. */
  ask(mark: number, at: Node): string;
  /** Evaluates `asked` whenever a statement starts. */
  probe(statement: Node, asked: string): Wrap;
  /** The mutants that are not written alike in all languages. Each is undefined where it would not compile. */
  mutate: Record<"skip" | "nudge" | "blank" | "value", (node: Node, mark: number, path: string) => Wrap | undefined>;
  /** Whether a condition also declares a name, as a pattern does. */
  binds?(condition: Node): boolean;
  /** Gives a file its runtime. `loaded` is the mark to reach when the file is loaded, in a language that loads files. */
  attach(root: Node, path: string, loaded: number): { wraps: Wrap[]; beside?: { name: string; text: string } };
  /** The files that are built for some platforms only, by their path or their text. */
  isForPlatform?(path: string, text: string): boolean;
  /** Calls that change a file, start a process or reach the network. */
  effects: RegExp;
  /**
   * For a language whose tests are a program that its runtime can describe: the command that runs some of them again
   * without a build, and stops early if it can. `tests` are their titles, or undefined for all of `suite`.
   */
  again?(argv: readonly string[], tests: readonly string[][] | undefined, suite: readonly string[][]): string[];
  /** The same for one test and no other. */
  alone?(argv: readonly string[], titles: readonly string[]): string[];
  /** Such a program is slow to start, so it can do the jobs of several starts in one. */
  takesJobs?: boolean;
}

/** Stands in inserted text for the folder in which the runtime finds its orders and leaves its log, as a literal. */
export const FOLDER = "GRIMOIRE_FOLDER";

export const wrap = (node: Node, before: string, after = ""): Wrap => ({ ...spanOf(node), before, after });

export const insertAt = (offset: number, text: string): Wrap => ({
  start: offset,
  end: offset,
  before: text,
  after: "",
});

export const LOGIC = { and: "&&", or: "||", not: "!" };

/** For the languages with braces. `lists` matches the nodes in which statements follow each other. */
export const probeIn =
  (lists: RegExp): Mutation["probe"] =>
  (statement, asked) =>
    lists.test(statement.parent?.type ?? "") ? wrap(statement, `${asked}; `) : wrap(statement, `{ ${asked}; `, " }");

/** The nearest node around this one whose type matches. */
export function enclosing({ parent }: Node, types: RegExp): Node | undefined {
  return !parent ? undefined : types.test(parent.type) ? parent : enclosing(parent, types);
}

/** Those that are no comments. */
export const partsOf = (node: Node | null | undefined): Node[] =>
  node?.namedChildren.flatMap((child) => (child && !child.type.endsWith("comment") ? child : [])) ?? [];
