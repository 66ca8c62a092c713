// Judges each changed statement: whether a test runs it, and whether one fails when it is made wrong.
import { posix } from "node:path";
import type { Findings, Gap } from "../../examination.ts";
import { withoutExtension } from "../../languages/language.ts";
import { type Subject, withStatus } from "../subject.ts";
import { budgetOf } from "./budget.ts";
import { Evidence } from "./evidence.ts";
import { gapsOf, linesOf } from "./gaps.ts";
import { BROKEN, type Hunt, runHunt, startingWith } from "./hunt.ts";
import { basisOf, type Memory, recall } from "./memory.ts";
import { planFor } from "./plan.ts";

export interface LineOptions {
  /** What the last examination of this checkout left. */
  memory?: Memory | undefined;
  /** False gives each mutant a fresh process, as for a runner that cannot replay. */
  isWarm?: boolean | undefined;
}

export interface JudgedLines {
  evidence: Evidence;
  memory: Memory;
  /** Whether the change only rearranges code, or edits statements that are all checked. */
  isAllChecked: boolean;
  /** `isProven`: some test fails without the change. */
  findings(isProven: boolean): Pick<Findings, "lines" | "gaps">;
}

/** `graded` are the names of the tests that are to be graded. `lateness` is the cause to give past the time limit. */
export async function judgeLines(subject: Subject, graded: readonly string[], options: LineOptions, lateness: string) {
  const { change, files, sources, lab } = subject;
  const { chosen, unread, carried, hasOther } = sources;
  const tests = withStatus(subject.tests.values(), "passed");
  const basis = basisOf(files, [change.base, subject.command]);
  const testFiles = [...new Set(tests.flatMap(({ id }) => id.file ?? []))];
  const recalled = recall(chosen.length > 0 ? options.memory : undefined, basis, testFiles, change.after.read);

  const stems = chosen.map(({ path }) => withoutExtension(posix.basename(path)));
  const isNamedAfter = (path: string) => stems.some((stem) => posix.basename(path).includes(stem));
  const edited = files.flatMap(({ path, oldTests }) => (oldTests ? path : []));
  const likely = [...recalled.first, ...edited, ...(edited.length > 0 ? [] : testFiles.filter(isNamedAfter))];
  const budget = budgetOf(subject.suiteMs, subject.budgetMs);

  async function huntWith(evidence: Evidence): Promise<string | undefined> {
    const isSettled = evidence.open().every((mark) => evidence.of(mark).isExhausted);
    if (tests.length === 0 || chosen.length === 0 || (isSettled && recalled.holds && recalled.first.length === 0))
      return;
    const own = await subject.today.within(new Set(likely), tests);
    const hunt: Hunt = {
      ...{ subject, evidence, budget, tests, label: "the changed lines", edits: [], isExclusive: false },
      ...startingWith(own),
      graded: graded.flatMap((name) => subject.tests.get(name) ?? []),
      isWarm: options.isWarm ?? true,
    };
    const { doubt } = (await lab.inOwnTime(async () => ({ doubt: await runHunt(hunt) }))) ?? { doubt: lateness };
    return doubt;
  }

  let evidence = new Evidence(await planFor(change, chosen), recalled.traces);
  let doubt = await huntWith(evidence);
  if (doubt === BROKEN) {
    evidence = new Evidence(await planFor(change, chosen, { cautious: true }));
    doubt = await huntWith(evidence);
  }
  for (const trace of evidence.open().map((mark) => evidence.of(mark))) {
    if (doubt && !trace.isExhausted) trace.doubt ??= doubt;
    trace.isExhausted = trace.doubt === undefined;
  }

  const lines = linesOf(evidence);
  const isChecked = lines.every(({ status }) => status === "checked") && lines.length + carried > 0;
  return {
    evidence,
    memory: { ...basis, traces: [...evidence.traces].map(([mark, { doubt, ...trace }]) => ({ mark, ...trace })) },
    isAllChecked: isChecked && unread.length === 0 && !hasOther,
    findings: (isProven) => ({ lines, gaps: [...gapsOf(evidence, { isProven }), ...unread.map(unreadGap)] }),
  } satisfies JudgedLines;
}

const unreadGap = (path: string): Gap => ({
  kind: "unmutated",
  path,
  line: 1,
  code: "",
  others: [],
  cause: "there are no mutants for its language",
});
