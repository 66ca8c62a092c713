const BATCH = 4096;

/**
 * `String.replace` for a global pattern that may match millions of times.
 * The built-in holds every match until the end, which costs a hundred times the size of the text.
 */
export function rewrite(text: string, pattern: RegExp, replace: (match: RegExpExecArray) => string): string {
  const batches: string[] = [];
  let parts: string[] = [];
  let copied = 0;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    parts.push(text.slice(copied, match.index), replace(match));
    copied = pattern.lastIndex;
    if (parts.length < BATCH) continue;
    batches.push(parts.join(""));
    parts = [];
  }
  return copied === 0 ? text : [...batches, ...parts, text.slice(copied)].join("");
}
