import { refuseConflictMarkers, UnreadableFile } from "@grimoire/base";
import {
  Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type ScalarTag,
  type Tags,
  type YAMLError,
} from "yaml";

const MAX_ALIASES = 10_000;
const STYLE = { lineWidth: 0, flowCollectionPadding: false } as const;

/** Where a value stands in its file. */
export interface Spot {
  line: number;
  /** A number as it was typed, since `007` may be an id. */
  source?: string;
  children?: Record<string, Spot>;
}

export interface ParsedYaml {
  value: unknown;
  spot: Spot;
}

export function parseYaml(text: string, path: string): ParsedYaml {
  const { document, lines } = parse(text.normalize("NFC"), path);
  try {
    return { value: document.toJS({ maxAliasCount: MAX_ALIASES }), spot: spotOf(document.contents, lines, 1) };
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    const bomb = reason.includes("Excessive alias");
    throw new UnreadableFile(path, 1, bomb ? `Its aliases expand past the limit of ${MAX_ALIASES}.` : `${reason}.`);
  }
}

/** Changes a YAML text through its document, which keeps comments, order and unknown keys. */
export function editYaml(text: string, path: string, change: (document: Document) => void): string {
  const { document } = parse(text, path, keepNumbersAsTyped);
  if (!isMap(document.contents)) throw new UnreadableFile(path, 1, "The file must hold a map of keys to values.");
  const before = document.toString(STYLE);
  change(document);
  const after = document.toString(STYLE);
  return after === before ? text : after;
}

/** The library would write `007` back as `7`, and round a long id. */
const keepNumbersAsTyped = (tags: Tags): Tags =>
  tags.map((tag) => {
    if (typeof tag === "string" || tag.collection || !/:(?:int|float)$/.test(tag.tag)) return tag;
    const stringify: ScalarTag["stringify"] = (node, ...rest) =>
      node.source && Number(node.source) === node.value
        ? node.source
        : (tag.stringify?.(node, ...rest) ?? `${node.value}`);
    return { ...tag, stringify };
  });

/** Adds an entry to a top-level list, which may be absent or written `[]`. */
export function appendEntry(document: Document, key: string, entry: unknown): void {
  const list = document.get(key);
  if (isSeq(list)) {
    if (list.items.length === 0) list.flow = false;
    list.add(document.createNode(entry));
  } else {
    document.set(key, document.createNode([entry]));
  }
}

export const toYaml = (value: unknown): string => new Document(value, { aliasDuplicateObjects: false }).toString(STYLE);

function parse(
  text: string,
  path: string,
  customTags?: (tags: Tags) => Tags,
): { document: Document; lines: LineCounter } {
  refuseConflictMarkers(text, path);
  const lines = new LineCounter();
  // The library's own message would quote the line, which may hold a secret.
  const document = parseDocument(text, {
    lineCounter: lines,
    customTags,
    merge: true,
    prettyErrors: false,
    logLevel: "error",
  });
  const [error] = document.errors;
  if (error) throw new UnreadableFile(path, lines.linePos(error.pos[0]).line, reasonOf(error));
  return { document, lines };
}

function reasonOf({ code, message }: YAMLError): string {
  if (code === "DUPLICATE_KEY") return "A key appears twice in the same map.";
  return code === "MULTIPLE_DOCS" ? "The file holds more than one YAML document." : `${message}.`;
}

function spotOf(node: unknown, lines: LineCounter, line: number): Spot {
  const lineOf = (part: unknown) => (isNode(part) && part.range ? lines.linePos(part.range[0]).line : line);
  if (isScalar(node) && typeof node.value === "number") return { line, source: node.source };
  if (isSeq(node)) {
    return { line, children: Object.fromEntries(node.items.map((item, i) => [i, spotOf(item, lines, lineOf(item))])) };
  }
  if (isMap(node)) {
    const entries = node.items
      .filter(({ key }) => !isMergeKey(key))
      .map(({ key, value }) => [String(key), spotOf(value, lines, lineOf(key))]);
    return { line, children: Object.fromEntries(entries) };
  }
  return { line };
}

const isMergeKey = (key: unknown) => isScalar(key) && typeof key.value === "symbol";
