// Where a file declares each of its tests, and what each is made of.
import type { InlineTests } from "./inline-tests.ts";
import type { Reading } from "./outline.ts";
import { type Code, codeOf, contains, nested, outermost, type Span, spanOf, tokensIn, wordsOf } from "./tokens.ts";

export interface DeclaredTest {
  /** `titled` may be a suite, or a call of something else. `doc` is the examples of some documentation. */
  kind: "test" | "titled" | "doc";
  /** The fixed parts of its title. There are several where it is made for each of some cases. */
  title: string[];
  /** The titles around it, from the outermost. */
  suites: string[];
  line: number;
  /** Without its title, so that a renamed test has the same. */
  body: Code;
  /** The cases that it goes through, and the declarations of its file that it mentions. */
  uses(): { name: string; code: Code }[];
}

/** Its body, and all that it uses. */
export const wholeCodeOf = ({ body, uses }: DeclaredTest): Code =>
  codeOf([body, ...uses().map(({ code }) => code)].map((text) => ({ text })));

type Part = Span &
  ({ kind: "loop"; over: Code } | (Pick<DeclaredTest, "title" | "line" | "body"> & { kind: Declared }));
type Declared = "test" | "titled";

export function declaredTests(reading: Reading, inline: readonly InlineTests[]): DeclaredTest[] {
  const declarations = declarationsIn(reading);
  const tests = nested(partsOf(reading)).flatMap(({ span: part, around }): DeclaredTest[] => {
    if (part.kind === "loop") return [];
    const { kind, title, line, body } = part;
    const loops = around.flatMap((outer) => (outer.kind === "loop" ? outer.over : []));
    const isInSight = (declaration: Span & { scope: Span }) =>
      contains(declaration.scope, part) && !contains(part, declaration) && !contains(declaration, part);
    const uses = () => [
      ...loops.map((code) => ({ name: "", code })),
      ...[...wordsOf([body, ...loops].join(" "))].flatMap((word) =>
        (declarations.get(word) ?? []).filter(isInSight).map(({ code }) => ({ name: word, code })),
      ),
    ];
    const suites = around.flatMap((outer) => (outer.kind === "loop" ? [] : outer.title.join("")));
    return [{ kind, title, suites, line, body, uses }];
  });
  const examples = inline.flatMap(({ owner, code, line }): DeclaredTest[] =>
    owner && code
      ? [{ kind: "doc", title: [owner.at(-1) ?? ""], suites: owner.slice(0, -1), line, body: code, uses: () => [] }]
      : [],
  );
  return [...tests, ...examples];
}

function partsOf({ language, tokens, matches }: Reading): Part[] {
  const parts = new Map<string, Part>();
  for (const { test, titled, title: given, loop, over } of matches) {
    if (loop && over) {
      parts.set(`loop ${loop.id}`, { ...spanOf(loop), kind: "loop", over: codeOf(tokensIn(tokens, spanOf(over))) });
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
      body: codeOf(tokensIn(tokens, span, [spanOf(title)])),
    });
  }
  return [...parts.values()];
}

/** By name. Those inside a test are part of its body, and imports only say where a module lies. */
function declarationsIn({ text, tokens, matches }: Reading) {
  const found = matches.flatMap(({ declaration: node, name, value }) =>
    node && name && !value ? { ...spanOf(node), name: name.text } : [],
  );
  const scopes = matches.flatMap((match) => (match.function ? spanOf(match.function) : []));
  const hiding = new Set(
    outermost(matches.flatMap(({ test, import: from }) => [test, from].flatMap((node) => (node ? spanOf(node) : [])))),
  );
  const declarations = new Map<string, (Span & { scope: Span; code: Code })[]>();
  for (const { span, around } of nested<Span & { name?: string }>([...hiding, ...found, ...scopes])) {
    if (span.name === undefined || around.some((outer) => hiding.has(outer))) continue;
    const scope = around.findLast(({ name }) => name === undefined) ?? { start: 0, end: text.length };
    const namesakes = declarations.get(span.name) ?? [];
    namesakes.push({ ...span, scope, code: codeOf(tokensIn(tokens, span)) });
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
