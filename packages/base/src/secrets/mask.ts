// The one masker. It knows a secret by its value, where a variable holds it, and else by its shape.
import { MASK, maskNamed, maskShapes, PRIVATE_KEY } from "./shapes.ts";
import { type Holder, isUnmistakable, secretsOf } from "./values.ts";

const NOBODY: Holder = { env: {} };
/** A runner prints only the ends of a long value. This much of either end is enough to know it by. */
const END = 10;

/** Masks the values that `holder` has, but for harmless ones, and whatever looks like a secret, in a URL too. */
export const maskSecrets = (text: string, holder = NOBODY): string =>
  maskNamed(maskShapes(secretsOf(holder).all.reduce(withoutValue, text)), () => true);

/** For a test's name, which must be the same on every machine: a value that may be there by chance stays. */
export const maskName = (text: string, holder = NOBODY): string =>
  maskNamed(maskShapes(secretsOf(holder).unmistakable.reduce(withoutValue, text)), isUnmistakable);

function withoutValue(text: string, value: string): string {
  const masked = text.includes(value) ? text.replaceAll(value, MASK) : text;
  if (value.length <= END || !/\.\.\.|…/.test(masked)) return masked;
  return masked
    .split(/(\.\.\.|…)/)
    .map((part, at, { length }) => {
      const head = at < length - 1 ? part.lastIndexOf(value.slice(0, END)) : -1;
      const rest =
        head >= 0 && value.startsWith(part.slice(head).replace(/["']$/, "")) ? part.slice(0, head) + MASK : part;
      const tail = at > 0 ? rest.indexOf(value.slice(-END)) : -1;
      return tail >= 0 && value.endsWith(rest.slice(0, tail + END)) ? MASK + rest.slice(tail + END) : rest;
    })
    .join("");
}

/** Whether masking `text` may have given `masked`, on a machine whose secrets are not known here. */
export function isMaskOf(masked: string, text: string): boolean {
  const literals = masked.split(MASK).map((part) => part.replace(/[^\w\s]/g, "\\$&"));
  return new RegExp(`^${literals.join(".+")}$`, "s").test(text);
}

/** Masks a whole document, since a key may span passages, and keeps the numbers of its lines. */
export function maskDocument(text: string, holder: Holder): string {
  const blanked = (secret: string) => `${MASK}${secret.replace(/[^\n]/g, "")}`;
  const spanning = secretsOf(holder).all.filter((value) => value.includes("\n"));
  return maskSecrets(
    spanning.reduce((rest, value) => rest.replaceAll(value, blanked), text.replace(PRIVATE_KEY, blanked)),
    holder,
  );
}

/** A copy of a JSON value, with each text masked beside its key or the item before it, which may be the only sign. */
export function maskData<T extends object>(data: T, holder = NOBODY, mask = maskSecrets): T {
  function replacer(this: unknown, key: string, value: unknown): unknown {
    if (typeof value !== "string") return value;
    const alone = mask(value, holder);
    if (Array.isArray(this) && alone !== value) return alone;
    const beside = Array.isArray(this)
      ? `${mask(`${this[Number(key) - 1] ?? ""}`, holder)} ${value}`
      : `${key}="value"`;
    return mask(beside) === beside ? alone : MASK;
  }
  return JSON.parse(JSON.stringify(data, replacer));
}
