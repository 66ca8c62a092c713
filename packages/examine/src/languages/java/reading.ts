import type { SyntaxReading } from "../language.ts";

export const reading: SyntaxReading = {
  assertions: [
    [/\bassertThrows \( (?:Runtime)?(?:Exception|Throwable) \./, "loose"],
    [/\b(?:assert(?:Equals|ArrayEquals|Same|Null|Throws\w*)|isEqualTo|containsExactly) \(/, "exact"],
    [/\bassert\w* \(/, "loose"],
  ],
  isInternal: (name, path, { read }) =>
    new RegExp(String.raw`^\s*static [\w<>\[\], .]+ ${name}\(`, "m").test(read(path)),
};
