import { failure } from "@grimoire/base";
import type { Finding } from "@grimoire/standard";

export const refusal = (message: string, remedy: string) => failure("dispatch_refused", message, remedy);

/** Refuses with the first error among the findings, if there is one. */
export function refuseErrors(findings: readonly Finding[], reason: string): void {
  const error = findings.find(({ severity }) => severity === "error");
  if (error) throw refusal(`${reason}: ${error.id} at ${error.path}:${error.line}. ${error.message}`, error.remedy);
}
