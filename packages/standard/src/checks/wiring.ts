import { attempt, UnreadableFile } from "@grimoire/base";
import { checkWiring } from "@grimoire/untrusted";
import { type Fault, fault } from "../findings/finding.ts";
import type { Project } from "../project/project.ts";

const WIRING = {
  manifest: "_grimoire/kit/tool-manifest.csv",
  resolver: "_grimoire/kit/tool-resolver.yaml",
  python_resolver: "_grimoire/kit/tools/tool-resolver.py",
} as const;

/** Whether the files that tell an agent how to read a page send it through the envelope. */
export function* checkWebWiring({ profile, source }: Project): Iterable<Fault> {
  if (!profile.strict) return;
  const manifest = attempt(() => source.text(WIRING.manifest));
  const python = attempt(() => source.text(WIRING.python_resolver));
  const resolver = attempt(() => {
    const text = source.text(WIRING.resolver);
    return text === undefined ? undefined : source.parseYaml(text, WIRING.resolver);
  });

  for (const file of [manifest, python, resolver]) {
    if (!(file instanceof UnreadableFile)) continue;
    const id = file === manifest ? "firewall.untrusted_output_unwrapped" : "firewall.capability_resolves_unwrapped";
    yield { ...fault(id, file, { problem: `The wiring cannot be checked. ${file.reason}` }), remedy: file.remedy };
  }

  const readable = <T>(file: T | UnreadableFile) => (file instanceof UnreadableFile ? undefined : file);
  const parsed = readable(resolver);
  const found = checkWiring({
    manifestCsv: readable(manifest),
    resolverPy: readable(python),
    resolverData: parsed?.value,
  });
  for (const { id, source: input, line, keys, message, remedy } of found) {
    const spot = keys?.reduce((parent, key) => parent?.children?.[key] ?? parent, parsed?.spot);
    yield { ...fault(id, { path: WIRING[input], line: spot?.line ?? line }, { problem: message }), remedy };
  }
}
