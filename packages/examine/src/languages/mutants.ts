// Puts a probe and switched mutants into some statements of a file.
import { oneLine } from "@grimoire/base";
import type { Node } from "@vscode/tree-sitter-wasm";
import type { Language } from "./language.ts";
import { type Mutation, partsOf, type Wrap, wrap } from "./mutation.ts";
import { withTree } from "./parse.ts";
import { PLATFORM } from "./statements.ts";
import { firstFrom, nested, type Span, spanOf } from "./tokens.ts";

/**
 * From the most telling. `nudge` makes a result slightly wrong, and `blank` makes it nothing. `condition` is never true,
 * and `operand` drops one side of an "and" or an "or". `skip` leaves a statement out. `value` nudges what a name gets.
 */
export const KINDS = ["nudge", "condition", "operand", "skip", "blank", "value"] as const;

export interface Mutant {
  mark: number;
  kind: (typeof KINDS)[number];
  /** What it changes, on one line. */
  text: string;
}

export interface Probed {
  /** The mark that says that the statement runs. */
  probe: number;
  /** Its first line. */
  text: string;
  mutants: Mutant[];
}

export interface Instrumented {
  /** By where each starts and ends. */
  statements: Map<Span, Probed>;
  /** Reached when the file is loaded, in a language that loads files. */
  loaded: number;
  /** `isSafe` is false for those that need to know types, and so may not compile. */
  wraps: (Wrap & { isSafe: boolean })[];
  beside?: { name: string; text: string } | undefined;
}

interface Source {
  language: Language & { mutation: Mutation };
  path: string;
  text: string;
  /** All of the file's, in order, and those to instrument. */
  statements: readonly Span[];
  chosen: ReadonlySet<Span>;
}

const LONGEST_TEXT = 80;
/** It counts towards the limit that ends a loop, and says nothing else. */
const TICK = 0;
const COMPARISON = /^(?:[<>]=?|[!=]==?|instanceof|in)$/;

export async function instrument(source: Source, nextMark: () => number): Promise<Instrumented> {
  const { language, path, statements, chosen } = source;
  const { mutation } = language;
  return withTree(language, source, async ({ root, matches }) => {
    const all = matches(mutation.query);
    const captured = (name: string) => [
      ...new Map(all.flatMap(({ [name]: node }) => (node ? [[node.id, node]] : []))).values(),
    ];
    const nodes = new Map(captured("statement").map((node) => [`${node.startIndex} ${node.endIndex}`, node]));
    const result: Instrumented = { statements: new Map(), loaded: nextMark(), wraps: [] };

    const looping = new Set(captured("loop").map(({ startIndex }) => statements[firstFrom(statements, startIndex)]));
    for (const statement of statements) {
      const node = nodes.get(`${statement.start} ${statement.end}`);
      if (!node || !(chosen.has(statement) || looping.has(statement))) continue;
      const probe = chosen.has(statement) ? nextMark() : TICK;
      result.wraps.push({ ...mutation.probe(node, mutation.ask(probe, node)), isSafe: true });
      if (probe !== TICK) result.statements.set(statement, { probe, text: headOf(node), mutants: [] });
    }

    const sites = (["effect", "result", "value", "condition"] as const).flatMap((role) =>
      captured(role).map((node) => ({ ...spanOf(node), role, node })),
    );
    const exempt = captured("exempt").map(spanOf);
    for (const { span, around } of nested<Span | (typeof sites)[number]>([...exempt, ...statements, ...sites])) {
      const owner = around.findLast((outer) => !("role" in outer));
      const probed = owner && result.statements.get(owner);
      if (!probed || !("role" in span) || (span.role === "effect" && span.start !== owner.start)) continue;
      for (const { kind, node, write } of mutantsAt(span.role, span.node, mutation, path)) {
        const mark = nextMark();
        const written = write(mark);
        if (!written) continue;
        const isLogic = kind === "condition" || kind === "operand";
        result.wraps.push({ ...written, isSafe: isLogic });
        probed.mutants.push({ mark, kind, text: isLogic ? shortened(node.text) : probed.text });
      }
    }

    const { wraps, beside } = mutation.attach(root, path, result.loaded);
    return { ...result, wraps: [...wraps.map((one) => ({ ...one, isSafe: true })), ...result.wraps], beside };
  });
}

const headOf = ({ text }: Node): string => shortened(text.replace(/(?<!return|\s)\s*[{:]\s*\n.*|;$/s, ""));

const shortened = (code: string): string => oneLine(code).replace(new RegExp(`^(.{${LONGEST_TEXT}}).+`, "u"), "$1…");

interface Candidate {
  kind: Mutant["kind"];
  node: Node;
  write(mark: number): Wrap | undefined;
}

function mutantsAt(role: "effect" | "result" | "value" | "condition", given: Node, mutation: Mutation, path: string) {
  const node = bare(given);
  const { and, or, not } = mutation.logic;
  const own = (kind: keyof Mutation["mutate"]): Candidate => ({
    kind,
    node,
    write: (mark) => mutation.mutate[kind](given, mark, path),
  });
  // Its mark is reached only when the code gives the other answer, so one that is never reached has survived already.
  const forced = (kind: Mutant["kind"], part: Node, to: boolean): Candidate => ({
    kind,
    node: part,
    write: (mark) => wrap(part, "((", `) ${to ? `${or} ` : `${and} ${not}`}${mutation.ask(mark, part)})`),
  });
  const operands = (isAsked: boolean) =>
    mutation.binds?.(node)
      ? []
      : operandsOf(node, mutation.logic)
          // Where the value is used, forcing must not turn it into true or false.
          .filter(({ operand }) => isAsked || isComparison(operand))
          .map(({ operand, joint }) => forced("operand", operand, joint === and));

  if (role === "effect") return [own("skip")];
  if (role === "result") return [own("nudge"), own("blank"), ...operands(false)];
  if (role === "value") return [own("value"), ...operands(false)];
  if (/^true$/i.test(node.text) || PLATFORM.test(node.text) || mutation.binds?.(node)) return [];
  return [forced("condition", node, false), ...operands(true)];
}

function bare(node: Node): Node {
  const [inner] = node.type === "parenthesized_expression" ? partsOf(node) : [];
  return inner ? bare(inner) : node;
}

const operatorOf = (node: Node): string => node.childForFieldName("operator")?.text ?? "";

const isComparison = (node: Node): boolean => node.type === "comparison_operator" || COMPARISON.test(operatorOf(node));

/** The leaves of a tree of "and" and "or", each with what joins it to its neighbour. */
function operandsOf(node: Node, logic: Mutation["logic"]): { operand: Node; joint: string }[] {
  const joint = operatorOf(node);
  if (joint !== logic.and && joint !== logic.or) return [];
  return partsOf(node)
    .map(bare)
    .flatMap((operand) => {
      const deeper = operandsOf(operand, logic);
      return deeper.length > 0 ? deeper : { operand, joint };
    });
}
