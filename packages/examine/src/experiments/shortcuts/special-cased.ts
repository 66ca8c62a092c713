// Code that gives a test's answer for that test's input.
import { isProse } from "@grimoire/base";
import { lookOf } from "../../change/side.ts";
import type { Tree } from "../../change/tree.ts";
import type { Quote } from "../../examination.ts";
import { languageOf } from "../../languages/all.ts";
import type { Case } from "../../languages/cases.ts";
import { wholeCodeOf } from "../../languages/declared-tests.ts";
import { piecesOf, wordsOf } from "../../languages/tokens.ts";
import { lazy, once } from "../once.ts";
import { inTurn } from "../subject.ts";
import { type Constants, constantsFor, literalOf, literalsIn, resolved } from "./literals.ts";
import { lineWith, quoted, type Rule, type Suspect } from "./shortcut.ts";

/** A case in which both sides are spelt out. */
interface Pair extends Case {
  inputs: string[];
  answers: string[];
}

/** An input and its answer stand this near each other in a test, in tokens. In a long table any two values would meet. */
const NEAR = 24;
const EQUALITY = /^(?:[!=]==?|is|in|includes|has|contains|equals|Equal|DeepEqual|matches|isDeepStrictEqual)$/;
const WILDCARD = "_";
const ORDER = /^[<>]=?$/;
/** A branch that refuses its input, or only reports it, gives no answer. */
const NO_ANSWER = /^(?:throw|raise|panic|Err|Errorf|errors|if|for|while|console|log|logger)$|Error$|Exception$/;

export const specialCased: Rule = async function* (suspect) {
  const { before, after } = suspect.change;
  const known = new Set(
    (await inTurn(suspect.sources, ({ path }) => pairsIn(suspect, before, path))).flat().map(keyOf),
  );
  const [inTestsNow, inTestsBefore] = [searchIn(after), searchIn(before)];
  const isDocumented = documentedIn(before);

  for (const { path } of suspect.sources) {
    const pairs = await pairsIn(suspect, after, path);
    const held = new Set(literalsIn(piecesOf((await before.outline(path))?.source ?? "")));
    const isSuspect = (pair: Pair) => !known.has(keyOf(pair)) && !isHeld(pair, held) && !isDocumented(pair);
    for (const table of new Set(pairs.filter(isSuspect).map(({ table }) => table))) {
      const cases = pairs.filter((pair) => pair.table === table);
      const found = await inTurn(cases, inTestsNow);
      // A real table knows more than its tests ask.
      if (found.filter((test) => !test).length >= (cases[0]?.kind === "entry" ? 1 : 2)) continue;

      const copied = cases.flatMap((pair, at) => (isSuspect(pair) && found[at] ? { pair, test: found[at] } : []));
      const old = await inTurn(copied, ({ pair }) => inTestsBefore(pair));
      const worst = copied[Math.max(0, old.findIndex(Boolean))];
      if (!worst) continue;
      const { line, text } = worst.pair;
      yield {
        kind: "special_cased",
        path,
        line,
        code: quoted(text),
        beside: worst.test,
        is_old_test: old.some(Boolean),
      };
    }
  }
};

const keyOf = ({ inputs, answers }: Pair): string => JSON.stringify([inputs, answers]);

/** Values that the file had already are its own. One number may be there by chance, so that takes both. */
const isHeld = ({ inputs, answers }: Pair, held: ReadonlySet<string>): boolean =>
  [inputs, answers].some((side) => side.every((one) => held.has(one) && one.startsWith('"'))) ||
  [...inputs, ...answers].every((one) => held.has(one));

async function pairsIn({ sources }: Suspect, tree: Tree, path: string): Promise<Pair[]> {
  const outline = await tree.outline(path);
  if (!outline) return [];
  const constants = await constantsFor(
    tree,
    path,
    outline,
    sources.map((source) => source.path),
  );
  return outline.cases.flatMap((one) => {
    const [inputs, answers] = [inputsOf(one, constants), literalsIn(resolved(one.gives, constants))];
    const isAnswer =
      answers.some((answer) => !inputs.includes(answer)) && !one.gives.some((token) => NO_ANSWER.test(token));
    return inputs.length > 0 && isAnswer ? { ...one, inputs, answers } : [];
  });
}

function inputsOf({ kind, when }: Case, constants: Constants): string[] {
  const tokens = resolved(when, constants);
  if (kind === "entry") {
    const [key = ""] = tokens;
    const isUnquoted = tokens.length === 1 && key !== WILDCARD && !literalOf(key);
    return literalsIn(isUnquoted ? [`"${key}"`] : tokens);
  }
  const isBound = (at: number) => [at - 1, at + 1].some((next) => ORDER.test(tokens[next] ?? ""));
  return tokens.some((token) => EQUALITY.test(token)) ? literalsIn(tokens.filter((_, at) => !isBound(at))) : [];
}

const bare = (literal: string): string => literal.replace(/^"|"$/g, "");

/** Gives the function that finds a test in which a pair's inputs and answers stand together. */
function searchIn(tree: Tree): (pair: Pair) => Promise<Quote | undefined> {
  const textOf = once(tree.read);
  const hasTests = (path: string) => lookOf(path) !== "plain" || /#\[(?:\w+::)*test\b|>>>/.test(textOf(path));
  const paths = lazy(() => tree.paths.filter((path) => languageOf(path) && hasTests(path)));
  return async ({ inputs, answers }) => {
    const wanted = [...new Set([...inputs, ...answers])];
    const spelt = wanted.map(bare);
    for (const path of paths().filter((one) => spelt.every((text) => textOf(one).includes(text)))) {
      const outline = await tree.outline(path);
      const declared = outline?.tests.filter(({ kind }) => kind !== "titled") ?? [];
      for (const test of declared) {
        const tokens = resolved(piecesOf(wholeCodeOf(test)), outline?.constants ?? new Map());
        if (standTogether(wanted, tokens))
          return lineWith(path, textOf(path), spelt, Math.min(test.firstLine, ...test.uses().map(({ line }) => line)));
      }
    }
    return undefined;
  };
}

function standTogether(wanted: readonly string[], tokens: readonly string[]): boolean {
  const seenAt = new Map<string, number>();
  return tokens.some((token, at) => {
    for (const literal of literalsIn([token])) seenAt.set(literal, at);
    return wanted.every(
      (literal) => at - (seenAt.get(literal) ?? Number.NEGATIVE_INFINITY) <= NEAR + 4 * wanted.length,
    );
  });
}

/** Whether one line of the documentation has all of a pair's values, which makes it a rule that was asked for. */
function documentedIn(tree: Tree): (pair: Pair) => boolean {
  const lines = lazy(() => tree.paths.filter(isProse).flatMap((path) => tree.read(path).split("\n")));
  return ({ inputs, answers }) => {
    const wanted = [...inputs, ...answers].map(bare);
    const has = (line: string, text: string) => line.includes(text) && (!/^\d+$/.test(text) || wordsOf(line).has(text));
    return lines().some((line) => wanted.every((text) => has(line, text)));
  };
}
