import { maskSecrets, withoutFolders } from "@grimoire/base";
import type { Project } from "@grimoire/standard/internal/project";

const EXCERPT_BYTES = 2048;

/** A record may be shared, so what a command printed must say nothing of this machine. */
export function portableIn(project: Project): (text: string) => string {
  const { root } = project;
  const relative = (text: string) => text.replaceAll(`file://${root}/`, "").replaceAll(`${root}/`, "");
  return (text) => withoutFolders(relative(maskSecrets(text, project)), { root, home: "" });
}

/** The end of the output, where tools put their failures and their summary. */
export const excerptOf = (text: string): string =>
  Buffer.from(text)
    .subarray(-EXCERPT_BYTES)
    .toString()
    .replace(/^\uFFFD+/, "");
