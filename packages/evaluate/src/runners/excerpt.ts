import { scrubber } from "@grimoire/base";
import type { Project } from "@grimoire/standard/internal/project";

const EXCERPT_BYTES = 2048;

/** A record may be shared, so what a command printed must say nothing of this machine. */
export function portableIn({ root, env }: Project): (text: string) => string {
  const scrub = scrubber({ root, env, home: "" });
  return (text) => scrub(text.replaceAll(`file://${root}/`, "").replaceAll(`${root}/`, ""));
}

/** The end of the output, where tools put their failures and their summary. */
export const excerptOf = (text: string): string =>
  Buffer.from(text)
    .subarray(-EXCERPT_BYTES)
    .toString()
    .replace(/^\uFFFD+/, "");
