// The package's main entry is a UMD file whose inner `require` calls break in a bundle.
import { visit } from "jsonc-parser/lib/esm/main.js";
import type { Outcome } from "./outcome.ts";

/** Whether to build the value under a path. The parents of a wanted path must be wanted too. */
export type KeepRule = (path: readonly (string | number)[]) => boolean;

type Container = unknown[] | Record<string, unknown>;

/** Checks the syntax of the whole text, but builds only what `keep` wants. `lenient` reads JSONC. */
export function scanJson(text: string, lenient: boolean, keep: KeepRule = () => true): Outcome<unknown> {
  const document: unknown[] = [];
  const open: Container[] = [];
  let key = "";
  let wanted = true;
  // The visitor can skip a subtree itself, but then hides the syntax errors in it.
  let skippedDepth = 0;
  let line: number | undefined;

  function add(value: unknown) {
    const parent = open.at(-1) ?? document;
    if (Array.isArray(parent)) parent.push(value);
    else parent[key] = value;
  }

  function begin(create: () => Container) {
    if (!wanted) {
      skippedDepth++;
      return;
    }
    const container = create();
    add(container);
    open.push(container);
  }

  function end() {
    if (skippedDepth > 0) {
      skippedDepth--;
      return;
    }
    open.pop();
    wanted = true;
  }

  try {
    visit(
      text,
      {
        // Without a prototype, `__proto__` is a key like any other.
        onObjectBegin: () => begin(() => Object.create(null)),
        onArrayBegin: () => begin(() => []),
        onObjectEnd: end,
        onArrayEnd: end,
        onObjectProperty(name, _offset, _length, _line, _column, parentPath) {
          if (skippedDepth > 0) return;
          key = name;
          wanted = keep([...parentPath(), name]);
        },
        onLiteralValue(value) {
          if (wanted) add(value);
        },
        onError(_code, _offset, _length, startLine) {
          line = startLine + 1;
          throw new SyntaxError("The visitor stops only when it is thrown out of.");
        },
      },
      { disallowComments: !lenient, allowTrailingComma: lenient, allowEmptyContent: lenient },
    );
  } catch {
    // With no line, the nesting was deeper than the stack.
    return line ? { reason: "invalid_syntax", line } : { reason: "too_large" };
  }
  return { value: document.length > 0 ? document[0] : {} };
}
