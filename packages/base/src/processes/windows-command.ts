/** A quoted text, or a relative path at the place of a program. */
const PROGRAM = /"[^"]*"|(?<=(?:^|&&|\||\s&)[\s(]*)[\w.@-]+(?:\/[\w.@-]+)+(?![^\s&|)])/g;

/** cmd.exe reads the slash of `./gradlew` as the start of a flag. One command must serve the whole team. */
export const forCmd = (command: string): string =>
  command.replace(PROGRAM, (word) => (word.startsWith('"') ? word : word.replaceAll("/", "\\")));
