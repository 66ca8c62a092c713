import type { Declaration, Runner } from "../runner.ts";
import type { TestId } from "../test.ts";
import { readCargoOutput } from "./output.ts";
import { byTargets } from "./targets.ts";

const RUST = /\.rs$/;

/** The words of a call of Cargo, past the toolchain that it may name. */
export const cargoWords = ({ program, args }: { program: string; args: string[] }): string[] =>
  program === "cargo" ? args.filter((word) => !word.startsWith("+")) : [];

/** Its titles are the target, the target's first file or `doc`, then the test's path. */
const isDoc = ({ titles }: TestId): boolean => titles[1] === "doc";

function declaration(id: TestId): Partial<Declaration> {
  const path = id.titles.at(-1) ?? "";
  // rstest makes a module of a function, with a test for each case.
  if (!isDoc(id)) return { name: lastOf(path.replace(/::case_\d+.*/, "")), files: RUST };
  const [file = "", item = ""] = path.split(" - ");
  const module = file.replace(/^(?:.*\/)?src\/|(?:\/mod)?\.rs$/g, "").replaceAll("/", "::");
  return { name: item === module ? "" : lastOf(item), isDoc: true, file };
}

const lastOf = (path: string): string => path.replace(/.*::/, "");

export const cargoTest = {
  name: "cargo test",
  isStartedBy: (step) => cargoWords(step)[0] === "test",
  files: RUST,
  shims: ["cargo"],
  select: (launch, selection) => byTargets(launch, selection, { withDocs: selection.tests?.some(isDoc) ?? true }),
  stopsAtCrash: true,
  readOutput: readCargoOutput,
  signs: { setup: /Couldn't compile the test/, missing: /kind: NotFound|No such file or directory/ },
  declaration,
} satisfies Runner;
