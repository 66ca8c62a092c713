import { explainCheck, listChecks } from "@grimoire/standard";
import { lines, paragraphs, table } from "../render/text.ts";
import { type Cli, example } from "./options.ts";

export function addExplainCommand({ program, terminal }: Cli): void {
  program
    .command("explain")
    .description("Say what a check means and what mends it; without an id, list them all")
    .argument("[check-id]")
    .addHelpText("after", example("grimoire explain acceptance.test_run_stale"))
    .action((id) => {
      if (id === undefined) {
        return terminal.show(listChecks(), (checks, paint) =>
          table([["CHECK", "SEVERITY"], ...checks.map((check) => [check.id, check.severity])], paint),
        );
      }
      terminal.show(explainCheck(id), (check, paint) =>
        paragraphs(
          paint.bold(check.id),
          check.explanation,
          lines(`Severity:   ${check.severity}`, `Dimension:  ${check.dimension}`, `Remedy:     ${check.remedy}`),
        ),
      );
    });
}
