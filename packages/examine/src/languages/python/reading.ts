import { posix } from "node:path";
import type { SyntaxReading } from "../language.ts";

export const reading: SyntaxReading = {
  assertions: [
    [/\b(?:raises|assertRaises) \( (?:Base)?Exception\b|\bor True\b|\bANY\b/, "loose"],
    [/^assert .* (?:==|is (?!not\b))|\bassert(?:Equal|Is|IsNone|Raises\w*|\w+Equal|_\w+_with) \(|\braises \(/, "exact"],
    [/^assert |\. assert\w* \(/, "loose"],
  ],
  isInternal(name, path, { read }) {
    const entry = read(posix.join(path, "../__init__.py"));
    // A decorator may register it.
    const isPlain = new RegExp(String.raw`(?<!^@.*\r?\n)^(?:async )?def ${name}\(`, "m").test(read(path));
    return isPlain && !path.endsWith("__init__.py") && !entry.includes(`${posix.parse(path).name} import *`);
  },
  manifests: ["pyproject.toml", "requirements.txt", "setup.cfg"],
  dependenciesIn(manifest) {
    const lists = manifest.match(/^(?:dependencies|dev|tests?) *= *\[.*?\]\s*$/gms);
    const quoted = lists?.flatMap((list) => list.match(/(?<=["'])[A-Za-z][\w.-]*/g) ?? []) ?? [];
    return [
      ...quoted,
      ...(manifest.match(/^[ \t]*[A-Za-z][\w.-]*(?= *(?:[<>=~!]=|\[|$|= *"[\^~\d*]))/gm) ?? []).map((name) =>
        name.trim(),
      ),
    ].filter((name) => name !== "version");
  },
};
