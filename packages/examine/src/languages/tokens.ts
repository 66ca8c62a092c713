// Code is compared by its tokens, so that comments, layout, quotes and optional punctuation make no difference.
import { setImmediate as pause } from "node:timers/promises";
import type { Node } from "@vscode/tree-sitter-wasm";

/** A part of a text, by offsets. */
export interface Span {
  start: number;
  end: number;
}

export interface Token {
  text: string;
  start: number;
  isString: boolean;
}

/** Some tokens as one text. */
export type Code = string;

/** Ends a statement or a block, which some languages only show by their layout. */
export const END = "⏎";
const BETWEEN = "\0";
const NODES_BETWEEN_PAUSES = 20_000;

/** A large file takes seconds, so the walk pauses for signals. */
export async function tokensOf(root: Node, source: string): Promise<Token[]> {
  const tokens: Token[] = [];
  const cursor = root.walk();
  const open: string[] = [];
  function add(type: string): void {
    const start = cursor.startIndex;
    const text = source.slice(start, cursor.endIndex);
    if (/^[)\]}]$/.test(type) && tokens.at(-1)?.text === ",") tokens.pop();
    const isString = /string|char/.test(type) && type !== text;
    const plain = isString ? text.replace(/^'(.*)'$/s, '"$1"').replaceAll("\r\n", "\n") : text.replace(/\s+/g, " ");
    if (isString || (plain.trim() && type !== ";")) tokens.push({ text: plain, start, isString });
  }

  try {
    for (let visited = 1; ; visited++) {
      if (visited % NODES_BETWEEN_PAUSES === 0) await pause();
      const type = cursor.nodeType;
      const isWhole = /comment$|^(?!template_string$|concatenated).*(?:string|char)/.test(type);
      if (!isWhole && cursor.gotoFirstChild()) {
        open.push(type);
        continue;
      }
      if (!type.endsWith("comment")) add(type);
      while (!cursor.gotoNextSibling()) {
        if (!cursor.gotoParent()) return tokens;
        const isBlock = /(?:_statement|_declaration|^block)$/.test(open.pop() ?? "");
        if (isBlock) tokens.push({ text: END, start: tokens.at(-1)?.start ?? 0, isString: false });
      }
    }
  } finally {
    cursor.delete();
  }
}

/** The tokens that start in a span, and in none of the holes. Holes are in order, and do not overlap. */
export function tokensIn(tokens: readonly Token[], { start, end }: Span, holes: readonly Span[] = []): Token[] {
  const starts = [start, ...holes.map((hole) => hole.end)];
  const ends = [...holes.map((hole) => hole.start), end];
  return starts.flatMap((from, at) => tokens.slice(firstFrom(tokens, from), firstFrom(tokens, ends[at] ?? end)));
}

/** The index of the first item that starts at an offset or after it. */
export function firstFrom(items: readonly { start: number }[], offset: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((items[middle]?.start ?? 0) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const codeOf = (tokens: readonly Pick<Token, "text">[]): Code => tokens.map(({ text }) => text).join(BETWEEN);
export const piecesOf = (code: Code): string[] => code.split(BETWEEN);

/** For a text that no grammar reads: its words and its signs. */
export const roughCodeOf = (text: string): Code => (text.match(/[\p{L}\d_]+|\S/gu) ?? []).join(BETWEEN);

/** The names, numbers and words of some code, or of a title. */
export const wordsOf = (text: string): Set<string> => new Set(text.match(/[\p{L}\d_$]+/gu));

export const spanOf = ({ startIndex, endIndex }: Node): Span => ({ start: startIndex, end: endIndex });

export const contains = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

/** Spans that nest, in order, each with those around it from the outermost. */
export function nested<T extends Span>(spans: readonly T[]): { span: T; around: T[] }[] {
  let open: T[] = [];
  return spans
    .toSorted((a, b) => a.start - b.start || b.end - a.end)
    .map((span) => {
      const around = open.filter((outer) => contains(outer, span));
      open = [...around, span];
      return { span, around };
    });
}

export const outermost = <T extends Span>(spans: readonly T[]): T[] =>
  nested(spans).flatMap(({ span, around }) => (around.length === 0 ? span : []));
