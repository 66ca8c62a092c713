import type { PinnedAction } from "./pins.ts";

/** The project as a fresh clone would have it. Paths start at the top of the repository. */
export interface Checkout {
  /** The project's folder, then each one above it. */
  folders: [root: string, ...above: string[]];
  /** A file that git ignores is not there. */
  has(path: string): boolean;
  text(path: string): string;
}

/** What a job needs before it can run the tests of one language. */
export interface Setup {
  /** On GitHub, the action that installs the toolchain. None where the runner has it. */
  action?: { name: PinnedAction; with: Record<string, string> } | undefined;
  /** On GitLab, an image of Debian 13 that has it, or what installs it in one. */
  image?: string;
  inImage?: string[];
  /** The commands that install the project's dependencies, and where they run if not in its folder. */
  install: string[];
  folder?: string | undefined;
  /** A folder of the project's to put on the PATH afterwards. */
  bin?: string | undefined;
}

export interface Toolchain {
  /** The programs of a test command that call for it. */
  programs: string[];
  /** Where the command does not tell, as with `make test`, the files that do. */
  files: string[];
  setup(checkout: Checkout, programs: readonly string[]): Setup | Promise<Setup>;
}

export const pathIn = (folder: string, name: string): string => (folder === "." ? name : `${folder}/${name}`);

/** The first of these files in the project's folder, else in the nearest above that has one. */
export const nearest = ({ folders, has }: Checkout, ...names: string[]): string | undefined =>
  folders.flatMap((folder) => names.map((name) => pathIn(folder, name))).find(has);
