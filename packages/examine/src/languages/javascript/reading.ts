import { posix } from "node:path";
import { fieldsOf, parseJson } from "@grimoire/base";
import type { SyntaxReading } from "../language.ts";

const ENTRY = /(?:^|\/)(?:index|main|mod)\.\w+$/;

export const reading: SyntaxReading = {
  assertions: [
    [/\. (?:any|anything|\w+Containing|stringMatching) \(|\. toThrow\w* \( \)|\|\| true\b/, "loose"],
    [
      /\. (?:toBe|toEqual|toStrictEqual|toThrow\w*|toHaveLength|to\w+(?:With|Times|Snapshot)|(?:deep)?(?:strict)?equal|eql|is) \(/i,
      "exact",
    ],
    [/\b(?:throws|rejects) \( .* , [^,]*[^}] \)$|^(?:assert|t)\b.* === /, "exact"],
    [/^(?:await )?(?:expect|assert|ok|t \.) /, "loose"],
  ],
  isInternal(name, path, { paths, read }) {
    const stem = posix.parse(path).name;
    const entries = paths.filter((one) => ENTRY.test(one) || one.endsWith("package.json"));
    const isExposed = (entry: string) =>
      new RegExp(String.raw`(?:\*.* from |require\(|": ).*[/"']${stem}[."']`).test(read(entry));
    const isAtTop = new RegExp(
      String.raw`^(?:export )?(?:async )?(?:function\*? |const |exports\.)${name.replaceAll("$", "\\$")}\b`,
      "m",
    );
    return (
      isAtTop.test(read(path)) &&
      !ENTRY.test(path) &&
      !/(?:^|\/)(?:app|pages|routes)\//.test(path) &&
      !entries.some(isExposed)
    );
  },
  manifests: ["package.json"],
  dependenciesIn(manifest) {
    const { dependencies, devDependencies, peerDependencies } = fieldsOf(parseJson(manifest));
    return [dependencies, devDependencies, peerDependencies].flatMap((group) => Object.keys(fieldsOf(group)));
  },
};
