// All that the examination reads in a file, as plain data.
import type { Node } from "@vscode/tree-sitter-wasm";
import { languageOf } from "./all.ts";
import { type Case, casesIn, constantsIn } from "./cases.ts";
import { type DeclaredTest, declaredTests } from "./declared-tests.ts";
import { type InlineTests, inlineTests } from "./inline-tests.ts";
import type { Gives, Insertion, Language } from "./language.ts";
import { type Match, withTree } from "./parse.ts";
import { type Statements, statementsIn } from "./statements.ts";
import type { Code, Span, Token } from "./tokens.ts";
import { codeOf, contains, END, firstFrom, nested, outermost, spanOf, tokensIn, tokensOf } from "./tokens.ts";

export interface Outline {
  language: Language;
  /** Without its inline tests. */
  source: Code;
  /** Without its imports, which change when a module moves. */
  withoutImports: Code;
  /** All but some parts. */
  without(parts: readonly Span[]): Code;
  /** Its text, comments included, but for its imports, its layout, and some parts with the comments before them. */
  textWithout(parts: readonly Span[]): string;
  imports: string[];
  /** Its string literals, with their quotes. */
  strings: string[];
  /** Those of its strings that name a runner's setup files. */
  setup: string[];
  tests: DeclaredTest[];
  inline: InlineTests[];
  /** Outside its inline tests. */
  functions: Routine[];
  values: Value[];
  /** None in a file that is named like tests. */
  statements: Statements;
  cases: Case[];
  /** The names that it gives to literals, with their tokens. */
  constants: Map<string, string[]>;
}

export interface Routine extends Span {
  /** Its own, or that of what holds it. Empty for a callback. */
  name: string;
  line: number;
  /** Without the functions inside it, so that an edit is the innermost one's alone. */
  own: Code;
  /** Where it is not inside another. */
  whole?: Code;
  emptied: Record<Gives, Insertion[]>;
  isFatalIfEmptied: boolean;
}

/** A value that the file declares at its top. */
export interface Value {
  name: string;
  code: Code;
  hasFunction: boolean;
  blanked: Insertion[];
}

/** A parsed file, for the parts of its outline. */
export interface Reading {
  language: Language;
  path: string;
  text: string;
  tokens: readonly Token[];
  matches: readonly Match[];
}

/** Undefined for a file in no language that we read. */
export async function outlineOf(path: string, text: string): Promise<Outline | undefined> {
  const language = languageOf(path);
  if (!language) return undefined;
  return withTree(language, { path, text }, async ({ root, matches: query }) => {
    const matches = query(language.outline);
    const captured = (name: string): Node[] => matches.flatMap((match) => match[name] ?? []);
    const file = { start: 0, end: text.length + 1 };
    const tokens = tokensIn(await tokensOf(root, text), file, outermost(captured("doc").map(spanOf)));
    const reading = { language, path, text, tokens, matches };
    const inline = inlineTests(reading);
    const stringsIn = (span: Span) => tokensIn(tokens, span).flatMap(({ text, isString }) => (isString ? text : []));
    const functions = functionsIn(reading, inline);
    const parts = language.mutation && !language.testFiles.test(path) ? query(language.mutation.query) : [];
    const importSpans = captured("import").map(spanOf);
    const without = (parts: readonly Span[]) => codeOf(tokensIn(tokens, file, outermost(parts)));
    return {
      language,
      source: without(inline),
      withoutImports: without(importSpans),
      without,
      textWithout: (parts) => textOutside(text, [...importSpans, ...parts.map((part) => withComments(tokens, part))]),
      imports: captured("from").map((node) => node.text),
      strings: stringsIn(file),
      setup: captured("setup").map(spanOf).flatMap(stringsIn),
      tests: declaredTests(reading, inline),
      inline,
      functions,
      values: valuesIn(reading, functions),
      statements: statementsIn(parts, tokens, inline),
      cases: casesIn(reading, parts, inline),
      constants: constantsIn(reading),
    };
  });
}

function withComments(tokens: readonly Token[], { start, end }: Span): Span {
  const previous = tokens.slice(0, firstFrom(tokens, start)).findLast(({ text }) => text !== END);
  return { start: previous ? previous.start + previous.text.length : start, end };
}

function textOutside(text: string, parts: readonly Span[]): string {
  const holes = outermost(parts);
  const kept = [0, ...holes.map(({ end }) => end)].map((from, at) => text.slice(from, holes[at]?.start));
  return kept.join("").replace(/[\s;]/g, "");
}

function functionsIn({ language, path, tokens, matches }: Reading, inline: readonly InlineTests[]): Routine[] {
  const modules = inline.filter(({ owner }) => !owner);
  const found = nested(
    matches
      .flatMap(({ function: owner, body }) => (owner && body ? { ...spanOf(owner), owner, body } : []))
      .filter((span) => !modules.some((tests) => contains(tests, span))),
  );
  const inner = new Map<Span | undefined, Span[]>(found.map(({ span }) => [span, []]));
  for (const { span, around } of found) inner.get(around.at(-1))?.push(span);

  return found.map(({ span, around }) => {
    const { start, end, owner, body } = span;
    const emptied = (gives: Gives) => language.empty(owner, body, gives, path);
    return {
      start,
      end,
      name: nameOf(owner),
      line: owner.startPosition.row + 1,
      own: codeOf(tokensIn(tokens, span, inner.get(span))),
      ...(around.length === 0 && { whole: codeOf(tokensIn(tokens, span)) }),
      emptied: { nothing: emptied("nothing"), anything: emptied("anything") },
      isFatalIfEmptied: language.isFatalIfEmptied?.(owner) ?? false,
    };
  });
}

function nameOf(owner: Node): string {
  const holder = owner.childForFieldName("name") ? owner : owner.parent;
  const name = ["name", "left", "key"].map((field) => holder?.childForFieldName(field)).find(Boolean);
  return /[\w$]*$/.exec(name?.text ?? "")?.[0] ?? "";
}

function valuesIn({ language, path, tokens, matches }: Reading, functions: readonly Routine[]): Value[] {
  return matches.flatMap(({ declaration, name, value }) => {
    if (!declaration || !value) return [];
    const span = spanOf(declaration);
    return {
      name: name?.text ?? "",
      code: codeOf(tokensIn(tokens, span)),
      hasFunction: (functions[firstFrom(functions, span.start)]?.start ?? span.end) < span.end,
      blanked: language.blank?.(value, path) ?? [],
    };
  });
}
