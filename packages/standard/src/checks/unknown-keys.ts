import { type Fault, fault } from "../findings/finding.ts";
import type { Artifact } from "../project/artifact.ts";

const bare = (key: string): string => key.toLowerCase().replace(/[^a-z\d]/g, "");

/** The keys at the top of a file that nothing reads. In a file that other tools share, only those that look like a slip. */
export function unknownKeys({ data, at }: Artifact<object>, known: readonly string[], which: "any" | "slips"): Fault[] {
  return Object.keys(data ?? {}).flatMap((key) => {
    if (known.includes(key) || key.startsWith("x-")) return [];
    const meant = known.find((one) => bare(one) === bare(key));
    const likely = meant ?? known.find((one) => isOneSlipApart(bare(one), bare(key)));
    if (!likely && which === "slips") return [];
    const advice = likely ? `Did you mean ${likely}?` : "Remove it, or start it with x- if it is a note.";
    return { ...fault("manifest.key_unknown", at(key), { key, advice }), ...(meant && { severity: "error" as const }) };
  });
}

/** A letter is added, left out or replaced, or two have changed places. */
function isOneSlipApart(a: string, b: string): boolean {
  const shortened = (word: string) => [word, ...[...word].map((_, at) => word.slice(0, at) + word.slice(at + 1))];
  return shortened(a).some((word) => shortened(b).includes(word));
}
