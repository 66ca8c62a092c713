import { posix } from "node:path";
import type { Node } from "@vscode/tree-sitter-wasm";
import { around, type Language, withoutExtension } from "../language.ts";
import { toolchain } from "./toolchain.ts";

const OUTLINE = `
(call !receiver method: (_) @_name arguments: (argument_list . (string (string_content) @from))
  (#any-of? @_name "require" "require_relative" "load")) @import

(call !receiver method: (_) @_name arguments: (argument_list . (string) @title) block: (_)
  (#any-of? @_name "it" "specify" "example" "scenario" "test")) @test
(method name: (_) @title (#match? @title "^test_")) @test
(call method: (_) @_name arguments: (argument_list . (_) @title) block: (_)
  (#any-of? @_name "describe" "context" "feature")) @titled
(call receiver: (_) @over method: (_) @_name block: (_) (#match? @_name "^each")) @loop

[(method body: (_) @body) (singleton_method body: (_) @body)] @function

[(assignment left: [(identifier) (constant)] @name) (method name: (_) @name)] @declaration
(assignment left: (constant) @name right: (_) @value) @declaration
`;

/** Truthy, and every method of it gives the same. Ruby asks for `to_…` to convert it, which it must refuse. */
const ANYTHING = 'Class.new { def method_missing(name, *); name.to_s.start_with?("to_") ? super : self; end }.new';

function titleParts(title: Node): string[] {
  if (title.type !== "string") return [title.text];
  const pieces = title.namedChildren.map((piece) =>
    piece?.type === "string_content" ? piece.text : (/^\\(\W)$/.exec(piece?.text ?? "")?.[1] ?? "\0"),
  );
  return pieces.join("").split("\0");
}

export const ruby: Language = {
  grammars: { ruby: /\.rb$/ },
  toolchain,
  outline: OUTLINE,
  testFiles: /(?:^|\/)test_[^/]*\.rb$|_test\.rb$/,
  titleParts,
  leadsTo(from, importer, target) {
    const [named, file] = [from.replace(/\.rb$/, ""), withoutExtension(target)];
    return posix.join(posix.dirname(importer), named) === file || `/${file}`.endsWith(`/${named}`);
  },
  empty(_, body, gives) {
    const value = gives === "nothing" ? "nil" : ANYTHING;
    // An endless method has an expression for its body.
    if (body.type !== "body_statement") return around(body, `(true ? ${value} : (`, "))");
    return [[body.startIndex, `return ${value} if true; `]];
  },
  blank: (value) => around(value, "nil && (", ")"),
};
