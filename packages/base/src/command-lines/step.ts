export type Joint = "&&" | "||" | "|" | "&" | ";";

export interface Redirection {
  operator: ">" | ">>" | ">|" | ">&" | "&>" | "&>>" | "<>" | "<" | "<&" | "<<" | "<<-" | "<<<";
  /** A file or a descriptor. After `<<` and `<<<`, the text itself. */
  target: string;
}

/** One simple command of a shell line. Its words are without quotes; variables and globs stay as written. */
export interface Step {
  /** In lower case, without folder, version or `.exe`. Empty where the step only assigns or redirects. */
  program: string;
  args: string[];
  /** The words that only start the program, such as `env -i`, `uv run` or `python -m`. */
  wrappers: string[];
  assignments: Record<string, string>;
  /** Its own, after those of the groups, shells and scripts that hold it. */
  redirections: Redirection[];
  /** As written, with its wrappers, assignments and redirections. */
  text: string;
  /** How it is joined to what follows. A new line counts as `;`. */
  next: Joint | undefined;
  /** The line may succeed though this step failed or was passed over, as in `npm test | tail` or `true || npm test`. */
  isHidden: boolean;
  /** It stands in a group, a branch, a loop, a function or a substitution. */
  isNested: boolean;
  /** The package scripts that lead to it, the outermost first. */
  scripts: string[];
}

/** A step as the syntax gives it, before its words are told apart. */
export type Command = Omit<Step, "program" | "args" | "wrappers" | "scripts"> & { words: string[] };
