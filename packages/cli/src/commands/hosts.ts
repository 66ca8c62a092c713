import type { Cli } from "./options.ts";

export function addHostCommands(_cli: Cli): void {}
