const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 } as const;

export type Paint = Record<keyof typeof STYLES, (text: string) => string>;

export function painter(enabled: boolean): Paint {
  const style = (code: number) => (text: string) => (enabled ? `\u001b[${code}m${text}\u001b[0m` : text);
  const { bold, dim, red, green, yellow, cyan } = STYLES;
  return {
    bold: style(bold),
    dim: style(dim),
    red: style(red),
    green: style(green),
    yellow: style(yellow),
    cyan: style(cyan),
  };
}

/** Control characters but line feeds and tabs, and the characters that reorder text. */
const STEERING = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

export const printableText = (text: string): string => text.replaceAll("\r\n", "\n").replace(STEERING, "\uFFFD");

/** A copy of a result in which no text can steer the terminal. */
export const printable = <T>(result: T): T =>
  JSON.parse(JSON.stringify(result), (_, value) => (typeof value === "string" ? printableText(value) : value));

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const indent = (text: string, width: number): string => text.replace(/^(?=.)/gm, " ".repeat(width));

/** Lines, with those that are false or undefined left out. */
export const lines = (...parts: (string | false | undefined)[]): string =>
  parts.filter((part) => typeof part === "string").join("\n");

/** Blocks with a blank line between them, empty ones left out. */
export const paragraphs = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join("\n\n");

/** Aligned columns. The first row is the header. */
export function table(rows: readonly (readonly string[])[], paint: Paint): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  const [header = "", ...body] = rows.map((row) =>
    row
      .map((cell, column) => cell.replaceAll("\n", " ").padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
  return lines(paint.dim(header), ...body);
}

export const notes = (notices: readonly string[], paint: Paint): string =>
  lines(...notices.map((notice) => `${paint.cyan("note")}  ${notice}`));
