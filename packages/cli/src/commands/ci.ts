import { Argument } from "@commander-js/extra-typings";
import { writePipeline } from "@grimoire/evaluate";
import { renderPipeline } from "../render/pipeline.ts";
import { ANY_ROOT, type Cli, example } from "./options.ts";

export function addCiCommand({ program, terminal }: Cli): void {
  program
    .command("ci")
    .description("Write the CI pipeline for this project: its toolchain, its install step and the gate")
    .addArgument(new Argument("<service>", "where it runs").choices(["github", "gitlab"] as const))
    .argument("[root]", ANY_ROOT)
    .option("--action <owner/repo@ref>", "required: your copy of Grimoire's repository, best at a commit")
    .option("--dry-run", "print the pipeline, and write nothing")
    .addHelpText("after", example("grimoire ci github --action your-org/grimoire@main"))
    .action(async (service, root, flags) => {
      const report = await writePipeline({ service, root, action: "", ...flags });
      if (report.dry_run && !terminal.json) terminal.write(report.text);
      else terminal.show(report, renderPipeline);
    });
}
