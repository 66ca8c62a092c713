import type { Outcome } from "./outcome.ts";
import type { KeepRule } from "./scan-json.ts";

export interface Format {
  syntax: "json" | "jsonc" | "toml";
  /** For a file that grows large: the keys worth building. */
  keep?: KeepRule;
}

const MIB = 1024 * 1024;

/** A parsed tree can take twenty times the memory of its text, so only a pruned file may be larger than this. */
const MAX_WHOLE = 8 * MIB;
const MAX_PRUNED = 128 * MIB;

export const maxBytes = ({ keep }: Format) => (keep ? MAX_PRUNED : MAX_WHOLE);

/** Parses a configuration. Plain JSON of a usual size loads no parser. */
export async function parse(text: string, { syntax, keep }: Format): Promise<Outcome<unknown>> {
  if (syntax === "toml") return parseToml(text);
  if (text.length <= MAX_WHOLE) {
    try {
      return { value: JSON.parse(text) };
    } catch {
      // The scanner accepts comments where the host does, and finds the line otherwise.
    }
  }
  const { scanJson } = await import("./scan-json.ts");
  return scanJson(text, syntax === "jsonc", keep);
}

async function parseToml(text: string): Promise<Outcome<unknown>> {
  const { parse, TomlError } = await import("smol-toml");
  try {
    return { value: parse(text, { integersAsBigInt: "asNeeded" }) };
  } catch (error) {
    return { reason: "invalid_syntax", ...(error instanceof TomlError && { line: error.line }) };
  }
}
