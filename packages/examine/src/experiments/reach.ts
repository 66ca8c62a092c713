// Which of the base's tests a change of the test side can affect. Pure.
import { posix } from "node:path";
import { isRunnerSettings } from "../change/side.ts";
import type { Sided } from "../change/sides.ts";
import { languageOf } from "../languages/all.ts";

export type Reaching = Pick<Sided, "path" | "status" | "side" | "definesSuite">;

export interface Reach {
  files: string[];
  /** Something changed that may serve any test. */
  whole: boolean;
}

/** The file of tests that a snapshot belongs to. Any other file is its own. */
export const ownerOf = (path: string): string => path.replace(/(?:__snapshots__\/)?([^/]+)\.snap(?:shot)?$/, "$1");

const sharesProgram = (a: string, b: string): boolean =>
  posix.dirname(a) === posix.dirname(b) &&
  [a, b].every((path) => languageOf(path)?.testsShareFolder && languageOf(path)?.testFiles.test(path));

/** Whether a file can act on tests that do not import it. */
const actsUnasked = ({ path, side, definesSuite }: Reaching): boolean =>
  definesSuite || (side === "support" && (isRunnerSettings(path) || path.includes("__mocks__/")));

/** `inUse` are the files that the runners take tests from now. */
export function reachOf(changed: readonly Reaching[], inUse: ReadonlySet<string>): Reach {
  const added = new Set(changed.flatMap(({ path, status }) => (status === "added" ? path : [])));
  const byFolder = new Map([...inUse].flatMap((path) => (added.has(path) ? [] : [[posix.dirname(path), path]])));
  const files = new Set<string>();
  let whole = false;
  for (const file of changed) {
    const { path, status, side } = file;
    const neighbour = byFolder.get(posix.dirname(path));
    whole ||= actsUnasked(file);
    if (status !== "added" && inUse.has(ownerOf(path))) files.add(ownerOf(path));
    else if (neighbour && sharesProgram(path, neighbour)) files.add(status === "added" ? neighbour : path);
    else if (status !== "added") {
      // Only the test command knows whether a file that has no test now was part of the suite.
      whole = true;
      if (side === "test" || side === "both") files.add(path);
    }
  }
  return { files: [...files], whole };
}
