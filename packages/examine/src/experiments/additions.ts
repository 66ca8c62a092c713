// Tells from the syntax that a file has only gained tests, which leave its old ones as they were. Pure.
import { differences } from "../change/hunks.ts";
import type { DeclaredTest, Step } from "../languages/declared-tests.ts";
import type { Outline } from "../languages/outline.ts";
import { contains, END, outermost, piecesOf, wordsOf } from "../languages/tokens.ts";

/** The words of a test that may leave something behind for a later one, or keep it from running. */
const MEDDLING =
  /mock|stub|spy|patch|fake|^set_?(?:attr|var|prop)|^global|^defineProp|env(?:iron)?$|^(?:only|exit|autouse|import|require|process|window)$/i;
const ASSIGNMENT = /^([\w$]+)(?: \. [\w$]+| \[ .* \])* [-+*/|&?]*= /;
const ENDS_NAME = new Set([",", "}", ")", "=", "from", END]);

/**
 * The new tests and suites of a file. Undefined if anything else has changed in it, or one of them reaches outside
 * itself. `ofSource` are the variables that the changed source declares.
 */
export function additionsTo(before: Outline, after: Outline, ofSource: readonly string[]): DeclaredTest[] | undefined {
  const keyOf = ({ suites, title }: DeclaredTest) => JSON.stringify([suites, title]);
  const known = new Set(before.tests.map(keyOf));
  const fresh = after.tests.filter((one) => !known.has(keyOf(one)));
  const tests = after.tests.filter(({ kind }) => kind === "test");
  const added = outermost(fresh.filter((one) => tests.some((test) => contains(one, test))));
  // A comment may hold what a test expects, such as the output of an example.
  if (after.textWithout(added) !== before.textWithout([])) return undefined;
  if (!onlyImportsMore(before, piecesOf(after.without(added)))) return undefined;

  const outer = new Set([...wordsOf(after.without([...added, ...tests])), ...ofSource]);
  const meddles = ({ body, steps }: DeclaredTest) =>
    piecesOf(body).some((token) => /^\w+$/.test(token) && MEDDLING.test(token)) ||
    steps().some((step) => assignsTo(outer, step));
  return added.some(meddles) ? undefined : added;
}

/** A new import may hide a name that the old tests use, or be there for what loading it does. */
function onlyImportsMore(before: Outline, tokens: readonly string[]): boolean {
  const used = wordsOf(before.withoutImports);
  const isHarmful = (token: string, next = "") =>
    token === "*" || (token === "import" && next.startsWith('"')) || (used.has(token) && ENDS_NAME.has(next));
  return differences(piecesOf(before.without([])), tokens).every(
    ({ line, added, removed }) =>
      removed === 0 &&
      !tokens.slice(line - 1, line - 1 + added).some((token, at) => isHarmful(token, tokens[line + at])),
  );
}

/** A name in capitals is a class or a package's own, wherever it comes from. */
function assignsTo(outer: ReadonlySet<string>, { code }: Step): boolean {
  const [, name] = ASSIGNMENT.exec(piecesOf(code).join(" ")) ?? [];
  return name !== undefined && (outer.has(name) || /^[A-Z]/.test(name));
}
