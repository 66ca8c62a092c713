import { shellWord } from "@grimoire/base";
import type { Finding } from "@grimoire/standard";

/** A reason must be given for the very change that was judged. */
export const withBase = (findings: readonly Finding[], ref: string | undefined): Finding[] =>
  findings.map((finding) => ({
    ...finding,
    remedy: ref
      ? finding.remedy.replace(/(?<=grimoire excuse .*)(?= --reason )/, () => ` --base ${shellWord(ref)}`)
      : finding.remedy,
  }));
