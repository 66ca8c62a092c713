import type { Cli } from "./options.ts";

export function addDispatchCommands(_cli: Cli): void {}
