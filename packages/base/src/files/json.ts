// For JSON of which only a field or two matter, and whose faults the caller answers in one way.

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    return undefined;
  }
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The fields of a JSON object; none for any other value. */
export const fieldsOf = (value: unknown): Record<string, unknown> => (isRecord(value) ? value : {});

/** A copy of a JSON value, with each of its texts changed. */
export const mapTexts = <T extends object>(value: T, change: (text: string) => string): T =>
  JSON.parse(JSON.stringify(value, (_, part) => (typeof part === "string" ? change(part) : part)));
