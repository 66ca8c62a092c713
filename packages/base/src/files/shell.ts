/** One argument of a command that a person will copy: on one line, and never anything but text. */
export function shellWord(text: string, platform: NodeJS.Platform = process.platform): string {
  const word = text.replace(/\p{Cc}+/gu, " ");
  if (platform === "win32") return /^[\w/\\.+:@-]+$/.test(word) ? word : `"${word.replaceAll('"', '""')}"`;
  return /^[\w/.+:@%-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
