import type { DecisionExplanation, DecisionResult } from "@grimoire/standard";
import { indent, lines, type Paint, paragraphs, plural, table } from "./text.ts";

const words = (name = "unknown") => name.replaceAll("_", " ");

export function renderTrace({ data, path }: DecisionResult, paint: Paint): string {
  const rows = data.records.map(({ decision_type, result, reason }) => [words(decision_type), words(result), reason]);
  return paragraphs(table([["Decision", "Result", "Why"], ...rows], paint), `Wrote ${path}`);
}

export function renderExplanation({ data, path, outdated }: DecisionExplanation, paint: Paint): string {
  const blocks = (data.records ?? []).map((record) => {
    const now = outdated.find(({ decision_type }) => decision_type === record.decision_type);
    const details = {
      Why: record.reason,
      Rule: record.rule,
      Inputs: inputsOf(record.inputs ?? {}).join("; "),
      Policy: record.policy_refs?.join(", "),
      Fired: record.rule_refs?.join(", "),
      Now: now && paint.yellow(`${words(now.result)}. ${now.reason}`),
    };
    return lines(
      `${paint.bold(words(record.decision_type))}: ${words(record.result)}`,
      ...Object.entries(details).map(([name, text]) => !!text && indent(`${name.padEnd(8)}${text}`, 2)),
    );
  });
  const advice = `${plural(outdated.length, "decision")} would differ now: run grimoire standard decision trace.`;
  return paragraphs(
    paint.dim(`${path}, written ${data.generated_at ?? "at an unknown time"}`),
    ...blocks,
    outdated.length > 0 && advice,
  );
}

const inputsOf = (inputs: object): string[] =>
  Array.isArray(inputs)
    ? inputs.map(String)
    : Object.entries(inputs).map(([name, value]) => `${words(name)}: ${[value].flat().join(", ") || "none"}`);
