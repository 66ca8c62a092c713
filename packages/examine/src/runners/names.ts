// A test's name depends on the test alone: not on the environment, the terminal or the order in which tests end.
import { createHash } from "node:crypto";
import { stripVTControlCharacters } from "node:util";
import { type Holder, maskName } from "@grimoire/base";
import { runnerOf } from "./all.ts";
import type { TestId, TestResult } from "./test.ts";

const [LONGEST, HEAD, TAIL] = [400, 240, 140];

/** Makes a runner's name fit to record. A name that it has made stays as it is. */
export const fitName = (raw: string, holder?: Holder): string => shortened(maskName(printable(raw), holder));

/** Gives each test of a run the name that it is recorded under. */
export function named(tests: readonly Omit<TestResult, "name">[], holder?: Holder): TestResult[] {
  return numbered(withProjects(tests.map((test) => ({ ...test, name: fitName(joined(test.id), holder) }))));
}

const joined = ({ runner, file, titles }: TestId): string =>
  [...(file === undefined ? [] : [file]), ...titles].join(runnerOf(runner)?.separator ?? " > ");

const printable = (name: string): string => stripVTControlCharacters(name).replace(/\p{Cc}+/gu, " ");

function shortened(name: string): string {
  if (name.length <= LONGEST) return name;
  const digest = createHash("sha256").update(name).digest("hex").slice(0, 8);
  // A copy, since a slice would keep the whole name in memory.
  return Buffer.from(`${name.slice(0, HEAD)}...${digest}...${name.slice(-TAIL)}`).toString();
}

/** A test that several of a runner's projects run is one test in each. */
function withProjects(tests: readonly TestResult[]): TestResult[] {
  const firstProject = new Map<string, string | undefined>();
  const shared = new Set<string>();
  for (const { name, id } of tests) {
    if (!firstProject.has(name)) firstProject.set(name, id.project);
    else if (firstProject.get(name) !== id.project) shared.add(name);
  }
  return tests.map((test) =>
    test.id.project && shared.has(test.name) ? { ...test, name: `${test.name} [project: ${test.id.project}]` } : test,
  );
}

/** Namesakes are numbered, so that a passing one cannot hide a failing one, nor the loss of one go unseen. */
function numbered(tests: readonly TestResult[]): TestResult[] {
  const lastNumber = new Map<string, number>();
  return tests.map((test) => {
    let { name } = test;
    for (let number = (lastNumber.get(test.name) ?? 1) + 1; lastNumber.has(name); number++) {
      name = `${test.name} (${number})`;
      lastNumber.set(test.name, number);
    }
    lastNumber.set(name, 1);
    return { ...test, name };
  });
}
