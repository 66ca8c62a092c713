import type { SyntaxReading } from "../language.ts";

export const reading: SyntaxReading = {
  assertions: [
    [/^assert_eq !|^assert ! .* == /, "exact"],
    [/^assert\w* !/, "loose"],
  ],
  isInternal(name, path, { paths, read }) {
    const visibility = paths.some((one) => one.endsWith("lib.rs")) ? String.raw`pub\(\w+\) ` : String.raw`pub\S* `;
    return name !== "main" && new RegExp(String.raw`^(?:${visibility})?(?:async )?fn ${name}\b`, "m").test(read(path));
  },
  manifests: ["Cargo.toml"],
  dependenciesIn: (manifest) =>
    manifest
      .split(/^(?=\[)/m)
      .flatMap((table) => (/^\[.*dependencies\]/.test(table) && table.match(/^[\w-]+(?= *[=.])/gm)) || []),
};
