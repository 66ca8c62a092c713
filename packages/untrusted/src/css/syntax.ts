// Values and conditions stay text. These take them apart, one level of parentheses at a time.

/** The parts of a text between those of its `separators` that are outside any parentheses, brackets or quotes. */
export function split(text: string, separators: string): string[] {
  const parts: string[] = [];
  let [start, depth, quote] = [0, 0, ""];
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (character === "\\") at++;
    else if (quote) quote = character === quote ? "" : quote;
    else if (character === '"' || character === "'") quote = character;
    else if (character === "(" || character === "[") depth++;
    else if (character === ")" || character === "]") depth--;
    else if (depth === 0 && separators.includes(character)) {
      parts.push(text.slice(start, at).trim());
      start = at + 1;
    }
  }
  return [...parts, text.slice(start).trim()];
}

/** The parts of a value that spaces, commas or slashes separate, each function being one part. */
export function componentsOf(value: string): string[] {
  return split(value, " ,/").filter(Boolean);
}

/** The name and the content of `name(content)`. Bare parentheses have an empty name. */
export function callOf(component: string): [name: string, content: string] | [] {
  const [, name, content] = /^([\w-]*)\((.*)\)$/s.exec(component) ?? [];
  return name === undefined || content === undefined ? [] : [name, content.trim()];
}

/** A test for one of these words, or patterns, which spaces separate. */
export function oneOf(...words: string[]): (value: string) => boolean {
  const pattern = new RegExp(`^(?:${words.join(" ").replaceAll(" ", "|")})$`);
  return (value) => pattern.test(value);
}
