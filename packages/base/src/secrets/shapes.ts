// Secrets that no variable holds, known by how they look or by what stands before them.
import { unescape as decoded } from "node:querystring";

export const MASK = "[masked]";
const SECRET_NAME = /secret|token|passw(?:or)?d|api[_-]?key|access[_-]?key|private[_-]?key|signing[_-]?key|credential/i;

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

export const PRIVATE_KEY =
  /()-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,8}-----[\s\S]*?(?:-----END [A-Z ]{0,40}-----|$)/g;

/** Secrets known by their shape. Each pattern's group is the part to keep. */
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

export function maskShapes(text: string): string {
  if (!HINT.test(text)) return text;
  compiled ??= shapes();
  return compiled.reduce((result, shape) => result.replace(shape, `$1${MASK}`), text);
}

const SECRET_PARAMETER =
  /(?:token|secret|pass(?:w(?:or)?d)?|pwd|signature|credentials?|key|jwt|sess(?:ion)?[_-]?id|assertion|verifier)$|^(?:sig|auth(?:orization)?|(?:auth|access|device)?[_-]?code|sid|session|ticket|otp|hmac|saml(?:request|response))$/i;

const PARAMETER = /([?&#;]([\w.%[\]-]{1,64})=)([^\s?&#;"'`<>)]+)/g;
/** Of a URL inside another, whose signs are escaped once or more. Its value ends at a sign that is escaped as often. */
const ESCAPED_PARAMETER =
  /(%((?:25){0,4})(?:3F|26|23)([\w.-]{1,64})%\2[3]D)((?:(?!%\2(?:26|23|3F))[^\s&#;"'`<>)]){1,8192})/gi;
/** `SHOP_KEY=…`, where the value is no word, as that of `SORT_KEY` would be. */
const ASSIGNED_KEY = /(\b[A-Z\d_]{1,48}_(?:KEY|SALT|AUTH|COOKIE)=["']?)(?=[\w+/=.~-]{0,64}\d)([\w+/=.~-]{8,})/g;

/** Masks the values that only their names give away, in URLs and assignments, where `counts` agrees. */
export function maskNamed(text: string, counts: (value: string) => boolean): string {
  if (!/=|%(?:25)*3D/i.test(text)) return text;
  const assigned = text.replace(ASSIGNED_KEY, (whole, lead, value) => (counts(value) ? lead + MASK : whole));
  return maskEscaped(
    assigned.replace(PARAMETER, (whole, lead: string, name: string, value: string) =>
      SECRET_PARAMETER.test(decoded(name)) && counts(value) ? lead + MASK : whole,
    ),
    counts,
  );
}

function maskEscaped(text: string, counts: (value: string) => boolean): string {
  return text.replace(
    ESCAPED_PARAMETER,
    (_whole, lead: string, _depth, name: string, value: string) =>
      lead + (SECRET_PARAMETER.test(name) && counts(value) ? MASK : maskEscaped(value, counts)),
  );
}
