import type { ShellOptions, ShellResult } from "@grimoire/base";

/** A file as it lies in a checkout. The bytes of a link are its target. */
export interface Content {
  bytes: Buffer;
  mode: "file" | "executable" | "link";
}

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

/** How a tree differs from the working tree. */
export interface Layout {
  /** By path from the repository's top. Undefined takes a file away, or a whole folder. */
  files: ReadonlyMap<string, Content | undefined>;
  /** `own` has loopback alone, where the sandbox can arrange that. */
  network: "own" | "machine";
}

/** Lends trees in which a command changes nothing that the user owns. */
export interface Sandbox {
  kind: "overlay" | "copy";
  /** How many trees can be used side by side. */
  capacity: number;
  /** Each tree starts as the working tree with its ignored files, laid out so. What `work` writes there is thrown away. */
  withTree<T>(layout: Layout, work: (place: Place) => Promise<T>): Promise<T>;
}
