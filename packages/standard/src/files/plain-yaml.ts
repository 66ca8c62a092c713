// A shortcut for the YAML that nearly every artifact is written in: maps, lists, values that fit on a line, `|` blocks
// and simple merges. In a fresh process the library takes as long as all the rest of `verify`, and a cache of its
// results could be forged. This reader never judges: at any doubt, and so at any error, it leaves the file to the library.
import { LineCursor } from "./line-cursor.ts";
import type { ParsedYaml, Spot } from "./yaml.ts";

const [MAX_DEPTH, MAX_MERGES, MAX_LINE_LENGTH] = [32, 100, 10_000];
/** Tabs, control characters, the byte order mark and Unicode's own line breaks. */
const UNUSUAL = /[^\n -~\u00a0-\u2027\u202a-\ufefe\uff00-\ufffd]/;

const DOCUMENT_START = /---$/y;
const DASH = /- +/y;
const KEY = /([A-Za-z_$][\w./-]{0,200}):(?: +|$)/y;
const ANCHOR = /&(\w+)$/y;
const LITERAL = /\|-?$/y;
const MERGE = /<<: \*(\w+)(?=$|[,}])/y;
const LINE_END = / *$| +#|(?<= )#/y;
const SPACES = / */y;
const COMMA = /, */y;
const DOUBLE_QUOTED = /"(?:[^"\\]|\\["\\nt])*"/y;
const SINGLE_QUOTED = /'((?:[^']|'')*)'/y;
const PLAIN = /(?:[^-?:,[\]{}#&*!|>'"%@` ]|-(?=[\w-]))(?:[^ :]|:(?=[^ ])| +(?=[^ #:]))*/y;
const PLAIN_IN_FLOW = /(?:[^-?:,[\]{}#&*!|>'"%@` ]|-(?=[\w-]))(?:[^ :,[\]{}]|:(?=[\w/])| +(?=[^ #:,[\]{}]))*/y;

const WORD = /^(?:~|[Nn]ull|NULL|[Tt]rue|TRUE|[Ff]alse|FALSE)$/;
const DECIMAL = /^-?\d+(?:\.\d+)?$/;
const OTHER_NUMBER = /^[-+]?(?:0[xo]|\.inf|\.nan|(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$)/i;

class NotPlain extends Error {}

interface Collection {
  value: object;
  spot: Required<Pick<Spot, "line" | "children">>;
}

/** Exactly what the library would give, or undefined. */
export function parsePlainYaml(text: string): ParsedYaml | undefined {
  const lines = text.split("\n");
  if (UNUSUAL.test(text) || lines.some(({ length }) => length > MAX_LINE_LENGTH)) return undefined;
  try {
    return new Reader(lines).document();
  } catch (error) {
    if (error instanceof NotPlain) return undefined;
    throw error;
  }
}

/** In each method, `indent` is the column of the block that holds the value, and `line` is where the value is listed. */
class Reader extends LineCursor {
  private readonly anchors = new Map<string, object | undefined>();
  private merges = 0;

  document(): ParsedYaml {
    if (this.column === 0 && this.take(DOCUMENT_START)) this.nextLine();
    if (this.column !== 0) throw new NotPlain();
    const parsed = this.blockMap(1, 0);
    if (this.column >= 0) throw new NotPlain();
    return parsed;
  }

  private blockMap(line: number, depth: number): Collection {
    const map = collection({}, line, depth);
    const indent = this.column;
    if (this.merge(map)) this.endLine();
    while (this.column === indent) {
      const key = this.newKey(map);
      add(map, key, this.sees(LINE_END) ? this.below(indent, depth + 1) : this.value(indent, depth + 1, this.line));
    }
    return map;
  }

  private below(indent: number, depth: number): ParsedYaml {
    const { line } = this;
    this.nextLine();
    if (this.column >= indent && this.sees(DASH)) return this.blockList(line, depth);
    return this.column > indent ? this.blockMap(line, depth) : { value: null, spot: { line } };
  }

  private blockList(line: number, depth: number): Collection {
    const list = collection([], line, depth);
    for (let index = 0, indent = this.column; this.column === indent && this.take(DASH); index++) {
      const isMap = this.sees(KEY) || this.sees(MERGE);
      add(list, index, isMap ? this.blockMap(this.line, depth + 1) : this.value(indent, depth + 1));
    }
    return list;
  }

  private value(indent: number, depth: number, line?: number): ParsedYaml {
    const anchor = this.take(ANCHOR)?.[1];
    if (anchor !== undefined) return this.anchored(anchor, indent, depth, line);
    if (this.sees(LITERAL)) return this.literal(indent);
    const parsed = this.inline(PLAIN, indent, depth);
    this.endLine();
    return parsed;
  }

  private anchored(anchor: string, indent: number, depth: number, line?: number): Collection {
    this.nextLine();
    if (this.anchors.has(anchor) || this.column <= indent) throw new NotPlain();
    this.anchors.set(anchor, undefined);
    const { merges } = this;
    const map = this.blockMap(line ?? this.line, depth);
    // A map that holds a merge is never merged here, so nothing can multiply.
    if (merges === this.merges) this.anchors.set(anchor, map.value);
    return map;
  }

  private literal(indent: number): ParsedYaml {
    const { line } = this;
    const ending = this.take(LITERAL)?.[0] === "|" ? "\n" : "";
    const block = this.takeBlock();
    while (block.lines.at(-1) === "") block.lines.pop();
    if (block.indent <= indent || block.lines.some((text) => /^ +$/.test(text))) throw new NotPlain();
    return { value: block.lines.join("\n") + ending, spot: { line } };
  }

  private inline(plain: RegExp, indent: number, depth: number): ParsedYaml {
    if (this.skip("[")) return this.flow([], indent, depth);
    if (this.skip("{")) return this.flow({}, indent, depth);
    const word = this.take(plain)?.[0];
    if (word !== undefined) return resolved(word, this.line);
    const double = this.take(DOUBLE_QUOTED)?.[0];
    const value = double === undefined ? this.take(SINGLE_QUOTED)?.[1]?.replaceAll("''", "'") : JSON.parse(double);
    if (value === undefined) throw new NotPlain();
    return { value, spot: { line: this.line } };
  }

  private flow(value: object, indent: number, depth: number): Collection {
    const entries = collection(value, this.line, depth);
    const end = Array.isArray(value) ? "]" : "}";
    this.take(SPACES);
    if (this.skip(end)) return entries;
    const merged = !Array.isArray(value) && this.merge(entries);
    for (let more = !merged || this.comma(indent); more; more = this.comma(indent)) {
      const key = Array.isArray(value) ? value.length : this.newKey(entries);
      add(entries, key, this.inline(PLAIN_IN_FLOW, indent, depth + 1));
      this.take(SPACES);
    }
    if (!this.skip(end)) throw new NotPlain();
    return entries;
  }

  private comma(indent: number): boolean {
    if (!this.take(COMMA)) return false;
    if (!this.sees(LINE_END)) return true;
    const { line } = this;
    this.nextLine();
    if (this.column <= indent || this.line !== line + 1) throw new NotPlain();
    return true;
  }

  /** Only as a map's first entry, where it cannot matter which value wins. */
  private merge({ value }: Collection): boolean {
    const anchor = this.take(MERGE)?.[1];
    if (anchor === undefined) return false;
    const source = this.anchors.get(anchor);
    if (!source || ++this.merges > MAX_MERGES) throw new NotPlain();
    Object.assign(value, source);
    return true;
  }

  private newKey({ spot }: Collection): string {
    const key = this.take(KEY)?.[1];
    // `in` also turns away what every object has, such as `__proto__`.
    if (key === undefined || key in spot.children || WORD.test(key)) throw new NotPlain();
    return key;
  }

  private endLine(): void {
    if (!this.sees(LINE_END)) throw new NotPlain();
    this.nextLine();
  }
}

function collection(value: object, line: number, depth: number): Collection {
  if (depth > MAX_DEPTH) throw new NotPlain();
  return { value, spot: { line, children: {} } };
}

function add({ value, spot }: Collection, key: string | number, child: ParsedYaml): void {
  Reflect.set(value, key, child.value);
  spot.children[key] = child.spot;
}

function resolved(word: string, line: number): ParsedYaml {
  if (WORD.test(word)) return { value: word === "~" ? null : JSON.parse(word.toLowerCase()), spot: { line } };
  if (DECIMAL.test(word)) return { value: Number(word), spot: { line, source: word } };
  if (OTHER_NUMBER.test(word)) throw new NotPlain();
  return { value: word, spot: { line } };
}
