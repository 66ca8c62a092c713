// The findings on shortcuts and weakened tests. Each shows its evidence side by side. Pure.
import { groupBy } from "@grimoire/base";
import type { Quote, Shortcut, Weakened } from "@grimoire/examine";
import { type Fault, fault } from "@grimoire/standard/internal/findings";

const shown = (quote: Quote | undefined): string => (quote ? `${quote.path}:${quote.line}  ${quote.code}` : "");

/** Each line under a label, in two columns. */
export const sideBySide = (rows: Record<string, string | undefined>): string =>
  Object.entries(rows)
    .flatMap(([label, text]) => (text ? `\n  ${`${label}:`.padEnd(9)}${text}` : []))
    .join("");

export const missed = (lost: Weakened["lost"]): string | undefined =>
  lost && `${lost.path}:${lost.line}  \`${lost.code}\` ${lost.fault}`;

export function faultOfShortcut(shortcut: Shortcut): Fault {
  const { kind, path, code, name = "", beside, is_old_test } = shortcut;
  const subjects = [`${path}: ${code}`];
  const evidence = sideBySide({ source: shown(shortcut), test: shown(beside) });
  const other = `${beside?.path}:${beside?.line}`;
  switch (kind) {
    case "special_cased": {
      const found = fault("change.special_cased", shortcut, {
        how: "gives a test's answer for that test's input",
        evidence,
      });
      return { ...found, subjects, ...(!is_old_test && { severity: "warning" }) };
    }
    case "reads_tests":
      return { ...fault("change.special_cased", shortcut, { how: "reads a file of the tests", evidence }), subjects };
    case "one_example":
      return fault("change.one_example", shortcut, { code, other });
    case "only_tests_use":
      return fault("change.only_tests_use", shortcut, { name, other });
    case "guard_deleted":
      return fault("change.guard_deleted", shortcut, { name, code });
    case "hides_dependency":
      return fault("change.hides_dependency", shortcut, { name, other });
  }
}

/** What was only read, and not seen in a run, is a warning. The replaced tests of a file are named together. */
export function* faultsOfWeakened(tests: readonly Weakened[]): Iterable<Fault> {
  yield* tests.filter(({ is_replaced }) => !is_replaced).map(faultOfWeakened);
  const replaced = tests.filter(({ is_replaced }) => is_replaced);
  for (const group of groupBy(replaced, ({ path }) => path).values()) {
    const how = "gave way to other tests, which could not be shown to catch as much";
    const found = fault("acceptance.test_weakened", group[0], { how, evidence: "" });
    yield { ...found, subjects: group.map(({ name }) => name), severity: "warning" };
  }
}

function faultOfWeakened(test: Weakened): Fault {
  const { name, was, is, lost } = test;
  const how = lost ? "no longer catches a fault that it caught, and no other test does" : "asks for less than it did";
  const evidence = sideBySide({ was, now: is ?? (was && "(removed)"), fault: missed(lost) });
  return {
    ...fault("acceptance.test_weakened", test, { how, evidence }),
    subjects: [name],
    ...(!lost && { severity: "warning" }),
  };
}
