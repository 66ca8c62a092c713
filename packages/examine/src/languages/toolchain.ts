import type { Environment } from "@grimoire/base";

/** What a sandbox must know of the tools that install and build a language's projects. */
export interface Toolchain {
  /** Whether a folder, given by its whole path, holds installed dependencies. */
  isDependencies?(folder: string): boolean;
  /** The dependencies outside the repository that its code finds by a relative path, or that lead back into it. */
  outerDependencies?(top: string, user: User): string[];
  /** What no copy can take along, and would make a trial run the checkout's code. */
  leak?(top: string, user: User): string | undefined;
  /** The files among dependencies in which an installer writes absolute paths. Paths have `/` here. */
  holdsPaths?: RegExp;
  /** The names of ignored files and folders that are made from the source, and then run in its place. */
  builds?: RegExp;
  /** The names of those that a tool makes again when it misses them. */
  caches?: RegExp;
  /** The files of the home folder that set the tools up. */
  settings?: readonly string[];
  /** What every trial is told, so that no tool installs anything. */
  variables?: Environment;
  /** What a trial in a copy is told, so that the tools find what they downloaded, and build nowhere else. */
  variablesOfCopy?(places: User & Own): Environment;
  /** The same under an overlay, where the user's own caches serve, but what a trial adds to them is lost. */
  variablesOfOverlay?(places: User & Pick<Own, "warm">): Environment;
}

/** The user's variables, and the folders in which tools keep things. */
export interface User {
  env: Environment;
  home: string;
  /** As XDG names them. */
  caches: string;
  data: string;
  /** Where this system wants caches. On Linux, the same. */
  systemCaches: string;
}

/** A copy's own folders. */
export interface Own {
  ownHome: string;
  temporary: string;
  /** For build caches. It lasts from one trial to the next. */
  warm: string;
  /** The same from one examination to the next. Only for a cache that goes by content, and never by a file's time. */
  lasting: string;
}
