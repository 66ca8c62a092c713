import type { Command } from "@commander-js/extra-typings";
import type { Cli } from "./options.ts";

export function addRuntimeCommands(_cli: Cli, _groups: Record<"context" | "hooks", Command>): void {}
