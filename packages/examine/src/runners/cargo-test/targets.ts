// How Cargo, under either of its runners, is asked for the tests of some files.
import type { Folder, Launch, Selection } from "../runner.ts";

const TARGET = /^--(?:lib|bins?|tests?|doc|all-targets|examples?|benches)(?:=|$)/;

/** One command for each target, since one that does not compile stops all the others of its command. */
export function byTargets({ argv }: Launch, selection: Selection, { withDocs }: { withDocs: boolean }): string[][] {
  const end = argv.includes("--") ? argv.indexOf("--") : argv.length;
  const flags = argv.slice(0, end).filter((word) => !/^--(?:no-)?fail-fast$/.test(word));
  const isChosen = flags.some((word) => TARGET.test(word));
  const targets = new Set(isChosen ? [""] : selection.files.flatMap((file) => targetsOf(file, selection, withDocs)));
  // A file of no known target needs them all.
  return (targets.has("") ? [[]] : [...targets].map((target) => target.split(" "))).map((target) => [
    ...flags,
    "--no-fail-fast",
    ...target,
    ...argv.slice(end),
  ]);
}

function targetsOf(file: string, { has, read }: Folder, withDocs: boolean): string[] {
  const [, crate] = /^(.*?)(?<=^|\/)src\//.exec(file) ?? [];
  const [, integration] = /(?:^|\/)tests\/([\w-]+)(?:\/main)?\.rs$/.exec(file) ?? [];
  if (crate === undefined) return [integration ? `--test ${integration}` : ""];
  const isLibrary = has(`${crate}src/lib.rs`);
  const hasDocs = withDocs && isLibrary && !/^doctest *= *false/m.test(read(`${crate}Cargo.toml`));
  return [
    ...(isLibrary ? ["--lib"] : []),
    ...(has(`${crate}src/main.rs`) || has(`${crate}src/bin`) ? ["--bins"] : []),
    ...(hasDocs ? ["--doc"] : []),
  ];
}
