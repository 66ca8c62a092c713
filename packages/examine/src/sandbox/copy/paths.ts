import { dirname, sep } from "node:path";
import { pathToFileURL } from "node:url";

/** How the user's paths and the copy's correspond. */
export interface Paths {
  /** A path's place in the mirror, which repeats the whole path, so that relative ones lead to the same things. */
  mirrored(path: string): string;
  inward(text: string): string;
  outward(text: string): string;
}

const escaped = (text: string): string => text.replace(/[^\w/]/g, "\\$&");

/** A path starts after a separator or a flag such as `-I`, and not after the `:/` of an address. */
const START = String.raw`(?:(?<![\w.-]|:/)|(?<=(?:^|\s)-[A-Za-z]))`;

/** `roots` are the files and folders that are copied. What lies beside the `mirror` is the sandbox's own, and stays. */
export function pathsOf(roots: readonly string[], mirror: string): Paths {
  const mirrored = (path: string) => mirror + (sep === "/" ? path : sep + path.replace(":", ""));
  const spellings = (path: string) => [
    path,
    path.replaceAll(sep, "/"),
    path.replaceAll("\\", "\\\\"),
    pathToFileURL(path).href,
  ];
  const pairs = roots.flatMap((root) =>
    spellings(root).map((text, at) => [text, spellings(mirrored(root))[at] ?? ""] as const),
  );
  return {
    mirrored,
    inward: replacer([...pairs, ...spellings(dirname(mirror)).map((text) => [text, text] as const)]),
    outward: replacer(pairs.map(([real, copied]) => [copied, real])),
  };
}

function replacer(pairs: (readonly [from: string, to: string])[]): (text: string) => string {
  const table = new Map(pairs);
  const longestFirst = [...table.keys()].sort((one, other) => other.length - one.length);
  const pattern = new RegExp(`${START}(${longestFirst.map(escaped).join("|")})(?![\\w-]|\\.\\w)`, "g");
  return (text) => text.replace(pattern, (from) => table.get(from) ?? from);
}
