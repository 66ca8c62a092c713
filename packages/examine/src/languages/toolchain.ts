import type { Environment } from "@grimoire/base";

/** What a sandbox must know of the tools that install and build a language's projects. */
export interface Toolchain {
  /** Whether a folder, given by its whole path, holds installed dependencies. */
  isDependencies?(folder: string): boolean;
  /** The dependencies outside the repository that its code finds by a relative path, or that lead back into it. */
  outerDependencies?(top: string, env: Environment): string[];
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
  variablesOfCopy?(homes: Homes): Environment;
}

export interface Homes {
  /** The user's variables. */
  env: Environment;
  /** The user's home folder, and the folders in it for caches and for data, as XDG names them. */
  home: string;
  caches: string;
  data: string;
  /** The trial's home folder. */
  ownHome: string;
  /** A folder for build caches, which lasts from one trial to the next. */
  warm: string;
}
