import type { Place } from "../runners/place.ts";

/** A file as it lies in a checkout. The bytes of a link are its target. */
export interface Content {
  bytes: Buffer;
  mode: "file" | "executable" | "link";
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
  /** Why a trial may reach the checkout's code all the same. A test that passes on other source then shows nothing. */
  leak(network: Layout["network"]): Promise<string | undefined>;
  /** Each tree starts as the working tree with its ignored files, laid out so. What `work` writes there is thrown away. */
  withTree<T>(layout: Layout, work: (place: Place) => Promise<T>): Promise<T>;
}
