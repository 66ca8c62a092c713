export const MASK = "[masked]";
const SECRET_NAME = /secret|token|passw(?:or)?d|api[_-]?key|access[_-]?key|private[_-]?key|signing[_-]?key|credential/i;
const SHORTEST_SECRET = 8;

const VALUE = String.raw`(?:"[^"\n]+"|'[^'\n]+'|[^\s"'\`;&|<>$-][^\s"'\`;&|]*)`;
/** Further words of the same command. */
const WORDS = String.raw`[^\n;&|]{0,256}?`;

/** What comes just before a password that has no shape of its own. Each is kept, and the value after it is masked. */
const LEAD_INS = [
  String.raw`\b(?:mysql(?:dump|admin)?|mariadb(?:-dump)?)\b${WORDS} -p`,
  String.raw`\b(?:(?:docker|podman|registry|az|oc) login|mongo(?:sh|dump|restore))\b${WORDS} -p ?`,
  String.raw`\bsshpass -p ?`,
  String.raw`\bredis-cli\b${WORDS} (?:-a|--pass) `,
  String.raw`\bcurl\b${WORDS} (?:-b|--cookie) `,
  String.raw`\bconfig(?:ure)? set \S{0,128}(?:[Tt]oken|[Ss]ecret|[Pp]assword|_key|_auth) `,
  String.raw`\b(?:echo|printf)(?: -n| ['"]?%s['"]?)? (?=[^\n|]{1,256}\|${WORDS}(?:--password-stdin|--with-token|sudo -S))`,
  String.raw`\b(?:[A-Z\d_]{1,48}_(?:PASS|PWD)|[A-Z\d_]{0,48}PASSPHRASE)=`,
];

const PRIVATE_KEY = /()-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,8}-----[\s\S]*?(?:-----END [A-Z ]{0,40}-----|$)/g;

/** Secrets known by their shape. Where a pattern has a group, that group is the part to keep. */
const shapes = (): RegExp[] => [
  PRIVATE_KEY,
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
  new RegExp(`(${LEAD_INS.join("|")})${VALUE}`, "g"),
];

/** Every shape above holds one of these. Most texts hold none, which spares a hook the compiling of the shapes. */
const HINT =
  /secret|token|pass|_pwd|key|credential|auth|bearer|:\/\/|curl|mysql|mariadb|login|mongo|redis-cli|sudo|sk-|k_(?:live|test)|gh[pousr]_|github_pat|glpat|npm_|hf_|xox|aiza|a[ks]ia|eyj/i;
let compiled: RegExp[] | undefined;

/** Masks what looks like a secret, and the value of each variable of `env` that is named like one. */
export function maskSecrets(text: string, env: NodeJS.ProcessEnv = {}): string {
  let masked = text;
  for (const [name, value] of Object.entries(env)) {
    if (value && value.length >= SHORTEST_SECRET && SECRET_NAME.test(name)) masked = masked.replaceAll(value, MASK);
  }
  if (!HINT.test(masked)) return masked;
  compiled ??= shapes();
  return compiled.reduce((result, shape) => result.replace(shape, `$1${MASK}`), masked);
}

/** Masks a whole document, since a key may span passages, and keeps the numbers of its lines. */
export const maskDocument = (text: string, env: NodeJS.ProcessEnv): string =>
  maskSecrets(
    text.replace(PRIVATE_KEY, (key) => `${MASK}${key.replace(/[^\n]/g, "")}`),
    env,
  );

/** A copy of a JSON value, with each text masked beside its key or the item before it, which may be the only sign. */
export function maskData<T extends object>(data: T, env: NodeJS.ProcessEnv): T {
  function mask(this: unknown, key: string, value: unknown): unknown {
    if (typeof value !== "string") return value;
    const alone = maskSecrets(value, env);
    if (Array.isArray(this) && alone !== value) return alone;
    const beside = Array.isArray(this)
      ? `${maskSecrets(`${this[Number(key) - 1] ?? ""}`, env)} ${value}`
      : `${key}="value"`;
    return maskSecrets(beside) === beside ? alone : MASK;
  }
  return JSON.parse(JSON.stringify(data, mask));
}
