import type { nodeRuntime } from "./node.ts";
import type { Setup } from "./toolchain.ts";

/** All that a pipeline is written from. */
export interface Plan {
  /** The user's copy of Grimoire's repository. */
  source: { repository: string; ref: string };
  /** The project's folder, from the top of the repository. */
  root: string;
  defaultBranch: string;
  /** Whether a review can change the verdict. */
  requireProof: boolean;
  node: ReturnType<typeof nodeRuntime>;
  setups: Setup[];
}

/** A text as a value of YAML: as it is, where that cannot be read as anything else. */
export const scalar = (text: string): string =>
  /^[a-z._]/i.test(text) &&
  !/[#\p{Cc}]|:\s|[:\s]$|^(?:true|false|null|yes|no|on|off|y|n|\.(?:\d+|inf|nan))$/iu.test(text)
    ? text
    : JSON.stringify(text);
