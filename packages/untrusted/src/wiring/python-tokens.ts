export interface Token {
  kind: "string" | "code";
  /** For a string, what stands between its quotes; adjacent literals are joined, as Python joins them. */
  text: string;
  line: number;
  /** How many brackets are open. A bracket itself counts as outside. */
  depth: number;
}

const CLOSERS = new Map([
  ["(", ")"],
  ["[", "]"],
  ["{", "}"],
]);

/** Enough of Python's grammar to tell strings from comments and to pair brackets, or the line where that fails. */
export function tokenizePython(source: string): Token[] | { brokenAt: number } {
  const text = source.replace(/\r\n?/g, "\n");
  const next = /#[^\n]*|[rbuf]{0,2}("""|'''|"|')|\w+|[^\s\\]|\n/gi;
  const tokens: Token[] = [];
  const open: Token[] = [];
  let line = 1;

  for (let match = next.exec(text); match; match = next.exec(text)) {
    const [lexeme, quote] = match;
    if (quote) {
      const end = endOfString(text, next.lastIndex, quote);
      if (end === undefined) return { brokenAt: line };
      const content = text.slice(next.lastIndex, end);
      const last = tokens.at(-1);
      if (last?.kind === "string" && open.length > 0) last.text += content;
      else tokens.push({ kind: "string", text: content, line, depth: open.length });
      line += content.split("\n").length - 1;
      next.lastIndex = end + quote.length;
    } else if (lexeme === "\n") {
      line++;
    } else if (!lexeme.startsWith("#")) {
      if (/[)\]}]/.test(lexeme) && CLOSERS.get(open.pop()?.text ?? "") !== lexeme) return { brokenAt: line };
      const token: Token = { kind: "code", text: lexeme, line, depth: open.length };
      tokens.push(token);
      if (CLOSERS.has(lexeme)) open.push(token);
    }
  }
  const unclosed = open.at(-1);
  return unclosed ? { brokenAt: unclosed.line } : tokens;
}

function endOfString(text: string, start: number, quote: string): number | undefined {
  for (let index = start; index < text.length; index++) {
    if (text[index] === "\\") index++;
    else if (text.startsWith(quote, index)) return index;
    else if (text[index] === "\n" && quote.length === 1) break;
  }
  return undefined;
}
