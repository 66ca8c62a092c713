/** Once a fence opens, the match cannot fail, so it never backtracks. */
const CODE = /^ {0,3}(`{3,20}|~{3,20})[^\n]*[\s\S]*?(?:^ {0,3}\1|(?![\s\S]))|`[^`\n]{1,500}`/gm;
const MOST_LINKS = 1000;

/** Inline, reference, wiki and HTML links, and bare addresses. Bounded, so that no text makes them slow. */
const LINKS = [
  /\]\(\s{0,8}(?:<([^<>\n]{1,500})>|((?:[^\s()<]|\([^\s()]{0,100}\)){1,500})(?=[\s)]))/g,
  /^ {0,3}\[(?!\^)[^\]\n]{1,200}\]: {0,8}<?([^\s<>]{1,500})/gm,
  /\bhref=["']([^"'\n]{1,500})["']/g,
  /\b(https?:\/\/[^\s<>()"']{0,500}[^\s<>()"'.,;:!?])/g,
];
const WIKI_LINK = /\[\[([^[\]|#\n]{1,200})(?:[|#][^[\]\n]{0,200})?\]\]/g;

/** Marks a target that names a page rather than a path. */
export const WIKI = "wiki:";

/** Where a text links to, as written but without fragments. Code is not read. */
export function linksOf(text: string): string[] {
  const prose = text.replace(CODE, "");
  const targets = [
    ...LINKS.flatMap((link) => Array.from(prose.matchAll(link), (match) => (match[1] ?? match[2] ?? "").split("#")[0])),
    ...Array.from(prose.matchAll(WIKI_LINK), (match) => `${WIKI}${match[1]?.trim()}`),
  ];
  // A match keeps its whole text alive; a copy does not.
  return structuredClone([...new Set(targets)].flatMap((target) => target || []).slice(0, MOST_LINKS));
}
