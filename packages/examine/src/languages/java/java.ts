import type { Node } from "@vscode/tree-sitter-wasm";
import { afterBrace, type Language, withoutExtension } from "../language.ts";
import { mutation } from "./mutation.ts";
import { reading } from "./reading.ts";
import { toolchain } from "./toolchain.ts";

const OUTLINE = `
(import_declaration (scoped_identifier) @from) @import

(method_declaration (modifiers [(marker_annotation name: (_) @_name) (annotation name: (_) @_name)]) name: (_) @title
  (#match? @_name "Test(Factory|Template)?$")) @test
[(method_declaration name: (_) @title) (class_declaration name: (_) @title)] @titled

(method_declaration body: (_) @body) @function

[(variable_declarator name: (_) @name) (method_declaration name: (_) @name)] @declaration
`;

const hasResult = (owner: Node): boolean => owner.childForFieldName("type")?.type !== "void_type";

export const java: Language = {
  grammars: { java: /\.java$/ },
  toolchain,
  outline: OUTLINE,
  mutation,
  reading,
  testFiles: /(?:^|\/)(?:src\/)?test\/.*(?:Tests?|IT|\/Test\w*)\.java$/,
  leadsTo: (from, _, target) => withoutExtension(target).endsWith(`/${from.replaceAll(".", "/")}`),
  empty: (owner, body) => afterBrace(body, ` if (true) ${hasResult(owner) ? "throw new Error()" : "return"};`),
  isFatalIfEmptied: hasResult,
  checksNothing: (tokens) =>
    tokens.includes("Test") &&
    !tokens.some((token) => /assert|expect|verify|check|fail|should|then|^throw$/i.test(token)),
};
