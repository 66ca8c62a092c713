import type { WiringFault } from "./fault.ts";
import { checkManifest } from "./manifest.ts";
import { checkPythonResolver } from "./python-resolver.ts";
import { checkResolver } from "./resolver.ts";

/** The files that tell an agent how to read a page. Leave out each one that the project does not have. */
export interface WiringInput {
  /** The text of `tool-manifest.csv`. */
  manifestCsv?: string;
  /** The text of the Python kit's `tool-resolver.py`. */
  resolverPy?: string;
  /** The parsed `tool-resolver.yaml`; `null` when the file is there but empty or unparsable. */
  resolverData?: unknown;
}

/** Finds where an agent would be sent to the web without the envelope. Input that cannot be read is a fault. */
export function checkWiring({ manifestCsv, resolverPy, resolverData }: WiringInput): WiringFault[] {
  return [
    ...(manifestCsv === undefined ? [] : checkManifest(manifestCsv)),
    ...(resolverPy === undefined ? [] : checkPythonResolver(resolverPy)),
    ...(resolverData === undefined ? [] : checkResolver(resolverData)),
  ];
}
