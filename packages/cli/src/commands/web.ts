import type { Cli } from "./options.ts";

export function addWebCommands(_cli: Cli): void {}
