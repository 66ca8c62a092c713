import fc from "fast-check";
import { expect, test } from "vitest";
import { scanJson } from "./scan-json.ts";

const RUNS = { seed: 1, numRuns: 500 };

function parsed(text, reviver) {
  try {
    return JSON.stringify(JSON.parse(text, reviver));
  } catch {
    return undefined;
  }
}

test("agrees with JSON.parse on whole and on damaged texts", () => {
  fc.assert(
    fc.property(fc.json(), fc.nat(), fc.constantFrom("", "", ",", '"', "}", "\n", "/", "0"), (json, at, noise) => {
      const text = json.slice(0, at % json.length) + noise + json.slice(at % json.length);
      expect(JSON.stringify(scanJson(text, false).value)).toBe(parsed(text));
    }),
    RUNS,
  );
});

test("leaves out exactly the keys that are not wanted", () => {
  const tree = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.nat(),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom("a", "b", "skip"), tie("value")),
    ),
  })).value;
  fc.assert(
    fc.property(tree, (value) => {
      const text = JSON.stringify(value);
      const pruned = scanJson(text, false, (path) => path.at(-1) !== "skip");
      expect(JSON.stringify(pruned.value)).toBe(parsed(text, (key, held) => (key === "skip" ? undefined : held)));
    }),
    RUNS,
  );
});
