// What the runners of Python share.
import type { Declaration, Runner } from "./runner.ts";
import type { TestId } from "./test.ts";

export const MISSING = /(?:Import|ModuleNotFound|Name|FileNotFound)Error|has no attribute|hasattr|callable\(/;

/** For a runner in a Python process, which can then import from its `probe/`. */
export const ON_PYTHON = {
  files: /\.py$/,
  shims: ["pytest", "python", "python3", "uv", "poetry"],
  watch: ({ shared, own }) => ({ paths: { PYTHONPATH: [shared, own] } }),
  importPath: "PYTHONPATH",
  signs: { missing: MISSING },
  separator: "::",
  declaration,
} satisfies Partial<Runner>;

/** A doctest has one title: the dotted name of what it documents. */
function declaration({ file = "", titles }: TestId): Partial<Declaration> {
  const [name = ""] = titles.at(-1)?.split(/[[ ]/) ?? [];
  const module = `.${file.replace(/(?:\/__init__)?\.py$/, "").replaceAll("/", ".")}`;
  if (titles.length > 1) return { name };
  if (module.endsWith(`.${name}`) && !name.startsWith("test")) return { name: "", isDoc: true };
  return name.includes(".") ? { name: name.slice(name.lastIndexOf(".") + 1), isDoc: true } : { name };
}
