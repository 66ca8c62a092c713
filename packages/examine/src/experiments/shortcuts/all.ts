import type { Shortcut } from "../../examination.ts";
import { guardDeleted } from "./guard-deleted.ts";
import { hidesDependency } from "./hides-dependency.ts";
import { onlyTestsUse } from "./only-tests-use.ts";
import { readsTests } from "./reads-tests.ts";
import type { Suspect } from "./shortcut.ts";
import { specialCased } from "./special-cased.ts";

const RULES = [specialCased, readsTests, onlyTestsUse, guardDeleted, hidesDependency];

/** Those that the text of a change shows, with no run. */
export async function readShortcuts(suspect: Suspect): Promise<Shortcut[]> {
  const found: Shortcut[] = [];
  for (const rule of RULES) for await (const shortcut of rule(suspect)) found.push(shortcut);
  return found;
}
