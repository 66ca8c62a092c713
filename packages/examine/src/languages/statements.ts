// The statements of a file, as plain data.
import type { Match } from "./parse.ts";
import { type Code, codeOf, contains, nested, outermost, type Span, spanOf, type Token, tokensIn } from "./tokens.ts";

export interface Statement extends Span {
  line: number;
  /** Without its types, its braces and the statements inside it. */
  own: Code;
  /** No test need run it, as in a branch for another platform. */
  isOptional: boolean;
}

export interface Statements {
  all: Statement[];
  /** The names that the file declares, in any scope. */
  bindings: Set<string>;
}

/** A condition that asks which platform this is. */
export const PLATFORM =
  /\b(?:process|os|sys)\.platform|platform\.system|\bos\.name\b|\bGOOS\b|\bcfg!|(?:\b|_)(?:is_?)?(?:windows|win|win32|darwin|macos)\b/i;
const LAYOUT = /^(?:[{}⏎]|else)$/;

type Part = Span & { role: "statement" | "type" | "exempt"; line: number };

/** `aside` are the parts of the file that are not its source. */
export function statementsIn(matches: readonly Match[], tokens: readonly Token[], aside: readonly Span[]): Statements {
  const captured = (name: string) => matches.flatMap((match) => match[name] ?? []);
  const idsOf = (name: string) => new Set(captured(name).map(({ id }) => id));
  const [declaring, branches] = [idsOf("declares"), captured("branch")];
  const partsFor = (role: Part["role"]): Part[] =>
    [...new Map(captured(role).map((node) => [node.id, node])).values()].flatMap((node) =>
      role === "statement" && declaring.has(node.id) ? [] : { ...spanOf(node), role, line: node.startPosition.row + 1 },
    );
  const forPlatform = branches.filter((node) => PLATFORM.test(node.childForFieldName("condition")?.text ?? ""));
  const optional = outermost([...captured("optional"), ...forPlatform].map(spanOf));

  const parts = nested<Part>([
    ...aside.map(({ start, end }): Part => ({ start, end, role: "exempt", line: 0 })),
    ...partsFor("exempt"),
    ...partsFor("statement"),
    ...partsFor("type"),
  ]);
  const inner = new Map<Part | undefined, Part[]>(parts.map(({ span }) => [span, []]));
  for (const { span, around } of parts) inner.get(around.at(-1))?.push(span);

  const branchStarts = new Set(branches.map(({ startIndex }) => startIndex));
  const ownOf = (part: Part) =>
    codeOf(tokensIn(tokens, part, inner.get(part)).filter(({ text }) => !LAYOUT.test(text)));
  /** An `if` that only guards what is exempt is exempt too. */
  function isExempt(part: Part): boolean {
    const held = inner.get(part)?.filter(({ role }) => role !== "type") ?? [];
    if (part.role === "exempt" || ownOf(part) === "") return true;
    return branchStarts.has(part.start) && held.length > 0 && held.every(isExempt);
  }
  const all = parts.flatMap(({ span, around }): Statement[] => {
    if (span.role !== "statement" || isExempt(span) || around.some(({ role }) => role !== "statement")) return [];
    const { start, end, line } = span;
    return [{ start, end, line, own: ownOf(span), isOptional: optional.some((outer) => contains(outer, span)) }];
  });
  return { all, bindings: new Set(captured("binding").map(({ text }) => text)) };
}
