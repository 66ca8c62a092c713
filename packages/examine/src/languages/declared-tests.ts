// Where a file declares each of its tests, and what each is made of.
import type { InlineTests } from "./inline-tests.ts";
import type { Reading } from "./outline.ts";
import {
  type Code,
  codeOf,
  contains,
  END,
  firstFrom,
  nested,
  outermost,
  type Span,
  spanOf,
  type Token,
  tokensIn,
  wordsOf,
} from "./tokens.ts";

export interface DeclaredTest extends Lines, Span {
  /** `titled` may be a suite, or a call of something else. `doc` is the examples of some documentation. */
  kind: "test" | "titled" | "doc";
  /** Of its decorators or attributes, which may hold its cases. `line` is that of its title. */
  firstLine: number;
  /** The fixed parts of its title. There are several where it is made for each of some cases. */
  title: string[];
  /** The titles around it, from the outermost. */
  suites: string[];
  /** Without its title, so that a renamed test has the same. */
  body: Code;
  /** The cases that it goes through, and the declarations of its file that it mentions. */
  uses(): ({ name: string; code: Code } & Lines)[];
  /** Its statements, in order. */
  steps(): Step[];
  /** The numbers and strings of its body and of what that uses. */
  literals(): Token[];
}

interface Lines {
  line: number;
  lastLine: number;
}

export interface Step {
  line: number;
  code: Code;
  /** As it is written. */
  text: string;
}

/** Its body, and all that it uses. */
export const wholeCodeOf = ({ body, uses }: DeclaredTest): Code =>
  codeOf([body, ...uses().map(({ code }) => code)].map((text) => ({ text })));

type Part = Span &
  (
    | { kind: "loop"; over: Span }
    | (Pick<DeclaredTest, "title" | "line"> & { kind: Declared; titleSpan: Span; bodyStart: number | undefined })
  );
type Declared = "test" | "titled";

