const ENTITIES = new Map(
  Object.entries({
    "<": ["lt", "lsaquo", "laquo", "lang", "langle"],
    "-": ["hyphen", "dash", "ndash", "mdash", "minus", "lowbar"],
    " ": ["nbsp", "ensp", "emsp", "thinsp", "shy", "zwj", "zwnj", "lrm", "rlm", "zerowidthspace", "nobreak"],
  }).flatMap(([character, names]) => names.map((name) => [name, character] as const)),
);

const ENTITY = /&(?:amp;){0,4}(?:#x0{0,32}([\da-f]{1,6});?|#0{0,32}(\d{1,7});?|(lt);?|([a-z]{2,14});)/iy;
const BACKSLASH = /\\(?:u([\da-f]{4})|u\{([\da-f]{1,6})\}|x([\da-f]{2}))/iy;
const PERCENT = /%[0-7][\da-f]|%[cd][\da-f]%[\da-f]{2}|%e[\da-f](?:%[\da-f]{2}){2}|%f[0-4](?:%[\da-f]{2}){3}/iy;

export interface Spelling {
  character: string;
  /** How much of the text spells it. */
  length: number;
}

/** The character at `index`, whether it is written plainly, as an HTML entity, or as a JSON or URL escape. */
export function characterAt(text: string, index: number): Spelling {
  const escaped = escapeAt(text, index);
  if (escaped) return escaped;
  const character = String.fromCodePoint(text.codePointAt(index) ?? 0);
  return { character, length: character.length };
}

function escapeAt(text: string, index: number): Spelling | undefined {
  const first = text[index];
  const pattern = first === "&" ? ENTITY : first === "\\" ? BACKSLASH : first === "%" ? PERCENT : undefined;
  if (!pattern) return undefined;
  pattern.lastIndex = index;
  const match = pattern.exec(text);
  if (!match) return undefined;
  const character = first === "&" ? fromEntity(match) : first === "%" ? fromPercent(match) : fromBackslash(match);
  return character === undefined ? undefined : { character, length: match[0].length };
}

function fromEntity([, hex, decimal, lt, name]: RegExpExecArray): string | undefined {
  if (hex) return fromCode(hex, 16);
  if (decimal) return fromCode(decimal, 10);
  return ENTITIES.get((lt ?? name ?? "").toLowerCase());
}

function fromBackslash([, unit, point, byte]: RegExpExecArray): string | undefined {
  return fromCode(unit ?? point ?? byte ?? "", 16);
}

function fromPercent([bytes]: RegExpExecArray): string {
  return Buffer.from(bytes.replaceAll("%", ""), "hex").toString();
}

function fromCode(digits: string, radix: number): string | undefined {
  const code = Number.parseInt(digits, radix);
  return code <= 0x10ffff ? String.fromCodePoint(code) : undefined;
}
