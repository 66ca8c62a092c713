import { GrimoireError, repositoryTop } from "@grimoire/base";
import { sandboxKind } from "@grimoire/examine/internal";
import type { Project } from "@grimoire/standard/internal/project";
import { type Check, failed, passed } from "./check.ts";

/** Which kind of sandbox old code would run in. A copy is no fault: most machines can have nothing else. */
export async function checkSandbox({ root, env }: Project): Promise<Check[]> {
  const top = repositoryTop(root);
  if (!top) return [];
  try {
    const choice = await sandboxKind({ top, env });
    const detail =
      choice.kind === "overlay"
        ? "Old code runs in an overlay, and its writes are thrown away."
        : `Old code runs in a copy, since ${choice.cause}. An overlay also guards absolute paths and services. ${choice.remedy}`;
    return [passed("sandbox", detail)];
  } catch (error) {
    if (error instanceof GrimoireError) return [failed("sandbox", error.message, error.remedy)];
    throw error;
  }
}
