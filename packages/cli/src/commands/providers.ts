import { coolDownProvider, providersStatus } from "@grimoire/evaluate";
import { exitCodeOf } from "../exit-code.ts";
import { renderCooldown, renderProviders } from "../render/providers.ts";
import { type Cli, example, rootedCommand } from "./options.ts";

export function addProviderCommands({ program, terminal }: Cli): void {
  const providers = program.command("providers").description("The declared LLM providers");

  rootedCommand(providers, "status", "Show each provider, its cooldown, and the next choice for each tier")
    .addHelpText("after", example("grimoire providers status"))
    .action(async ({ projectRoot }) => {
      const status = await providersStatus({ root: projectRoot });
      terminal.show(status, renderProviders, exitCodeOf(status.ok));
    });

  rootedCommand(providers, "cooldown", "Record a failure, which rests the provider for 5 to 60 minutes")
    .argument("<id>", "the provider")
    .option("--reason <reason>", "rate_limit (default) or timeout")
    .addHelpText("after", example("grimoire providers cooldown anthropic --reason rate_limit"))
    .action(async (provider, { projectRoot, reason }) =>
      terminal.show(await coolDownProvider({ root: projectRoot, provider, reason }), renderCooldown),
    );
}
