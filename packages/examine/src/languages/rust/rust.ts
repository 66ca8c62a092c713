import { posix } from "node:path";
import type { Node } from "@vscode/tree-sitter-wasm";
import { afterBrace, ancestorsOf, type Language, withoutExtension } from "../language.ts";
import { mutation } from "./mutation.ts";
import { reading } from "./reading.ts";
import { toolchain } from "./toolchain.ts";

const OUTLINE = String.raw`
(use_declaration) @import
(mod_item name: (_) @from !body)

((attribute_item (attribute) @_name) @test (#match? @_name "^(\\w+::)*(rs)?test\\b"))
(mod_item name: (_) @title body: (_)) @titled
(source_file [(macro_invocation (token_tree . (identifier) @title)) (expression_statement (macro_invocation (token_tree . (identifier) @title)))] @titled)
(declaration_list (macro_invocation (token_tree . (identifier) @title)) @titled)

(function_item body: (_) @body) @function

[(const_item name: (_) @name) (static_item name: (_) @name) (function_item name: (_) @name) (macro_definition name: (_) @name)] @declaration

(source_file (attribute_item (attribute) @_name) @inline (#match? @_name "^(cfg[(](all[(])?test\\b|(\\w+::)*test\\b)"))
[(line_comment doc: (_)) (block_comment doc: (_))] @doc
`;

const standsBefore = (node: Node | null): node is Node => !!node && /^attribute_item$|comment$/.test(node.type);

/** The attributes and the documentation of an item are its siblings. */
function itemOf(node: Node): [Node, Node] {
  let [first, last] = [node, node];
  while (first.previousNamedSibling?.type === "attribute_item") first = first.previousNamedSibling;
  while (standsBefore(last) && last.nextNamedSibling) last = last.nextNamedSibling;
  return [first, last];
}

function ownerOf(doc: Node): string[] {
  const owners = [...ancestorsOf(doc), ...(doc.childForFieldName("inner") ? [] : [itemOf(doc)[1]])];
  return owners.flatMap((node) => (node.childForFieldName("name") ?? node.childForFieldName("type"))?.text ?? []);
}

const hasResult = (owner: Node): boolean => owner.childForFieldName("return_type") !== null;

export const rust: Language = {
  grammars: { rust: /\.rs$/ },
  toolchain,
  outline: OUTLINE,
  mutation,
  reading,
  testFiles: /(?:^|\/)tests\/[\w-]+\.rs$/,
  supportFiles: /(?:^|\/)(?:tests?|\w+_tests?)\.rs$/,
  itemOf,
  leadsTo(from, importer, target) {
    const folder = /(?:^|\/)(?:mod|lib|main)\.rs$/.test(importer)
      ? posix.dirname(importer)
      : withoutExtension(importer);
    return [`${from}.rs`, `${from}/mod.rs`].some((file) => posix.join(folder, file) === target);
  },
  empty: (owner, body) => afterBrace(body, ` if true { ${hasResult(owner) ? "panic!()" : "return"}; }`),
  isFatalIfEmptied: hasResult,
  checksNothing(tokens) {
    const [attributes, code] = [tokens.slice(0, tokens.indexOf("fn")), tokens.slice(tokens.indexOf("fn"))];
    const canFail = (token: string) => /assert|unwrap|expect|panic|check|verify|test|^[?!]$/i.test(token);
    return attributes.includes("test") && !attributes.includes("should_panic") && !code.some(canFail);
  },
  docs: { marker: "```", example: /```.*?```/gs, ownerOf },
};
