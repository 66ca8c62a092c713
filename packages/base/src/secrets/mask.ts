import { MASK, maskNamed, maskShapes, PRIVATE_KEY } from "./shapes.ts";

const SECRET_NAME = /secret|token|passw(?:or)?d|api[_-]?key|access[_-]?key|private[_-]?key|signing[_-]?key|credential/i;
const SHORTEST_SECRET = 8;

/** Masks what looks like a secret, and the value of each variable of `env` that is named like one. */
export function maskSecrets(text: string, env: NodeJS.ProcessEnv = {}): string {
  let masked = text;
  for (const [name, value] of Object.entries(env)) {
    if (value && value.length >= SHORTEST_SECRET && SECRET_NAME.test(name)) masked = masked.replaceAll(value, MASK);
  }
  return maskNamed(maskShapes(masked), () => true);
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
