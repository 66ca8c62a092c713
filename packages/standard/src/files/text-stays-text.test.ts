import { execFileSync } from "node:child_process";
import { maskSecrets, oneLine, shellWord } from "@grimoire/base";
import fc from "fast-check";
import { expect, test } from "vitest";
import { yamlValue } from "../profiles/template.ts";
import { markdownTable, markdownText, parseMarkdown } from "./markdown.ts";
import { editYaml, parseYaml } from "./yaml.ts";

const pieces = [..."|\\`*<>[]{}#:'\"$;&-,é \n\t", "<!--", "-->", "null", "007", "a", "AC-1"];
const awkward = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join(""));

test("any text comes back from a Markdown cell", () => {
  const property = fc.property(awkward, awkward, (left, right) => {
    const { tables } = parseMarkdown(markdownTable(["a", "b", "c"], [["x", left, right]]), "page.md");
    expect(tables[0].rows[0].cells).toEqual(["x", oneLine(left), oneLine(right)]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([
  ["a_b_", "a\\_b\\_"],
  ["x_y and z_.", "x\\_y and z\\_."],
  ["__init__", "\\_\\_init\\_\\_"],
  ["_private snake_case_name", "_private snake_case_name"],
])("%s is written %s, so that no formatter takes it for emphasis", (text, written) => {
  expect(markdownText(text)).toBe(written);
});

test("any text comes back from a YAML value", () => {
  const property = fc.property(awkward, (text) => {
    expect(parseYaml(`a: ${yamlValue(text)}\nb: ${yamlValue([text])}`, "file.yaml").value).toEqual({
      a: text,
      b: [text],
    });
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});

test("an edit leaves the other numbers as they were typed", () => {
  const others = "a: [007, 1.10, 0x1F, 1e3, 12345678901234567890]\n";
  expect(editYaml(`${others}b: 01\n`, "file.yaml", (document) => document.set("b", 2))).toBe(`${others}b: 2\n`);
});

test("any line comes back from the shell as one argument", () => {
  const texts = fc.sample(awkward, { seed: 3, numRuns: 200 }).map(oneLine);
  const printed = execFileSync("sh", ["-c", `printf '%s\\n' ${texts.map((text) => shellWord(text)).join(" ")}`]);
  expect(printed.toString()).toBe(`${texts.join("\n")}\n`);
});

test.each([
  ["API_KEY=abcd1234 npm test", "API_KEY=[masked] npm test"],
  ['{"password": "open sesame"}', '{"password": [masked]}'],
  ["login --token abcd --verbose", "login --token [masked] --verbose"],
  ["git clone https://me:pass@example.test/a", "git clone https://me:[masked]@example.test/a"],
  ['curl -H "Authorization: Bearer abc.def"', 'curl -H "Authorization: Bearer [masked]"'],
  [`key ghp_${"A1".repeat(18)}`, "key [masked]"],
  ["it printed from-the-environment", "it printed [masked]"],
  ["tokenizer: splits words, and the token: expires", "tokenizer: splits words, and the token: expires"],
  ["npm_config_update_notifier is task-envelope-for-review", "npm_config_update_notifier is task-envelope-for-review"],
])("%s is recorded as %s", (text, masked) => {
  expect(maskSecrets(text, { env: { MY_SECRET: "from-the-environment" } })).toBe(masked);
});
