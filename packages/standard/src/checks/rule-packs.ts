import { type Fault, fault, type Locator } from "../findings/finding.ts";
import type { RulePacks } from "../generated/artifacts.ts";
import { conditionProblem } from "../rules/condition.ts";
import { FACTS } from "../rules/facts.ts";
import { duplicates, entriesOf } from "./fields.ts";

export function* checkRulePacks(packs: RulePacks, at: Locator): Iterable<Fault> {
  const rules = [...entriesOf(packs.rules, at, "rules", ({ id }) => id)];
  if (rules.length === 0) yield fault("rules.none", at("rules"));
  yield* duplicates(rules);

  for (const {
    entry: { condition, phase },
    here,
    id,
  } of rules) {
    const reason = condition && conditionProblem(condition, phase);
    if (!reason) continue;
    const known = Object.entries(FACTS).filter(([, { phases }]) => !phase || phases.some((one) => one === phase));
    const facts = known.map(([name]) => name).join(", ");
    yield fault("rules.condition_unevaluable", here("condition"), { id, reason, facts });
  }
}
