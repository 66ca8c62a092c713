// What the gaps in the changed lines mean, in words that an agent can act on. Pure.
import { someOf } from "@grimoire/base";
import type { Gap } from "@grimoire/examine";
import { SPENT } from "@grimoire/examine/internal";
import { type Fault, fault } from "@grimoire/standard/internal/findings";

/** The remedies of lines that could not be judged. No test would mend those. */
export const UNJUDGED = {
  late: "Give it more time with --budget <seconds>, or tests.budget_s in project-context.yaml. It goes on where it stopped.",
  other: "A reviewer should read those lines.",
};

export function faultOfGap(gap: Gap): Fault {
  const { kind, path, line, code, others, within, fault: change, test, cause = "" } = gap;
  const lines = others.length > 0 ? `${others.length > 1 ? "lines" : "line"} ${someOf(others.map(String))}` : "";
  const subjects = [`${path}: ${code}`];
  const what = `No test fails if \`${code}\` ${change}.`;
  const where = test ? `${test}, which runs it` : "a test that runs it";
  const unjudged = `${code ? `Line ${line}` : "This file"}${lines && `, like ${lines},`} was not judged: ${cause}.`;
  switch (kind) {
    case "not_run": {
      const statements = `\`${code}\`${within ? ` in \`${within}\`` : ""}${lines && `, nor ${lines}`}`;
      return { ...fault("change.not_run", gap, { statements }), subjects };
    }
    case "unnoticed":
      return { ...fault("change.unchecked", gap, { what, where }), subjects };
    case "survivor":
      return fault("change.mutant_survived", gap, { what, where });
    case "unjudged": {
      const remedy = cause === SPENT ? UNJUDGED.late : UNJUDGED.other;
      return { ...fault("change.unchecked", gap, { what: unjudged, where }), subjects, remedy };
    }
    case "unmutated":
      return fault("change.not_mutated", gap, { what: unjudged });
  }
}
