// Tests that live in a source file: a module or a block of them, and the examples of its documentation.
import type { Node } from "@vscode/tree-sitter-wasm";
import type { Outline, Reading } from "./outline.ts";
import { type Code, codeOf, contains, outermost, roughCodeOf, type Span, spanOf, tokensIn } from "./tokens.ts";

export interface InlineTests extends Span {
  line: number;
  /** Empty for documentation that has no example. */
  code: Code;
  /** For documentation, what it is about, from the outermost. */
  owner?: string[];
}

export function inlineTests({ language, text, tokens, matches }: Reading): InlineTests[] {
  const modules = matches.flatMap(({ inline }) => {
    if (!inline) return [];
    const [first, last] = language.itemOf?.(inline) ?? [inline, inline];
    const span = { start: first.startIndex, end: last.endIndex };
    return { ...span, line: first.startPosition.row + 1, code: codeOf(tokensIn(tokens, span)) };
  });
  const { docs } = language;
  if (!docs) return outermost(modules);

  const documented = joined(
    matches.flatMap(({ doc }) => doc ?? []),
    text,
  ).map(({ node, ...span }) => ({
    ...span,
    line: node.startPosition.row + 1,
    code: examplesIn(text.slice(span.start, span.end), docs.example),
    owner: docs.ownerOf(node),
  }));
  return [...outermost(modules), ...documented.filter((doc) => !modules.some((tests) => contains(tests, doc)))];
}

/** Comments on lines that follow each other are one document. */
function joined(nodes: readonly Node[], text: string): (Span & { node: Node })[] {
  const documents: (Span & { node: Node })[] = [];
  for (const node of nodes) {
    const [last, span] = [documents.at(-1), spanOf(node)];
    const goesOn =
      last && text.startsWith(node.text.slice(0, 3), last.start) && !text.slice(last.end, span.start).trim();
    if (goesOn) last.end = span.end;
    else documents.push({ ...span, node });
  }
  return documents;
}

const examplesIn = (doc: string, example: RegExp): Code => roughCodeOf((doc.match(example) ?? []).join("\n"));

interface Outlined {
  text: string;
  outline: Outline;
}

/** A file's test side, in a form that is only ever compared. */
export const inlineCodeOf = ({ inline }: Outline): string =>
  JSON.stringify(inline.flatMap(({ code, owner }) => (code ? [[owner, code]] : [])));

/** What puts the inline tests of `guest` in the place of those of `host`. */
export function inlineTestsInto(host: Outlined, guest: Outlined): (Span & { text: string })[] {
  const textOf = ({ text }: Outlined, { start, end }: Span) => text.slice(start, end);
  const documents = new Map<string, string[]>();
  for (const doc of guest.outline.inline) {
    if (doc.owner) documents.set(`${doc.owner}`, [...(documents.get(`${doc.owner}`) ?? []), textOf(guest, doc)]);
  }

  const replaced = host.outline.inline
    .toSorted((a, b) => a.start - b.start)
    .map((own) => {
      const withoutExamples = () => textOf(host, own).replaceAll(host.outline.language.docs?.marker ?? "", "");
      const text = own.owner ? (documents.get(`${own.owner}`)?.shift() ?? withoutExamples()) : "";
      return { start: own.start, end: own.end, text };
    });
  const modules = guest.outline.inline.flatMap((tests) => (tests.owner ? [] : `\n${textOf(guest, tests)}\n`));
  return [...replaced, { start: host.text.length, end: host.text.length, text: modules.join("") }];
}
