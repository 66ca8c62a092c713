import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { TEMPLATES } from "../generated/data.ts";
import { parsePlainYaml } from "./plain-yaml.ts";
import { parseFullYaml } from "./yaml.ts";

const RUNS = Number(process.env.VITEST_YAML_RUNS ?? 2000);
const templates = Object.entries(TEMPLATES)
  .filter(([name]) => name.endsWith(".yaml"))
  .map(([name, text]) => [name, text.replace(/\{\{[^}]*\}\}/g, "filled")]);

/** Whether the shortcut read the text. If it did, the library must read it too, and alike. */
function agrees(text) {
  const plain = parsePlainYaml(text);
  if (plain) expect(JSON.stringify(plain)).toBe(JSON.stringify(parseFullYaml(text, "a.yaml")));
  return plain !== undefined;
}

/** Also fails when the shortcut takes too few of the texts for their agreement to mean anything. */
function agreesOn(texts) {
  const taken = fc.sample(texts, { seed: 7, numRuns: RUNS }).filter(agrees);
  expect(taken.length).toBeGreaterThan(RUNS / 20);
}

const SIGNS = [..."-?:,[]{}#&*!|>'\"%@`\\~.+=<_ \n\t\u00a0\u0085\u2028\ufeffé😀"];
const WORDS = ["a", "b c", "null", "True", "no", "007", "-1", "1.50", "1e3", "0x1F", "0o7", ".inf", "2026-01-31", "<<"];
const piece = fc.constantFrom(...SIGNS, ...WORDS, ...WORDS, ": ", "- ", " #", ", ", "''", "\\n", "---", "\n  ", "k: ");
const scalar = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(""));

describe("the shortcut for plain YAML", () => {
  it("reads every template, so that a new project is verified without the library", () => {
    expect(templates.filter(([, text]) => !agrees(text)).map(([name]) => name)).toEqual([]);
  });

  it("reads a file that opens with a document marker", () => {
    expect(agrees("# note\n---\na: 1\n")).toBe(true);
  });

  it.each([
    ["a repeated key", "a: 1\na: 2"],
    ["a repeated key in a flow map", "a: {b: 1, b: 2}"],
    ["a value that goes on", "a: one\n  two"],
    ["an item that goes on", "a:\n  - one\n    - two"],
    ["a stray indent", "a:\n    b: 1\n  c: 2"],
    ["a second colon", "a: b: c"],
    ["an alias", "a: &x 1\nb: *x"],
    ["a merge of an unknown anchor", "a:\n  <<: *x"],
    ["a map merged into itself", "a: &x\n  b: {<<: *x}"],
    ["a merge of a merge", "a: &x\n  b: 1\nc: &y\n  <<: *x\nd: {<<: *y}"],
    ["a merge that comes last", "a: &x\n  b: 1\nc: {b: 2, <<: *x}"],
    ["very many merges", `a: &x\n  b: 1\nc:${"\n  - {<<: *x}".repeat(101)}`],
    ["a folded block", "a: >\n  b: 1"],
    ["two documents", "a: 1\n---\nb: 2"],
    ["a merge conflict", "<<<<<<< HEAD\na: 1"],
    ["a key that is not text", "null: 1"],
    ["the prototype", "__proto__: {a: 1}"],
    ["an open quote", 'a: "one'],
    ["deep nesting", `a: ${"[".repeat(4000)}${"]".repeat(4000)}`],
    ["a very long line", `a: ${"b ".repeat(2_000_000)}`],
    ["only comments", "# a: 1\n"],
  ])("leaves %s to the library", (_, text) => {
    expect(parsePlainYaml(text)).toBeUndefined();
  });

  it("agrees with the library on any value, wherever it stands", () => {
    const places = [
      "k: $",
      "k:\n- $",
      "k:\n  - $\n  - z",
      "k: [$]",
      "k: [z, $] # c",
      "k: {j: $}",
      'k: "$"',
      "k: '$'",
      "$: z",
    ];
    agreesOn(fc.tuple(fc.constantFrom(...places), scalar).map(([place, value]) => place.replace("$", () => value)));
  });

  it("agrees with the library on any indentation", () => {
    const shapes = [
      "a:",
      "b:",
      "c: 1",
      "d: x # c",
      "- x",
      "- e:",
      "-  f: []",
      "- g: 'x'",
      "# c",
      "#c",
      "",
      "h: # c",
      "x",
      "-",
    ];
    const line = fc.tuple(fc.constantFrom(0, 0, 1, 2, 2, 3, 4), fc.constantFrom(...shapes));
    const lines = fc.array(
      line.map(([indent, shape]) => " ".repeat(indent) + shape),
      { maxLength: 7 },
    );
    agreesOn(lines.map((below) => ["top:", ...below].join("\n")));
  });

  it("agrees with the library on merges, and on brackets that span lines", () => {
    const shapes = ["a: &y", "- &y", "b:", "b: 2", "<<: *x", "<<: *y", "- <<: *x", "c: {<<: *x}", "- {<<: *y, b: 3}"];
    const spanning = ["d: [1,\n$2]", "- {<<: *x,\n$b: [1, # c\n$2]}", "- e: {f: 1,\n$g: 2}"];
    const line = fc
      .tuple(fc.constantFrom(0, 0, 2, 2, 4), fc.constantFrom(...shapes, ...spanning), fc.nat(7))
      .map(([indent, shape, inner]) => " ".repeat(indent) + shape.replaceAll("$", " ".repeat(inner)));
    agreesOn(fc.array(line, { maxLength: 4 }).map((below) => ["x: &x", "  b: 1", "top:", ...below].join("\n")));
  });

  it("agrees with the library on blocks of text", () => {
    const head = fc.constantFrom("a: |", "a: |-", "a:\n- |", "a:\n  - b: |-", "a:\n  b: |");
    const line = fc.tuple(
      fc.constantFrom(0, 1, 2, 4, 6, 6, 6, 7),
      fc.constantFrom("x", "x ", "c: 1", "- x", "# c", "", "---"),
    );
    const body = fc.array(
      line.map(([indent, text]) => `\n${" ".repeat(indent)}${text}`),
      { maxLength: 5 },
    );
    agreesOn(fc.tuple(head, body).map(([first, rest]) => first + rest.join("")));
  });

  it("agrees with the library on what the library writes", () => {
    const map = (value) => fc.dictionary(fc.constantFrom("a", "b_c", "d-e"), value, { minKeys: 1 });
    const leaf = fc.oneof(scalar, fc.integer(), fc.boolean(), fc.constant(null));
    const value = map(fc.oneof(leaf, fc.array(fc.oneof(leaf, map(leaf)), { maxLength: 3 }), map(leaf)));
    agreesOn(fc.tuple(value, fc.boolean()).map(([data, indentSeq]) => stringify(data, { indentSeq })));
  });

  it("agrees with the library on a template with a slip in it", () => {
    const slip = fc.tuple(fc.constantFrom(...templates), fc.nat(), fc.nat(3), scalar);
    agreesOn(
      slip.map(([[, text], place, cut, typed]) => {
        const at = place % text.length;
        return text.slice(0, at) + typed + text.slice(at + cut);
      }),
    );
  });
});
