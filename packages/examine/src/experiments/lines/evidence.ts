// What is known so far of each mark of a plan, and what is still open. Pure.
import type { Mode } from "../../lab/modes.ts";
import type { Mutant } from "../../languages/mutants.ts";
import type { Plan, Target } from "./plan.ts";

/** Stands for a test whose file is not known. */
export const SOME_TEST = "";

/** Tests go by their files. */
export interface Trace {
  reachedBy: string[];
  killedBy?: string;
  /** Every test has had its say on it. */
  isExhausted?: boolean;
  /** Why one could not. */
  doubt?: string;
}

export class Evidence {
  /** The marks that each test was seen to kill, by its name. */
  readonly #kills = new Map<string, number[]>();
  /** One in which tests passed on the instrumented tree. */
  mode: Mode | undefined;
  /** The statements whose mutants must stay off. */
  readonly withheld = new Set<Target>();
  /** The names of tests that were seen to take a result from a changed function. */
  readonly callers = new Set<string>();

  constructor(
    readonly plan: Plan,
    readonly traces = new Map<number, Trace>(),
  ) {}

  of(mark: number): Trace {
    const trace = this.traces.get(mark) ?? { reachedBy: [] };
    this.traces.set(mark, trace);
    return trace;
  }

  reach(mark: number, file: string): void {
    const { reachedBy } = this.of(mark);
    if (!reachedBy.includes(file)) reachedBy.push(file);
  }

  kill(mark: number, file: string, names: readonly string[]): void {
    this.of(mark).killedBy ??= file;
    for (const name of names) this.#kills.set(name, [...this.killsOf(name), mark]);
  }

  killsOf = (name: string): readonly number[] => this.#kills.get(name) ?? [];

  /** The tests that killed a mutant or, where their names are not known, their file. */
  killersOf(mark: number): string[] {
    const names = [...this.#kills].flatMap(([name, marks]) => (name !== SOME_TEST && marks.includes(mark) ? name : []));
    return names.length > 0 ? names : [this.of(mark).killedBy ?? SOME_TEST].filter(Boolean);
  }

  /** Whether a test was seen to notice a wrong result. */
  isNoticing = (name: string): boolean =>
    this.plan.mutants.some(({ mark, kind }) => kind === "nudge" && this.killsOf(name).includes(mark));

  isReached = (mark: number): boolean => this.of(mark).reachedBy.length > 0;
  isKilled = (mark: number): boolean => this.of(mark).killedBy !== undefined;

  /** A mutant of a value is reached only if it fits that value, and a nudge that fits says more than a blank. */
  counts({ mark, kind }: Mutant, { mutants }: Target): boolean {
    if (this.plan.isNarrowed) return true;
    const isNudged = mutants.some((other) => other.kind === "nudge" && this.isReached(other.mark));
    if (kind === "blank" && isNudged) return false;
    return this.isReached(mark) || !["nudge", "blank", "value"].includes(kind);
  }

  /** Those that may be switched on and have not been killed, in the order in which to try them. */
  alive(): Plan["mutants"] {
    return this.plan.mutants.filter(({ mark, target }) => !this.isKilled(mark) && !this.withheld.has(target));
  }

  /** The marks on which more tests could change the result. */
  open(): number[] {
    const unreached = this.plan.targets.filter(({ probe, isOptional }) => !isOptional && !this.isReached(probe));
    const alive = this.alive().filter((one) => this.isReached(one.target.probe) && this.counts(one, one.target));
    return [...unreached.map(({ probe }) => probe), ...alive.map(({ mark }) => mark)];
  }
}
