import fc from "fast-check";
import MiniSearch from "minisearch";
import { expect, test } from "vitest";
import { LONGEST, passagesOf } from "./passages.ts";
import { buildShard, parseShard, rank, serialiseShard } from "./shard.ts";
import { termOf, wordsOf } from "./terms.ts";

const word = fc.constantFrom("otter", "crab", "moon", "tide", "kelp", "the", "constructor", "42");
const text = fc.array(word, { minLength: 1, maxLength: 20 }).map((words) => words.join(" "));

test("shards score as one MiniSearch index of the current documents does", () => {
  const documents = fc.array(fc.record({ text, shard: fc.nat(3), current: fc.boolean() }), { maxLength: 25 });
  fc.assert(
    fc.property(documents, fc.subarray(["otter", "crab", "constructor", "42"], { minLength: 1 }), (drawn, terms) => {
      const all = drawn.map((one, index) => ({ ...one, key: `${index}`, path: "docs/page.md" }));
      const shards = [0, 1, 2, 3].map((place) =>
        parseShard(serialiseShard(buildShard(all.filter(({ shard }) => shard === place))), terms),
      );
      const scores = new Map(rank(shards, terms, (key) => all[key].current).map(({ key, score }) => [key, score]));

      const whole = new MiniSearch({ idField: "key", fields: ["text"], tokenize: wordsOf, processTerm: termOf });
      whole.addAll(all.filter(({ current }) => current));
      const expected = whole.search(terms.join(" "));
      expect(scores.size).toBe(expected.length);
      for (const { id, score } of expected) expect(scores.get(id)).toBeCloseTo(score, 2);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("passages hold all of a text, within their size, on the lines that they name", () => {
  const line = fc.oneof(
    text,
    fc.constantFrom("", "# Title", "## Part", "```", "word ".repeat(400), `x${"😀".repeat(900)}`),
  );
  fc.assert(
    fc.property(fc.array(line, { maxLength: 30 }), (lines) => {
      const passages = passagesOf(lines.join("\n"));
      const ink = (parts) => parts.join("").replace(/\s/g, "");
      expect(ink(passages.map((passage) => passage.text))).toBe(ink(lines));
      for (const passage of passages) {
        expect([passage.text.length <= LONGEST, passage.text.isWellFormed()]).toEqual([true, true]);
        expect(ink(lines.slice(passage.line - 1, passage.end_line))).toContain(ink([passage.text]));
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("a comment in a code block starts no passage", () => {
  expect(passagesOf("# Title\n\n## Run\n\n```sh\n# a comment\n```\n\n## Next\ntext")).toMatchObject([
    { line: 1, end_line: 7, heading: "Title Run" },
    { line: 9, end_line: 10, heading: "Title Next" },
  ]);
});
