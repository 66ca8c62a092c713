import { isRecord } from "@grimoire/base";
import { FACTS, type FactDefinition, type FactName, isFactName } from "./facts.ts";

/** Also what stops a condition that holds itself through a YAML alias. */
const MAX_DEPTH = 16;

const BOUNDS = new Map<string, (fact: number, bound: number) => boolean>([
  ["lt", (fact, bound) => fact < bound],
  ["lte", (fact, bound) => fact <= bound],
  ["gt", (fact, bound) => fact > bound],
  ["gte", (fact, bound) => fact >= bound],
]);

export type Clause =
  | { kind: "all" | "any"; clauses: Clause[] }
  | { kind: "not"; clause: Clause }
  | { kind: "fact"; fact: FactName; matches(value: unknown): boolean };

class BadCondition extends Error {}

/** A condition as written in rule-packs.yaml, or why it means nothing. */
export function parseCondition(condition: unknown): Clause | { kind: "invalid"; reason: string } {
  try {
    return parse(condition, 0);
  } catch (error) {
    if (error instanceof BadCondition) return { kind: "invalid", reason: error.message };
    throw error;
  }
}

function parse(condition: unknown, depth: number): Clause {
  if (depth > MAX_DEPTH) throw new BadCondition(`it is nested more than ${MAX_DEPTH} deep`);
  const entries = isRecord(condition) ? Object.entries(condition) : [];
  if (entries.length === 0) throw new BadCondition("a condition must be a map that names at least one fact");

  const clauses = entries.map(([key, value]): Clause => {
    if (key === "not") return { kind: "not", clause: parse(value, depth + 1) };
    if (key === "any") {
      if (!Array.isArray(value) || value.length === 0) throw new BadCondition("any takes a list of conditions");
      return { kind: "any", clauses: value.map((one) => parse(one, depth + 1)) };
    }
    if (!isFactName(key)) throw new BadCondition(`${key} is not a fact that Grimoire computes`);
    return { kind: "fact", fact: key, matches: isRecord(value) ? within(key, value) : oneOf(key, [value].flat()) };
  });
  return { kind: "all", clauses };
}

function within(fact: FactName, bounds: Record<string, unknown>): (value: unknown) => boolean {
  if (FACTS[fact].type !== "number") throw new BadCondition(`${fact} is not a number, so it takes no bound`);
  const problem = `${fact} takes the bounds ${[...BOUNDS.keys()].join(", ")}, each with a number`;
  const tests = Object.entries(bounds).map(([name, bound]) => {
    const compare = BOUNDS.get(name);
    if (!compare || typeof bound !== "number" || Number.isNaN(bound)) throw new BadCondition(problem);
    return (value: number) => compare(value, bound);
  });
  if (tests.length === 0) throw new BadCondition(problem);
  return (value) => typeof value === "number" && tests.every((test) => test(value));
}

/** A fact that is a list matches when any of its items does. */
function oneOf(fact: FactName, wanted: unknown[]): (value: unknown) => boolean {
  const { type, values }: FactDefinition = FACTS[fact];
  const plain = (value: unknown) => (typeof value === "string" ? value.toLowerCase() : value);
  const fits = (value: unknown) => {
    if (values) return values.some((known) => known === plain(value));
    return type === "boolean" || type === "number" ? typeof value === type : typeof value === "string";
  };
  if (wanted.length === 0 || !wanted.every(fits)) {
    const expected = { boolean: "true or false", number: "a number", text: "text", list: "text" }[type];
    throw new BadCondition(`${fact} takes ${values ? `one of ${values.join(", ")}` : expected}`);
  }
  const accepted = new Set(wanted.map(plain));
  return (value) => [value].flat().some((one) => accepted.has(plain(one)));
}
