import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { failure } from "@grimoire/base";
import type * as TreeSitter from "@vscode/tree-sitter-wasm";
import { GRAMMARS } from "../generated/grammars.ts";
import type { Language } from "./language.ts";

/** The nodes of one match of a query, by the names of their captures. */
export type Match = Readonly<Record<string, TreeSitter.Node | undefined>>;

export interface Parsed {
  root: TreeSitter.Node;
  matches(query: string): Match[];
}

type Parse = <T>(text: string, read: (parsed: Parsed) => Promise<T>) => Promise<T>;

const inGrammars = (file: string) => fileURLToPath(new URL(file, GRAMMARS));
const parsers = new Map<string, Promise<Parse>>();
let library: Promise<typeof TreeSitter> | undefined;

/** Lends `read` the tree of a file's text. The nodes are gone once it ends. */
export async function withTree<T>(
  { grammars }: Language,
  { path, text }: { path: string; text: string },
  read: (parsed: Parsed) => Promise<T>,
): Promise<T> {
  const grammar = Object.keys(grammars).find((name) => grammars[name]?.test(path)) ?? "";
  const parser = parsers.get(grammar) ?? load(grammar);
  parsers.set(grammar, parser);
  return (await parser)(text, read);
}

async function load(name: string): Promise<Parse> {
  library ??= start();
  const { Parser, Language: Grammar, Query } = await library;
  const grammar = await Grammar.load(inGrammars(`tree-sitter-${name}.wasm`));
  const parser = new Parser().setLanguage(grammar);
  const queries = new Map<string, TreeSitter.Query>();

  return async (text, read) => {
    const tree = parser.parse(text);
    if (!tree) throw new Error(`The ${name} parser gave no tree.`);
    const root = tree.rootNode;
    function matches(source: string): Match[] {
      const query = queries.get(source) ?? new Query(grammar, source);
      queries.set(source, query);
      return query.matches(root).map(({ captures }) => Object.fromEntries(captures.map((one) => [one.name, one.node])));
    }
    try {
      return await read({ root, matches });
    } finally {
      tree.delete();
    }
  };
}

async function start(): Promise<typeof TreeSitter> {
  if (!existsSync(inGrammars("tree-sitter.cjs"))) {
    throw failure(
      "io_error",
      `The parsers are missing from ${fileURLToPath(GRAMMARS)}.`,
      "Leave Grimoire's packages out of your bundle, or copy their dist/grammars folder beside it.",
    );
  }
  const treeSitter: typeof TreeSitter = createRequire(GRAMMARS)("./tree-sitter.cjs");
  await treeSitter.Parser.init({ locateFile: inGrammars });
  return treeSitter;
}
