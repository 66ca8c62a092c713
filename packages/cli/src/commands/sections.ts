import type { Command } from "@commander-js/extra-typings";
import { verifySection } from "@grimoire/standard";
import { exitCodeOf } from "../exit-code.ts";
import { renderVerdict } from "../render/findings.ts";
import { type Cli, taskCommand } from "./options.ts";

const SECTIONS = {
  board: "The task board",
  memory: "The memory policy and its Memory OS contract",
  context: "The context contract, and a task's context",
  rules: "The rule packs",
  hooks: "The hook registry",
} as const;

/** `standard <section> verify`. Returns the groups, which take further commands. */
export function addSectionCommands({ standard, terminal }: Cli): Record<"context" | "hooks", Command> {
  const add = (section: keyof typeof SECTIONS) => {
    const group = standard.command(section).description(SECTIONS[section]);
    taskCommand(group, "verify", `Give the findings of verify on this file alone`).action(async (root, flags) => {
      const report = await verifySection({ root, ...flags, section });
      terminal.show(
        report,
        (shown, paint) => renderVerdict(shown, `${section} verify, ${shown.profile}`, paint),
        exitCodeOf(report.ok),
      );
    });
    return group;
  };
  for (const section of ["board", "memory", "rules"] as const) add(section);
  return { context: add("context"), hooks: add("hooks") };
}
