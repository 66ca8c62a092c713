import type { Cli } from "./options.ts";

export function addMcpCommands(_cli: Cli): void {}
