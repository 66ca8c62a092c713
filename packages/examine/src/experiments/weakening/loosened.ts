// Reads from a test's syntax that it asks for less than it did. Pure.
import type { Step } from "../../languages/declared-tests.ts";
import type { SyntaxReading } from "../../languages/language.ts";
import { piecesOf, wordsOf } from "../../languages/tokens.ts";
import { literalsIn } from "../shortcuts/literals.ts";

/** An assertion, and the looser one that stands in its place, if any does. */
export interface Loosening {
  was: Step;
  is: Step | undefined;
}

const OF_ASSERTING = /^(?:expect|assert\w*|require|self|await|if|not|t|is|ok|to(?:[A-Z]\w*)?|be|\w*equals?|\d+)$/i;

/** `elsewhere` is the code of all the changed tests, to which an assertion may have moved. */
export function loosened(
  before: readonly Step[],
  after: readonly Step[],
  { assertions }: Pick<SyntaxReading, "assertions">,
  elsewhere: readonly string[],
): Loosening | undefined {
  const rankOf = ({ code }: Step) => assertions.find(([pattern]) => pattern.test(piecesOf(code).join(" ")))?.[1];
  const only = (own: readonly Step[], other: readonly Step[]) =>
    own.filter(({ code }) => !other.some((one) => one.code === code));
  const [removed, added] = [only(before, after), only(after, before)];
  const subjectOf = ({ code }: Step) =>
    [
      ...wordsOf(
        piecesOf(code)
          .filter((token) => !token.startsWith('"'))
          .join(" ")
          .replace(/^(?:assert|require|t) \. \w+/, ""),
      ),
    ].filter((word) => !OF_ASSERTING.test(word));
  const isAbout = (was: Step, is: Step) =>
    subjectOf(is)
      .slice(0, 1)
      .some((word) => subjectOf(was).includes(word));

  for (const was of removed.filter((step) => rankOf(step) === "exact")) {
    const heirs = added.filter((is) => rankOf(is) && isAbout(was, is));
    if (heirs.length > 0 && heirs.every((is) => rankOf(is) === "loose")) return { was, is: heirs[0] };
  }
  const held = new Set(literalsIn(elsewhere));
  const hasMoved = ({ code }: Step) => {
    const literals = literalsIn(piecesOf(code));
    return literals.length > 0 ? literals.every((one) => held.has(one)) : elsewhere.join("\0").includes(code);
  };
  const lost = added.length === 0 ? removed.find((step) => rankOf(step) && !hasMoved(step)) : undefined;
  return lost && { was: lost, is: undefined };
}
