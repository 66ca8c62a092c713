import { cpSync } from "node:fs";
import { join } from "node:path";

/** Copies the JSON Schemas into a package's output. tsup runs in the package's folder. */
export const shipSchemas = (outDir: string) => cpSync("../../schemas", join(outDir, "schemas"), { recursive: true });

/** The parsers, which are read at run time. */
export const shipGrammars = (outDir: string) =>
  cpSync("../examine/src/generated/grammars", join(outDir, "grammars"), { recursive: true });

/** The parsers and SQLite. */
export function shipWebAssembly(outDir: string): void {
  shipGrammars(outDir);
  cpSync("../evaluate/src/generated/sqlite", join(outDir, "sqlite"), { recursive: true });
}
