import type { ShellOptions, ShellResult } from "@grimoire/base";

/** Where a command runs: the checkout itself, or a tree of a sandbox. Paths are absolute, and given as the checkout has them. */
export interface Place {
  /** An empty folder that this process and the commands can both write to, at the same path. */
  scratch: string;
  /** Runs a command there. The checkout's paths in its folder, its arguments and its variables lead to that tree. */
  run(options: ShellOptions): Promise<ShellResult>;
  /** Where this process can read what the commands see at a path. */
  view(path: string): string;
  /** A text with the checkout's paths as the commands see them. */
  inward(text: string): string;
  /** The reverse, for what they print. */
  outward(text: string): string;
}
