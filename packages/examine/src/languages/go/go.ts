import { posix } from "node:path";
import type { Node } from "@vscode/tree-sitter-wasm";
import { afterBrace, type Language } from "../language.ts";
import { mutation } from "./mutation.ts";
import { reading } from "./reading.ts";
import { toolchain } from "./toolchain.ts";

const OUTLINE = `
(import_declaration) @import
(import_spec path: (_) @from)

(function_declaration name: (_) @title (#match? @title "^(Test|Example|Fuzz)") (#not-eq? @title "TestMain")) @test

[(function_declaration body: (_) @body) (method_declaration body: (_) @body) (func_literal body: (_) @body)] @function

[(var_spec name: (_) @name) (const_spec name: (_) @name) (type_spec name: (_) @name) (function_declaration name: (_) @name)] @declaration
`;

const hasResult = (owner: Node): boolean => owner.childForFieldName("result") !== null;

export const go: Language = {
  grammars: { go: /\.go$/ },
  toolchain,
  outline: OUTLINE,
  mutation,
  reading,
  testFiles: /_test\.go$/,
  testsShareFolder: true,
  leadsTo: (from, _, target) => from.slice(0, -1).endsWith(`/${posix.dirname(target)}`),
  empty: (owner, body) => afterBrace(body, ` if true { ${hasResult(owner) ? 'panic("emptied")' : "return"} };`),
  isFatalIfEmptied: hasResult,
  checksNothing([, , handle, ...rest]) {
    const isTest = rest.slice(0, 4).join("") === "*testing.T";
    return isTest && !rest.some((token) => token === handle || token === "panic");
  },
};
