import { userInfo } from "node:os";
import { GrimoireError, gitUser, isPlaceholder, maskSecrets, oneLine, type Project } from "@grimoire/standard/internal";

const MAX_LENGTH = 4000;

/** A user's words as they are recorded: on one line, with secrets masked. A remedy's `<placeholder>` is refused. */
export function requiredText({ env }: Project, given: string | undefined, what: string): string {
  const text = oneLine(given ?? "").normalize();
  if (isPlaceholder(text)) {
    throw new GrimoireError("usage", `${what} is empty, or still a placeholder.`, "Give it in your own words.");
  }
  if (text.length > MAX_LENGTH) {
    throw new GrimoireError(
      "usage",
      `${what} is longer than ${MAX_LENGTH} characters.`,
      "Shorten it, and cite a file for the rest.",
    );
  }
  return maskSecrets(text, env);
}

/** Who is acting: the one named, else `GRIMOIRE_ACTOR`, else git's user, else the system's. */
export async function actorOf(project: Project, given: string | undefined): Promise<string> {
  return oneLine(given ?? project.env.GRIMOIRE_ACTOR ?? "") || (await gitUser(project)) || systemUser();
}

function systemUser(): string {
  try {
    return userInfo().username;
  } catch {
    return "unknown";
  }
}
