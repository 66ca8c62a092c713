import type { Environment } from "../git.ts";
import type { ObjectFormat } from "./content-id.ts";

/** A folder to list: the project itself, or a repository inside it. */
export interface Scope {
  folder: string;
  env: Environment;
  thorough: boolean;
  /** Takes a path relative to `folder`. */
  counts(path: string): boolean;
}

/** The counted paths of a folder, before any file is read. */
export interface Listing {
  /** Content ids as git's index has them. */
  indexed: Map<string, string>;
  /** Paths for which the index has no answer, or none that can be trusted. */
  suspects: Set<string>;
  /** Where git lists the folder: its path from the top of the repository, and how that repository names objects. */
  repository?: { prefix: string; format: ObjectFormat };
}
