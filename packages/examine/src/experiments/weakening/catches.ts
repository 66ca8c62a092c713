// Compares what some old tests catch with what today's tests do, on mutants of the code that they reach.
import type { Quote } from "../../examination.ts";
import type { TestResult } from "../../runners/test.ts";
import { budgetOf } from "../lines/budget.ts";
import { Evidence } from "../lines/evidence.ts";
import { FAULTS } from "../lines/gaps.ts";
import { type Hunt, runHunt, startingWith } from "../lines/hunt.ts";
import { type Chosen, narrowed, planFor, type Target } from "../lines/plan.ts";
import { type Subject, withStatus } from "../subject.ts";
import { sampleReachedBy } from "./reached.ts";

/** Some tests, with their files. */
export type Located = ReadonlyMap<TestResult, string>;

/** `lost`: no test catches a fault that it caught. `inherited`: none is lost, and the new or edited tests catch some. */
export type Catch = { lost: Quote & { fault: string } } | "inherited";

/** By the name of each `old` test of which that can be told. `touched` are today's new and edited tests. */
export async function compareCatches(subject: Subject, old: Located, touched: Located, names: readonly string[]) {
  const { change, files, lab, suiteMs } = subject;
  const catches = new Map<string, Catch>();
  const plan = await planFor(change, await sampleReachedBy(change.after, [...old.values()], names));
  if (plan.mutants.length === 0) return catches;

  const budget = budgetOf(suiteMs, subject.budgetMs);
  const huntBy = (tests: Located, more: Pick<Hunt, "evidence" | "label" | "isExclusive"> & Partial<Hunt>) =>
    runHunt({
      ...{ subject, budget, edits: [], graded: [], isWarm: true },
      tests: withStatus(subject.tests.values(), "passed"),
      ...startingWith(tests),
      ...more,
    });

  async function compare(): Promise<void> {
    const before = new Evidence(plan);
    await huntBy(old, {
      ...{ evidence: before, label: "what the old tests catch", isExclusive: true },
      edits: files.flatMap(({ oldTests = [] }) => oldTests),
      tests: [...old.keys()],
      graded: [...old.keys()],
    });
    const now = new Evidence(narrowed(plan, before.isKilled));
    if (now.plan.mutants.length === 0) return;
    if (touched.size > 0)
      await huntBy(touched, { evidence: now, label: "what the edited tests catch", isExclusive: true });
    const inherited = new Set(now.plan.mutants.flatMap(({ mark }) => (now.isKilled(mark) ? mark : [])));
    // The base's tests never caught a fault in a statement that the base lacks. The changed lines speak for those.
    for (const target of plan.targets) if (isAmong(target, subject.sources.chosen)) now.withheld.add(target);
    for (const { mark } of now.alive()) delete now.of(mark).doubt;
    const doubt =
      now.alive().length > 0 &&
      (await huntBy(touched, { evidence: now, label: "what the tests catch", isExclusive: false }));

    for (const { name } of old.keys()) {
      const kills = before.killsOf(name);
      const missed = now.alive().filter(({ mark }) => kills.includes(mark));
      const lost = missed.find(({ mark, target }) => !doubt && !now.of(mark).doubt && !now.of(target.probe).doubt);
      if (lost)
        catches.set(name, {
          lost: { path: lost.target.path, line: lost.target.line, code: lost.text, fault: FAULTS[lost.kind] },
        });
      else if (missed.length === 0 && kills.some((mark) => inherited.has(mark))) catches.set(name, "inherited");
    }
  }

  await lab.inOwnTime(compare);
  return catches;
}

const isAmong = ({ path, start }: Target, chosen: readonly Chosen[]): boolean =>
  chosen.some((file) => file.path === path && file.statements.some((statement) => statement.start === start));
