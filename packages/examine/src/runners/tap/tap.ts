import { isOneOf } from "@grimoire/base";
import { byEachPath, runsProgram } from "../arguments.ts";
import { ON_NODE } from "../javascript.ts";
import type { Runner } from "../runner.ts";
import { readTapOutput } from "./output.ts";

const DECLARING = /\.(?:bats|t)$|(?:^|[/._-])(?:tests?|specs?)(?:[/._-].*)?\.[cm]?[jt]s$/;

/** Whatever prints TAP: tape, node-tap, Bats, Perl. */
export const tap: Runner = {
  ...ON_NODE,
  name: "tap",
  isStartedBy: ({ program }) => isOneOf("tap tape bats", program),
  testFiles: /\.bats$|(?:^|\/)t\/[^/]+\.t$/,
  settings: /(?:^|\/)\.taprc$/,
  // A script that prints TAP is its own test file.
  select: (launch, selection) => (runsProgram(launch, /[\\/]tape$/) ? byEachPath()(launch, selection) : [launch.argv]),
  readOutput: readTapOutput,
  declaration: ({ file }) => (file === undefined ? { files: DECLARING } : {}),
};
