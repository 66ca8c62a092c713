import { join } from "node:path";
import ts from "typescript";
import { LIBRARIES, workspace } from "../workspace.mjs";
import { referenceOf } from "./reference.mjs";

/** The entries that users may import, as they write them after `@grimoire/`. */
const ENTRIES = [...LIBRARIES, "untrusted/tool"];

/** Unions whose members have a report of their own. */
const LISTED_IN = { CheckId: "checks.txt", ErrorCode: "errors.txt" };

/** `OrOther<Name>` only helps an editor. What it promises is `string`. */
const isOpenUnion = (node) => ts.isTypeReferenceNode(node) && node.typeName.getText() === "OrOther";

function indexOf(entry) {
  const [name, file = "index"] = entry.split("/");
  return join(workspace, "packages", name, `src/${file}.ts`);
}

/**
 * Each public entry as declarations: its exports, then every type of ours that they mention.
 * The compiler writes them, so that a type that the source leaves to inference is in the report too.
 */
export function libraryReports() {
  const program = declarationsOf({ removeComments: true });
  return ENTRIES.map((name) => [`${name.replace("/", "-")}.txt`, report(program, name)]);
}

/** And as pages of the manual. */
export function libraryReferences() {
  const program = declarationsOf({ removeComments: false });
  return ENTRIES.map((name) => {
    const { exported, passedOn } = exportsOf(program, name);
    return [`${name.replace("/", "-")}.md`, referenceOf(program.getTypeChecker(), name, exported.keys(), passedOn)];
  });
}

/** A program in which each source file has been replaced by its declarations. */
function declarationsOf(settings) {
  const { config } = ts.readConfigFile(join(workspace, "tsconfig.json"), ts.sys.readFile);
  const { options: parsed } = ts.parseJsonConfigFileContent(config, ts.sys, workspace);
  const options = { ...parsed, ...settings, noEmit: false, declaration: true, emitDeclarationOnly: true };
  const roots = ENTRIES.map(indexOf);
  const emitted = new Map();
  const { diagnostics } = ts
    .createProgram(roots, options)
    .emit(undefined, (_name, text, _bom, _onError, [source]) => emitted.set(source.fileName, text));
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));

  const host = ts.createCompilerHost(options);
  host.readFile = (path) => emitted.get(path) ?? ts.sys.readFile(path);
  return ts.createProgram(roots, options, host);
}

const originalOf = (checker, symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

/** An entry's exports with their names, apart from those that it passes on from another of our libraries. */
function exportsOf(program, name) {
  const checker = program.getTypeChecker();
  const entry = checker.getSymbolAtLocation(program.getSourceFile(indexOf(name)));
  const all = checker.getExportsOfModule(entry).map((symbol) => [originalOf(checker, symbol), symbol.name]);
  // base has no page of its own: what it declares belongs to each library that exports it.
  const homes = [name.split("/")[0], "base"].map((home) => join(workspace, "packages", home));
  const isAtHome = (node) => homes.some((home) => node.getSourceFile().fileName.startsWith(home));
  const isPassedOn = (symbol) => !statementsOf(symbol).every(isAtHome);
  return {
    exported: new Map(all.filter(([symbol]) => !isPassedOn(symbol))),
    passedOn: all.map(([symbol]) => symbol).filter(isPassedOn),
  };
}

function report(program, name) {
  const checker = program.getTypeChecker();
  const original = (symbol) => originalOf(checker, symbol);
  const { exported, passedOn } = exportsOf(program, name);

  const reached = new Set([...exported.keys(), ...passedOn]);
  function follow(node) {
    if (isOpenUnion(node) || Object.hasOwn(LISTED_IN, node.name?.text)) return;
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (symbol && statementsOf(original(symbol)).length > 0) reached.add(original(symbol));
    node.forEachChild(follow);
  }
  // A Set's iterator also visits what is added on the way.
  for (const symbol of reached) statementsOf(symbol).forEach(follow);

  const section = (symbols, prefixOf) => [
    ...new Set(
      symbols
        .map((symbol) => [
          symbol.name.toLowerCase(),
          statementsOf(symbol).map((node) => prefixOf(symbol) + textOf(node)),
        ])
        .sort((a, b) => (`${a[0]} ${a[1]}` < `${b[0]} ${b[1]}` ? -1 : 1))
        .flatMap(([, texts]) => texts),
    ),
  ];
  const exportAs = (symbol) =>
    exported.get(symbol) === symbol.name ? "export " : `export as ${exported.get(symbol)}: `;
  const foreign = [...exported].filter(([symbol]) => statementsOf(symbol).length === 0);
  return [
    `// @grimoire/${name}`,
    ...section([...exported.keys()], exportAs),
    ...foreign.map(([, exportName]) => `export { ${exportName} }; // of a dependency`),
    ...passedOn.map((symbol) => `export { ${symbol.name} }; // of another library, as below`).sort(),
    "// Not exported, but part of the signatures above.",
    ...section(
      [...reached].filter((symbol) => !exported.has(symbol)),
      () => "",
    ),
  ].join("\n\n");
}

/** The top-level statements of the workspace that declare a symbol. */
const statementsOf = (symbol) =>
  (symbol.declarations ?? [])
    .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node))
    .filter(({ parent }) => parent && ts.isSourceFile(parent) && !parent.fileName.includes("/node_modules/"));

/** Without what would change when a declaration only moves to another file. */
const textOf = (node) =>
  (Object.hasOwn(LISTED_IN, node.name?.text)
    ? `type ${node.name.text}; // see ${LISTED_IN[node.name.text]}`
    : node.getText()
  )
    .replace(/OrOther<\w+>/g, "string")
    .replace(/^(export )?(declare )?/, "")
    .replace(/import\("(\.|@grimoire\/)[^"]*"\)\./g, "");
