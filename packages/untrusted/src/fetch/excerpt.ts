export interface Excerpt {
  text: string;
  /** Where the next excerpt starts; `null` at the end. */
  next: number | null;
  /** Says what was left out, when anything was. */
  notes: string[];
}

/** Up to `maxChars` of the text, ending with a line where one ends nearby. Successive excerpts add up to the whole. */
export function excerpt(text: string, offset: number, maxChars: number): Excerpt {
  const total = text.length;
  if (offset > 0 && offset >= total) {
    return { text: "", next: null, notes: [`Offset ${offset} is past the end: the text has ${total} characters.`] };
  }
  const start = splitsPair(text, offset) ? offset - 1 : offset;
  const end = start + maxChars >= total ? total : cutBefore(text, start, start + maxChars);
  const range = `Cut: characters ${start} to ${end} of ${total}.`;
  const notes = end < total ? [`${range} Read on with offset ${end}.`] : start > 0 ? [`${range} This is the end.`] : [];
  return { text: text.slice(start, end), next: end < total ? end : null, notes };
}

function cutBefore(text: string, start: number, limit: number): number {
  const lineEnd = text.lastIndexOf("\n", limit - 1) + 1;
  if (lineEnd > limit - (limit - start) / 5) return lineEnd;
  if (!splitsPair(text, limit)) return limit;
  return limit - 1 > start ? limit - 1 : limit + 1;
}

function splitsPair(text: string, index: number): boolean {
  return (text.codePointAt(index - 1) ?? 0) > 0xffff;
}
