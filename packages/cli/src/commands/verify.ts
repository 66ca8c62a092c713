import { verifyProfile } from "@grimoire/standard";
import { exitCodeOf } from "../exit-code.ts";
import { renderVerdict } from "../render/findings.ts";
import { type Cli, example, taskCommand } from "./options.ts";

export function addVerifyCommands({ standard, terminal }: Cli): void {
  taskCommand(standard, "verify", "Judge all that the project declares; runs nothing and writes nothing")
    .addHelpText("after", example("grimoire standard verify"))
    .action(async (root, flags) => {
      const report = await verifyProfile({ root, ...flags });
      terminal.show(
        report,
        (shown, paint) => renderVerdict(shown, `verify, ${shown.profile}`, paint),
        exitCodeOf(report.ok),
      );
    });
}
