import { userInfo } from "node:os";
import { failure, gitSetting, maskSecrets, oneLine } from "@grimoire/base";
import { isPlaceholder } from "../files/markdown.ts";
import type { Project } from "../project/project.ts";

const MAX_LENGTH = 4000;

/** A user's words as they are recorded: on one line, with secrets masked. */
export const requiredText = (project: Project, given: string | undefined, what: string): string =>
  maskSecrets(requiredLine(given, what), project);

/** A remedy's `<placeholder>` is refused. */
export function requiredLine(given: string | undefined, what: string): string {
  const text = oneLine(given ?? "").normalize();
  if (isPlaceholder(text)) {
    throw failure("usage", `${what} is empty, or still a placeholder.`, "Give it in your own words.");
  }
  if (text.length > MAX_LENGTH) {
    throw failure(
      "usage",
      `${what} is longer than ${MAX_LENGTH} characters.`,
      "Shorten it, and cite a file for the rest.",
    );
  }
  return text;
}

/** Who is acting: the one named, else `GRIMOIRE_ACTOR`, else git's user, else the system's. */
export function actorOf(project: Project, given: string | undefined): string {
  return oneLine(given ?? project.env.GRIMOIRE_ACTOR ?? "") || gitUser(project) || systemUser();
}

function systemUser(): string {
  try {
    return userInfo().username;
  } catch {
    return "unknown";
  }
}

/** Git's user, or the empty text. */
export const gitUser = ({ root, env }: Pick<Project, "root" | "env">): string =>
  oneLine(gitSetting(root, "user.name", env) || env.GIT_AUTHOR_NAME || "");