export function declaredTests(reading: Reading, inline: readonly InlineTests[]): DeclaredTest[] {
  const { text, tokens } = reading;
  const declarations = declarationsIn(reading);
  const lineStarts = [{ start: 0 }, ...Array.from(text.matchAll(/\n/g), ({ index }) => ({ start: index + 1 }))];
  const lineOf = (offset: number) => firstFrom(lineStarts, offset + 1);

  const tests = nested(partsOf(reading)).flatMap(({ span: part, around }): DeclaredTest[] => {
    if (part.kind === "loop") return [];
    const { kind, title, line, start, end } = part;
    const own = tokensIn(tokens, part, [part.titleSpan]);
    const body = codeOf(own);
    const loops = around.flatMap((outer) => (outer.kind === "loop" ? { ...outer.over, name: "" } : []));
    const isInSight = (declaration: Span & { scope: Span }) =>
      contains(declaration.scope, part) && !contains(part, declaration) && !contains(declaration, part);
    const used = () => [
      ...loops,
      ...[...wordsOf([body, ...loops.map((loop) => codeOf(tokensIn(tokens, loop)))].join(" "))].flatMap((name) =>
        (declarations.get(name) ?? []).filter(isInSight).map((span) => ({ ...span, name })),
      ),
    ];
    return [
      {
        ...{ kind, title, line, start, end, body, firstLine: lineOf(start), lastLine: lineOf(end) },
        suites: around.flatMap((outer) => (outer.kind === "loop" ? [] : outer.title.join(""))),
        uses: () =>
          used().map(({ name, ...span }) => ({
            name,
            code: codeOf(tokensIn(tokens, span)),
            line: lineOf(span.start),
            lastLine: lineOf(span.end),
          })),
        steps: () => stepsIn(own.slice(firstStepOf(own, part.bodyStart)), text, lineOf),
        literals: () =>
          [own, ...used().map((span) => tokensIn(tokens, span))].flat().filter(({ text }) => /^[\d"]/.test(text)),
      },
    ];
  });
  const none = () => [];
  const examples = inline.flatMap(({ owner, code, line, start, end }): DeclaredTest[] => {
    if (!owner || !code) return [];
    const titles = { title: [owner.at(-1) ?? ""], suites: owner.slice(0, -1) };
    const place = { line, firstLine: line, lastLine: lineOf(end), start, end };
    return [{ kind: "doc", ...titles, ...place, body: code, uses: none, steps: none, literals: none }];
  });
  return [...tests, ...examples];
}

/** The index of the first token past a test's head. A test that is a call has no body of its own. */
function firstStepOf(tokens: readonly Token[], bodyStart: number | undefined): number {
  if (bodyStart !== undefined) {
    const at = firstFrom(tokens, bodyStart);
    return tokens[at]?.text === "{" ? at + 1 : at;
  }
  const opens = ({ text }: Token, at: number) => text === "{" || (text === "=>" && tokens[at + 1]?.text !== "{");
  return tokens.findIndex((token, at) => opens(token, at) && tokens[at - 1]?.text !== "(") + 1;
}

function stepsIn(tokens: readonly Token[], text: string, lineOf: (offset: number) => number): Step[] {
  const groups: Token[][] = [[]];
  for (const token of tokens) {
    if (token.text === END) groups.push([]);
    else groups.at(-1)?.push(token);
  }
  return groups.flatMap((group) => {
    const [first, last] = [group[0], group.at(-1)];
    if (!first || !last || !/\w/.test(codeOf(group))) return [];
    return {
      line: lineOf(first.start),
      code: codeOf(group),
      text: text.slice(first.start, last.start + last.text.length),
    };
  });
}

function partsOf({ language, matches }: Reading): Part[] {
  const parts = new Map<string, Part>();
  for (const { test, titled, title: given, loop, over } of matches) {
    if (loop && over) {
      parts.set(`loop ${loop.id}`, { ...spanOf(loop), kind: "loop", over: spanOf(over) });
    }
    const node = test ?? titled;
    if (!node) continue;
    const [first, last] = language.itemOf?.(node) ?? [node, node];
    const title = given ?? last.childForFieldName("name");
    if (!title || (titled && parts.has(`${last.id}`))) continue;
    const span = { start: first.startIndex, end: last.endIndex };
    parts.set(`${last.id}`, {
      ...span,
      kind: test ? "test" : "titled",
      title: language.titleParts?.(title) ?? [title.text],
      line: title.startPosition.row + 1,
      titleSpan: spanOf(title),
      bodyStart: last.childForFieldName("body")?.startIndex,
    });
  }
  return [...parts.values()];
}

/** By name. Those inside a test are part of its body, and imports only say where a module lies. */
function declarationsIn({ text, matches }: Reading) {
  const found = matches.flatMap(({ declaration: node, name, value }) =>
    node && name && !value ? { ...spanOf(node), name: name.text } : [],
  );
  const scopes = matches.flatMap((match) => (match.function ? spanOf(match.function) : []));
  const hiding = new Set(
    outermost(matches.flatMap(({ test, import: from }) => [test, from].flatMap((node) => (node ? spanOf(node) : [])))),
  );
  const declarations = new Map<string, (Span & { scope: Span })[]>();
  for (const { span, around } of nested<Span & { name?: string }>([...hiding, ...found, ...scopes])) {
    if (span.name === undefined || around.some((outer) => hiding.has(outer))) continue;
    const scope = around.findLast(({ name }) => name === undefined) ?? { start: 0, end: text.length };
    const namesakes = declarations.get(span.name) ?? [];
    namesakes.push({ ...span, scope });
    declarations.set(span.name, namesakes);
  }
  return declarations;
}

/** Gives the function that finds a test by what its runner calls it. `titles` tell namesakes apart. */
export function finderIn(declared: readonly DeclaredTest[]) {
  const exact = new Map<string, DeclaredTest[]>();
  const patterns: DeclaredTest[] = [];
  for (const test of declared) {
    const key = `${test.kind === "doc"} ${test.title}`;
    if (test.title.length > 1) patterns.push(test);
    else if (!exact.get(key)?.push(test)) exact.set(key, [test]);
  }
  patterns.sort((a, b) => b.title.join("").length - a.title.join("").length);

  return ({ name, isDoc = false }: { name: string; isDoc?: boolean }, titles: readonly string[]) => {
    const candidates = exact.get(`${isDoc} ${name}`) ?? (isDoc ? [] : patterns.filter((one) => fits(name, one.title)));
    if (candidates.length < 2) return candidates[0];
    const path = titles.join(" ");
    const fit = ({ kind, suites }: DeclaredTest) =>
      suites.reduce(
        (sum, suite) => sum + (titles.includes(suite) ? 3 : path.includes(suite) ? 2 : -2),
        Number(kind === "test"),
      );
    return candidates.reduce((best, other) => (fit(other) > fit(best) ? other : best));
  };
}

function fits(title: string, [first = "", ...rest]: readonly string[]): boolean {
  let at = title.startsWith(first) ? first.length : -1;
  for (const part of rest) at = at < 0 || !title.includes(part, at) ? -1 : title.indexOf(part, at) + part.length;
  return at >= 0 && title.endsWith(rest.at(-1) ?? "");
}
