// The package's main entry is a UMD file whose inner `require` calls break in a bundle.
import { fieldsOf } from "@grimoire/base";
import {
  applyEdits,
  createScanner,
  findNodeAtLocation,
  format,
  type JSONPath,
  modify,
  type ParseError,
  parse,
  parseTree,
} from "jsonc-parser/lib/esm/main.js";

// Edits of JSON text that leave every other character, comments included, where it is.

/** The value, or the offset of the first fault. */
export function readJson(text: string, allowsComments = false): { value: unknown } | { faultAt: number } {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { disallowComments: !allowsComments });
  return errors[0] ? { faultAt: errors[0].offset } : { value };
}

/** Sets a value, in the file's own indentation. An index of -1 appends to a list. */
export function setValue(text: string, path: JSONPath, value: unknown, usualIndent = "  "): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? usualIndent;
  const formattingOptions = {
    insertSpaces: indent[0] === " ",
    tabSize: indent[0] === " " ? indent.length : 4,
    eol: "\n",
  };
  const [edit] = modify(text, path, value, {});
  if (!edit) return text;
  // The library would lay out the whole line again, with the neighbour that the user wrote on it.
  const { offset: start, content } = edit;
  const last = start + content.length - (content.startsWith(",") ? 1 : 0);
  const inserted = applyEdits(text, [edit]);
  const layout = format(inserted, undefined, formattingOptions);
  return applyEdits(
    inserted,
    layout.filter(({ offset }) => offset >= start && offset <= last),
  );
}

/** Removes a value and one comma. The library's own removal would take the neighbouring comments with it. */
export function removeValue(text: string, path: JSONPath): string {
  const found = nodeAt(text, path);
  const node = found?.parent?.type === "property" ? found.parent : found;
  const siblings = node?.parent?.children;
  if (!node || !siblings) return text;

  const index = siblings.indexOf(node);
  const beforeComma = index < siblings.length - 1 ? node : siblings[index - 1];
  const start = node.offset - (/\n[ \t]*$/.exec(text.slice(0, node.offset))?.[0].length ?? 0);
  const followsComma =
    beforeComma !== undefined &&
    beforeComma !== node &&
    text.slice(beforeComma.offset + beforeComma.length, start) === ",";
  const end = node.offset + node.length;
  // The line break stays if anything follows on the line, or that would join a comment on the line above.
  const offset = followsComma || /^[ \t]*,?[ \t]*\n/.test(text.slice(end)) ? start : node.offset;
  const edits = [{ offset, length: end - offset, content: "" }];
  if (beforeComma) {
    const scanner = createScanner(text, true);
    scanner.setPosition(beforeComma.offset + beforeComma.length);
    scanner.scan();
    edits.push({ offset: scanner.getTokenOffset(), length: 1, content: "" });
  }
  return applyEdits(text, edits);
}

/** Removes a list or an object that holds nothing, not even a comment. */
export function removeIfBlank(text: string, path: JSONPath): string {
  const node = nodeAt(text, path);
  return node && /^[[{]\s*[\]}]$/.test(text.slice(node.offset, node.offset + node.length))
    ? removeValue(text, path)
    : text;
}

function nodeAt(text: string, path: JSONPath) {
  const tree = parseTree(text);
  return tree && findNodeAtLocation(tree, path);
}

/** Sets a list of texts as a formatter would lay it out: on one line if that fits. One with comments is edited in place. */
export function setList(text: string, path: JSONPath, items: readonly string[], usualIndent?: string): string {
  const present: unknown = path.reduce((value, key) => fieldsOf(value)[key], parse(text));
  if (`${present}` === `${items}`) return text;
  const before = nodeAt(text, path);
  if (before && Array.isArray(present) && /\/[/*] /.test(text.slice(before.offset, before.offset + before.length))) {
    const pruned = present.reduceRight(
      (result: string, item, at) => (items.includes(item) ? result : removeValue(result, [...path, at])),
      text,
    );
    return items.reduce(
      (result, item) => (present.includes(item) ? result : setValue(result, [...path, -1], item)),
      pruned,
    );
  }
  const spread = setValue(text, path, items, usualIndent);
  const { offset = 0, length = 0 } = nodeAt(spread, path) ?? {};
  const inline = `[${items.map((item) => JSON.stringify(item)).join(", ")}]`;
  const margin = spread.slice(spread.lastIndexOf("\n", offset) + 1, offset).replaceAll("\t", "  ");
  const width = Number(/"lineWidth": *(\d+)/.exec(text)?.[1] ?? 80);
  return margin.length + inline.length < width
    ? spread.slice(0, offset) + inline + spread.slice(offset + length)
    : spread;
}
