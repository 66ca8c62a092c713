// Cuts CSS into statements and blocks, and recovers from errors as a browser does. What they say stays text, since
// most of a site's sheet is never looked at: a full parser took longer on it than reading the whole page does.
import { tooComplex } from "../failure.ts";
import { rewrite } from "../rewrite.ts";

/** A declaration or an at-rule that ends with `;`, or what stands before a block. */
export interface CssNode {
  text: string;
  block?: CssNode[];
}

const MOST_STATEMENTS = 200_000;
const DEEPEST = 64;
/** Within these, punctuation means nothing: an escape, a string, which a line's end cuts short, and a bare address. */
const OPAQUE = /\\.|"(?:[^"\\\n]+|\\.)*"?|'(?:[^'\\\n]+|\\.)*'?|\burl\((?!\s*["'])(?:[^)\\]+|\\.)*\)?/;
const COMMENT = new RegExp(`${OPAQUE.source}|(/\\*.*?(?:\\*/|$))`, "gis");
const PUNCTUATION = new RegExp(`[{};()[\\]]|${OPAQUE.source}`, "gis");
const HOLDS_RULES = /^@(?:media|supports|layer|container|(?:-webkit-)?keyframes)\b/i;

export function nodesOf(source: string, holds: "rules" | "declarations"): CssNode[] {
  // An empty comment is left in the place of each, since it parts two words without being a space.
  const css = source.includes("/*") ? rewrite(source, COMMENT, ([kept, comment]) => (comment ? "/**/" : kept)) : source;
  const root = { nodes: [] as CssNode[], holdsRules: holds === "rules" };
  const open = [root];
  const closers: string[] = [];
  let [start, count] = [0, 0];

  const isTop = () => open.length === 1 && root.holdsRules;
  // The marks of an HTML comment may stand between the rules of a sheet.
  const textTo = (end: number) =>
    uncommented(css.slice(start, end)).replace(isTop() ? /^(?:\s|<!--|-->)+/ : /^\s+/, "");
  function add(end: number, block?: CssNode[]): string {
    if (++count > MOST_STATEMENTS) throw tooComplex(`one of its styles has more than ${MOST_STATEMENTS} statements`);
    const text = textTo(end).trimEnd();
    if (text || block) open.at(-1)?.nodes.push({ text, block });
    start = end + 1;
    return text;
  }

  for (const { 0: mark, index } of css.matchAll(PUNCTUATION)) {
    const { holdsRules } = open.at(-1) ?? root;
    if (mark === "(" || mark === "[" || (mark === "{" && closers.length > 0))
      closers.push(")]}".charAt("([{".indexOf(mark)));
    else if (closers.length > 0) closers.length -= Number(mark === closers.at(-1));
    else if (mark === ";" && (!holdsRules || textTo(index).startsWith("@"))) add(index);
    else if (mark === "}" && open.length > 1) {
      add(index);
      open.pop();
    } else if (mark === "{") {
      const nodes: CssNode[] = [];
      const depth = open.push({ nodes, holdsRules: HOLDS_RULES.test(add(index, nodes)) && holdsRules });
      if (depth > DEEPEST) throw tooComplex(`one of its styles nests more than ${DEEPEST} blocks deep`);
    }
  }
  add(css.length);
  return root.nodes;
}

function uncommented(text: string): string {
  return text.includes("/**/") ? text.replace(/(?<=[\w-])\/\*\*\/(?=[\w-])/g, " ").replaceAll("/**/", "") : text;
}

/** Single spaces, with escapes such as `n\6f ne` spelt out. */
export function plain(text: string): string {
  return rewrite(text, /\\(?:([\da-f]{1,6})\s?|(.))|\s\s+|[^\S ]/gis, ([, code, character = " "]) =>
    code ? String.fromCodePoint(Math.min(Number.parseInt(code, 16), 0xfffd)) : character,
  );
}
