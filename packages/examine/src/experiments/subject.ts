import type { Change } from "../change/change.ts";
import { atBase, type Sided } from "../change/sides.ts";
import type { Lab } from "../lab/lab.ts";
import type { Observer, Placed } from "../lab/observe.ts";
import type { Mixture } from "../lab/trial.ts";
import type { TestResult } from "../runners/test.ts";
import type { Sources } from "./lines/sources.ts";
import type { Locator } from "./locate.ts";

/** A change with the run of its tests: all that the experiments share. */
export interface Subject extends Observer {
  change: Change;
  files: readonly Sided[];
  sources: Sources;
  /** What the tests do on the changed tree, by name. */
  tests: ReadonlyMap<string, TestResult>;
  /** The runners that were seen to start, and named no test. */
  unread: readonly string[];
  /** For the changed tree, and for the base's. */
  today: Locator;
  base: Locator;
  command: string;
  /** How long it took, and whether it may make something from the source before its tests. */
  suiteMs: number;
  prepares: boolean;
  /** How long mutants may take, where that is not the default. */
  budgetMs: number | undefined;
  /** The base's test command, where it had another. */
  baseCommand: string | undefined;
  lab: Lab;
}

export const withStatus = (tests: Iterable<TestResult>, status: TestResult["outcome"]["status"]): TestResult[] =>
  [...tests].filter(({ outcome }) => outcome.status === status);

export async function placed(locator: Locator, { name, id }: Pick<TestResult, "name" | "id">): Promise<Placed> {
  return { name, id, file: id.file ?? (await locator.locate(id)).path };
}

/** The base's own tree. */
export const baseTree = ({ change, files, baseCommand }: Subject): Mixture => ({
  label: "the base",
  edits: files.map(({ path }) => atBase(change, path)),
  varies: "source",
  command: baseCommand,
});

/** One after the other: parsing is done in this thread, and many at once would only hold their trees in memory. */
export async function inTurn<Item, Result>(items: Iterable<Item>, work: (item: Item) => Promise<Result>) {
  const results: Result[] = [];
  for (const item of items) results.push(await work(item));
  return results;
}
