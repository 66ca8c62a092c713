import { type Command, Option } from "@commander-js/extra-typings";
import { auditEvents, emitEvent } from "@grimoire/evaluate";
import { GrimoireError } from "@grimoire/standard";
import { exitCodeOf } from "../exit-code.ts";
import { renderEventsAudit } from "../render/events.ts";
import type { Terminal } from "../terminal.ts";
import { example, projectCommand, rootedCommand } from "./options.ts";

export function addEventCommands(parent: Command, terminal: Terminal): void {
  const events = parent.command("events").description("The runtime journal, and the messages between agents");

  projectCommand(events, "audit", "Find invalid lines, authority that no user gave, and closed tasks without events")
    .addHelpText("after", example("grimoire events audit"))
    .action(async (root, flags) => {
      const audit = await auditEvents({ root, ...flags });
      terminal.show(audit, renderEventsAudit, exitCodeOf(audit.ok));
    });

  const origin = new Option("--origin <origin>", "who wrote it; only user may approve or instruct");
  rootedCommand(events, "emit", "Add a message to the log that agents share")
    .argument("[type]", "what happened", "message")
    .addOption(origin.choices(["user", "agent", "external"] as const).makeOptionMandatory())
    .option("--payload <json>", "a JSON object, or - to read it from stdin", "{}")
    .option("--agent <name>", "the sender (default: GRIMOIRE_ACTOR, else git's user)")
    .option("--task-id <id>", "the task (default: the current one)")
    .option("--correlation-id <id>", "the message that this one answers")
    .addHelpText(
      "after",
      example(`grimoire events emit review.requested --origin agent --payload '{"file":"cart.ts"}'`),
    )
    .action(async (type, { projectRoot, payload, ...flags }) => {
      const emitted = await emitEvent({ ...flags, root: projectRoot, type, payload: await payloadFrom(payload) });
      terminal.show(emitted, ({ id, origin, path }) => `${id}, of origin ${origin}, is in ${path}.`);
    });
}

async function payloadFrom(argument: string): Promise<object> {
  const { text } = await import("node:stream/consumers");
  const json = argument === "-" ? await text(process.stdin) : argument;
  try {
    const payload: unknown = JSON.parse(json);
    if (typeof payload === "object" && payload !== null && !Array.isArray(payload)) return payload;
  } catch {
    // The parser's own message may quote a secret.
  }
  throw new GrimoireError("usage", "The payload is not a JSON object.", `Give one such as '{"note":"tests pass"}'.`);
}
