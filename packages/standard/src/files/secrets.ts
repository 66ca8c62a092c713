const MASK = "[masked]";
const SECRET_NAME = /secret|token|passw(?:or)?d|api[_-]?key|access[_-]?key|private[_-]?key|signing[_-]?key|credential/i;
const SHORTEST_SECRET = 8;

/** Secrets known by their shape. Where a pattern has a group, that group is the part to keep. */
const SHAPES: readonly RegExp[] = [
  /()-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]{0,20}PRIVATE KEY-----|$)/g,
  /()\b(?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|npm_|hf_|xox[abeprs]-|AIza)(?=[\w-]{0,64}[\dA-Z])[\w-]{16,}/g,
  /()\b(?:AKIA|ASIA)[A-Z\d]{16}\b/g,
  /()\beyJ[\w-]{8,4096}\.[\w-]{8,8192}\.[\w-]{8,}/g,
  /(:\/\/[^\s/:@]{0,256}:)[^\s/@]{1,256}(?=@)/g,
  /(\bAuthorization["']?: ?["']?(?:Basic|Bearer|Token) |\bBearer (?=[\w.~+/=-]{16}))[\w.~+/=-]+/gi,
  /(\bcurl\b[^\n]{0,512}? (?:-u|--user) ["']?[^\s:]{1,256}:)[^\s"']+/g,
  new RegExp(`(--[\\w-]{0,32}?(?:${SECRET_NAME.source}) )(?!-)(?:"[^"\\n]*"|'[^'\\n]*'|[^\\s"']+)`, "gi"),
  // An assignment, or a `name: value` whose value does not read as a word of prose.
  new RegExp(
    `((?:${SECRET_NAME.source})(?:[_-]\\w{1,32})?["']?(?:=(?!=)| = (?=["'])|: ?(?=["']|\\S{0,64}\\d\\S{2})))` +
      `(?:"[^"\\n]*"|'[^'\\n]*'|[^\\s"'&,;]{4,})`,
    "gi",
  ),
];

/** Masks what looks like a secret, and the value of each variable of `env` that is named like one. */
export function maskSecrets(text: string, env: NodeJS.ProcessEnv = {}): string {
  let masked = text;
  for (const [name, value] of Object.entries(env)) {
    if (value && value.length >= SHORTEST_SECRET && SECRET_NAME.test(name)) masked = masked.replaceAll(value, MASK);
  }
  return SHAPES.reduce((result, shape) => result.replace(shape, `$1${MASK}`), masked);
}
