// A hook reads every command of an agent, and compiling a pattern takes longer than the reading. So lists of words are
// plain text here, and a pattern is tried only on a text that could match it.

/** Whether a word is in a list that is separated by spaces. */
export const isOneOf = (words: string, word = ""): boolean => words.split(" ").includes(word);

/** A program's name in lower case, without folder, version or `.exe`. */
export function programName(path: string): string {
  const file = path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1).toLowerCase();
  if (!file.includes(".") && !file.includes("@")) return file;
  return file.replace(/\.(?:exe|cmd|bat|cjs)$|(?<=.)@.*|(?<=^python3)\.\d+$/, "");
}
