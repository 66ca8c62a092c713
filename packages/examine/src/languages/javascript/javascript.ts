// JavaScript and TypeScript.
import { posix } from "node:path";
import type { Node } from "@vscode/tree-sitter-wasm";
import { afterBrace, around, type Gives, type Language, withoutExtension } from "../language.ts";
import { mutation } from "./mutation.ts";
import { reading } from "./reading.ts";
import { setupFiles, sharedFiles } from "./settings.ts";
import { toolchain } from "./toolchain.ts";

const OUTLINE = String.raw`
(import_statement source: (string (string_fragment) @from)) @import
(export_statement source: (string (string_fragment) @from)) @import
(call_expression function: (_) @_callee arguments: (arguments . (string (string_fragment) @from))
  (#any-of? @_callee "require" "import" "vi.mock" "jest.mock")) @_call
(lexical_declaration (variable_declarator value: (call_expression function: (identifier) @_callee))
  (#eq? @_callee "require")) @import
(variable_declaration (variable_declarator value: (call_expression function: (identifier) @_callee))
  (#eq? @_callee "require")) @import

(call_expression arguments: (arguments . [(string) (template_string)] @title . (_))) @titled
(call_expression function: (_) @_callee arguments: (arguments . (_) @title . (_))
  (#match? @_callee "^(it|test|specify|Deno[.]test)($|[.](?!describe|extend|step|(before|after)))")) @test
(for_in_statement right: (_) @over) @loop
(call_expression function: (member_expression object: (_) @over property: (_) @_method)
  (#any-of? @_method "forEach" "map")) @loop
(call_expression function: (call_expression) @over) @loop

[
  (function_declaration body: (_) @body)
  (function_expression body: (_) @body)
  (arrow_function body: (_) @body)
  (method_definition body: (_) @body)
  (generator_function body: (_) @body)
  (generator_function_declaration body: (_) @body)
] @function

[
  (variable_declarator name: (identifier) @name)
  (function_declaration name: (_) @name)
  (class_declaration name: (_) @name)
] @declaration
(program (_ (variable_declarator name: (_) @name value: (_) @value) @declaration))
(program (export_statement (_ (variable_declarator name: (_) @name value: (_) @value) @declaration)))
(program (export_statement value: (_) @value) @declaration)
(program (expression_statement (assignment_expression right: (_) @value) @declaration))

(program (if_statement condition: (_) @_condition (#match? @_condition "^[(]import[.]meta[.]vitest[)]$")) @inline)
(pair key: (_) @_key value: (_) @setup (#match? @_key "^\\W?(setupFiles\\w*|global(Setup|Teardown)|require)\\W?$"))
`;

/** Truthy, and every property, item and call of it gives the same. It is no promise, and no matcher. */
const ANYTHING = `Function('const a = new Proxy(function () {}, { apply: () => a, construct: () => a, get: (_, key) => key === Symbol.toPrimitive ? () => 1 : key === Symbol.iterator ? () => Array(9).fill(a).values() : typeof key === "symbol" || /^(then|toJSON|asymmetricMatch|[$@].*)$/.test(key) ? undefined : a }); return a')()`;

const valueFor = (gives: Gives, path: string): string =>
  `(${gives === "nothing" ? "undefined" : ANYTHING}${/\.[cm]?tsx?$/.test(path) ? " as never" : ""})`;

/** A condition that the compiler cannot see through keeps the rest reachable. */
const instead = (value: Node, other: string) => around(value, `(Number(1) ? ${other} : `, ")");

/** What `test.each` fills in. */
const PLACEHOLDER = /%[sdifjoOp#$]|\$[a-z#][\w.]*/i;

function titleParts(title: Node): string[] {
  const isLiteral = title.type === "string" || title.type === "template_string";
  if (title.type === "binary_expression") {
    const [left = [], right = []] = ["left", "right"]
      .flatMap((side) => title.childForFieldName(side) ?? [])
      .map(titleParts);
    return [...left.slice(0, -1), `${left.at(-1)}${right[0]}`, ...right.slice(1)];
  }
  if (!isLiteral) return ["", ""];
  const pieces = title.namedChildren.map((piece) =>
    piece?.type === "string_fragment" ? piece.text : (/^\\(\W)$/.exec(piece?.text ?? "")?.[1] ?? "%s"),
  );
  return pieces.join("").split(PLACEHOLDER);
}

export const javascript: Language = {
  grammars: { typescript: /\.[cm]?ts$/, tsx: /\.(?:[cm]?js|[jt]sx)$/ },
  toolchain,
  outline: OUTLINE,
  mutation,
  reading,
  testFiles: /\.(?:test|spec|test-d)\.[cm]?[jt]sx?$|_test\.[jt]s$|(?:^|\/)test\.[cm]?[jt]s$/,
  supportFiles:
    /(?:^|\/)(?:(?:jest|vitest|mocha|tests?)[.-]setup\.\w+|setup[-.]?[tT]ests?\.\w+|\.(?:nyc|c8)rc(?:\.\w+)?|nyc\.config\.\w+)$/,
  entryName: "index",
  titleParts,
  leadsTo(from, importer, target) {
    const isRelative = from.startsWith(".");
    const named = isRelative ? posix.join(posix.dirname(importer), from) : from.replace(/^[@~#$][^/]*\/|^#/, "");
    const spellings = [target, withoutExtension(target), withoutExtension(target).replace(/\/index$/, "")];
    return [named, withoutExtension(named)].some((one) =>
      spellings.some((path) => path === one || (!isRelative && from.includes("/") && path.endsWith(`/${one}`))),
    );
  },
  empty(owner, body, gives, path) {
    if (body.type !== "statement_block") return instead(body, valueFor(gives, path));
    const givesNothing =
      owner.childForFieldName("name")?.text === "constructor" || owner.children.some((child) => child?.type === "set");
    return afterBrace(body, ` if (Number(1)) return${givesNothing ? "" : ` ${valueFor(gives, path)}`};`);
  },
  blank: (value, path) => instead(value, valueFor("nothing", path)),
  sharedFiles,
  setupFiles,
};
