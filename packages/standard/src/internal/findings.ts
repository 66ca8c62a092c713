export type { CheckId } from "../findings/catalogue.ts";
export { distinct, type Fault, fault, type Locator, type Place, tally, verdictOf } from "../findings/finding.ts";
export { judgeCondition } from "../rules/condition.ts";
export { type FactName, type Facts, PHASES, type Phase } from "../rules/facts.ts";
