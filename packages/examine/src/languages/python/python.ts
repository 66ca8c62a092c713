import { posix } from "node:path";
import { ancestorsOf, around, type Language, type SharedFile, withoutExtension } from "../language.ts";
import { mutation } from "./mutation.ts";
import { reading } from "./reading.ts";
import { toolchain } from "./toolchain.ts";

const OUTLINE = `
(import_statement name: [(dotted_name) @from (aliased_import name: (_) @from)]) @import
(import_from_statement) @import @from

(function_definition name: (_) @title (#match? @title "^test")) @test
[(function_definition name: (_) @title) (class_definition name: (_) @title)] @titled

[(function_definition body: (_) @body) (lambda body: (_) @body)] @function

[(assignment left: (identifier) @name) (function_definition name: (_) @name) (class_definition name: (_) @name)] @declaration
(module (expression_statement (assignment left: (_) @name right: (_) @value) @declaration) (#not-match? @name "^__"))

(module (expression_statement . (string) .) @doc)
(block (expression_statement . (string) .) @doc)
`;

const SECTION = /^\[(?:tool[.:])?(?:pytest|coverage|tox)\b[^\]\n]*\](?:\r?\n(?!\[[\w["]).*)*\n?/gm;
const sectionsOf = (text: string): string => (text.match(SECTION) ?? []).map((section) => section.trim()).join("\n");

const SETTINGS: SharedFile = {
  path: /(?:^|\/)(?:pyproject\.toml|setup\.cfg)$/,
  testsIn: sectionsOf,
  withTestsOf: (text, other) => `${text.replace(SECTION, "")}\n${sectionsOf(other)}\n`,
};

/** The modules that `a.b`, or `from a import b, c`, may mean. */
function modulesIn(from: string): string[] {
  const [, source, names = ""] = /^from\s+(\S+)\s+import\b(.*)/s.exec(from) ?? [];
  if (!source) return [from];
  return [source, ...(names.match(/\w+/g) ?? []).map((name) => (source.endsWith(".") ? source : `${source}.`) + name)];
}

export const python: Language = {
  grammars: { python: /\.py$/ },
  toolchain,
  outline: OUTLINE,
  mutation,
  reading,
  testFiles: /(?:^|\/)(?:test_[^/]*|tests)\.py$|_test\.py$/,
  supportFiles: /(?:^|\/)\.coveragerc$/,
  entryName: "__init__",
  itemOf: (node) => [node.parent?.type === "decorated_definition" ? node.parent : node, node],
  leadsTo(from, importer, target) {
    const module = withoutExtension(target).replace(/\/__init__$/, "");
    return modulesIn(from).some((name) => {
      const [, dots = "", rest = ""] = /^(\.*)(.*)/.exec(name) ?? [];
      const path = rest.replaceAll(".", "/");
      return dots
        ? module === posix.join(importer, "../".repeat(dots.length), path).replace(/\/$/, "")
        : `/${module}`.endsWith(`/${path}`);
    });
  },
  empty(owner, body, gives) {
    const isBare =
      gives === "nothing" ||
      owner.childForFieldName("name")?.text === "__init__" ||
      body.descendantsOfType("yield").length > 0;
    const value = isBare ? "" : ' __import__("unittest.mock").mock.MagicMock()';
    if (owner.type === "lambda") return around(body, isBare ? "None and (" : `${value} or (`, ")");
    // After the docstring, which may hold tests.
    const first = body.namedChildren.find((node) => node?.type !== "comment" && node?.firstChild?.type !== "string");
    if (!first) return [];
    const onOwnLine = first.startPosition.row > (body.previousSibling?.startPosition.row ?? 0);
    const indent = /[ \t]*$/.exec(owner.text.slice(0, first.startIndex - owner.startIndex))?.[0];
    return [[first.startIndex, onOwnLine ? `return${value}\n${indent}` : `return${value}; `]];
  },
  blank: (value) => around(value, "None and (", ")"),
  docs: {
    marker: ">>>",
    example: />>>.*(?:\r?\n[ \t]*\S.*)*/g,
    ownerOf: (doc) => ancestorsOf(doc).flatMap((node) => node.childForFieldName("name")?.text ?? []),
  },
  sharedFiles: [SETTINGS],
};
