// The places where code picks an answer for one value: a branch on an equality, a case, or an entry of a table.
import type { Node } from "@vscode/tree-sitter-wasm";
import { partsOf } from "./mutation.ts";
import type { Reading } from "./outline.ts";
import type { Match } from "./parse.ts";
import { contains, END, type Span, spanOf, type Token, tokensIn } from "./tokens.ts";

export interface Case {
  line: number;
  /** Its first line, as it is written. */
  text: string;
  /** A `branch` tests its condition; the others are looked up by their key. */
  kind: "branch" | "entry";
  /** The tokens of what it is for, and of what it then gives. */
  when: string[];
  gives: string[];
  /** The same for all cases of one table, or of one chain of branches. */
  table: number;
}

const MOST_TOKENS = 40;

/** From the captures `@when` and `@then` of a `@case`, and `@pairs`, a list in which keys and values take turns. */
export function casesIn({ text, tokens }: Reading, matches: readonly Match[], aside: readonly Span[]): Case[] {
  const textsIn = (node: Span) =>
    tokensIn(tokens, node).flatMap((token: Token) => (token.text === END ? [] : token.text));
  function caseOf(kind: Case["kind"], whole: Span, when: Node, then: Span, table: Node | null): Case[] {
    if (then.end - then.start > 10 * MOST_TOKENS || aside.some((outer) => contains(outer, whole))) return [];
    const written = text.slice(whole.start, Math.max(whole.end, then.end));
    const parts = { when: textsIn(spanOf(when)), gives: textsIn(then) };
    return parts.gives.length > MOST_TOKENS
      ? []
      : [{ kind, line: when.startPosition.row + 1, text: written, ...parts, table: table?.startIndex ?? 0 }];
  }

  return matches.flatMap(({ branch, case: entry, when, then, pairs }) => {
    if (entry && when) {
      const rest = then ? spanOf(then) : { start: when.endIndex, end: entry.endIndex };
      return caseOf("entry", spanOf(entry), when, rest, entry.parent);
    }
    if (pairs) {
      return partsOf(pairs).flatMap((key, at, all) => {
        const value = at % 2 === 0 && all[at + 1];
        return value ? caseOf("entry", spanOf(key), key, spanOf(value), pairs) : [];
      });
    }
    const choice = branch ?? (when && then ? when.parent : undefined);
    const condition = when ?? choice?.childForFieldName("condition");
    if (!choice || !condition) return [];
    // After `if (a !== 1) return …`, what follows is the answer for 1.
    const isReversed = /!=/.test(condition.text) && !/[^!=]==/.test(condition.text);
    const other = choice.childForFieldName("alternative") ?? choice.nextNamedSibling;
    const taken = isReversed ? other : (then ?? choice.childForFieldName("consequence"));
    return taken ? caseOf("branch", spanOf(choice), condition, spanOf(taken), chainOf(choice)) : [];
  });
}

function chainOf(choice: Node): Node | null {
  const { parent } = choice;
  return parent && /^(?:else_clause|if_\w+|expression_statement)$/.test(parent.type) ? chainOf(parent) : parent;
}

/** The names that a file declares once, each with the tokens that it is given. */
export function constantsIn({ tokens, matches }: Reading): Map<string, string[]> {
  const declared = new Map<string, string[] | undefined>();
  const spans = new Map(
    matches.flatMap(({ declaration, name }) => (declaration && name ? [[name.id, { declaration, name }]] : [])),
  );
  for (const { declaration, name } of spans.values()) {
    const isShort = declaration.endIndex - declaration.startIndex < 200;
    const own = isShort ? tokensIn(tokens, spanOf(declaration)).flatMap(({ text }) => (text === END ? [] : text)) : [];
    const value = own.slice(own.indexOf("=") + 1);
    const isLiteral = own.includes("=") && value.every((token) => /^(?:[\d"`]|\W+$)/.test(token));
    declared.set(name.text, isLiteral && !declared.has(name.text) ? value : undefined);
  }
  return new Map([...declared].flatMap(([name, value]) => (value ? [[name, value]] : [])));
}
