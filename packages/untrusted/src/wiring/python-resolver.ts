import { CAPABILITY, WRAPPED_FETCH } from "./entrypoint.ts";
import type { WiringFault } from "./fault.ts";
import { type Token, tokenizePython } from "./python-tokens.ts";

const RESOLVER = { id: "firewall.capability_resolves_unwrapped", source: "python_resolver" } as const;

/** What may stand between the capability's name and its content: a dictionary entry, or a later assignment. */
const OPENINGS = [": {", ": dict (", "] = {", "] = dict ("].map((opening) => opening.split(" "));

/** Every definition of the capability must name the wrapped fetch in a string. The script is never run. */
export function* checkPythonResolver(source: string): Iterable<WiringFault> {
  const tokens = tokenizePython(source);
  if (!Array.isArray(tokens)) {
    return yield {
      ...RESOLVER,
      reason: "unreadable",
      line: tokens.brokenAt,
      message: "The tool resolver cannot be checked: a string or a bracket on this line has no match.",
      remedy: "Mend the Python syntax, or restore the file.",
    };
  }
  for (const [index, { kind, text, line }] of tokens.entries()) {
    const definition = kind === "string" && text === CAPABILITY ? definitionAt(tokens, index + 1) : undefined;
    if (definition && !definition.some((token) => token.text.includes(WRAPPED_FETCH))) {
      yield {
        ...RESOLVER,
        reason: "unwrapped",
        line,
        message: `The ${CAPABILITY} capability does not resolve to ${WRAPPED_FETCH}.`,
        remedy: `Make "${WRAPPED_FETCH}" the tool of this capability; a comment does not count.`,
      };
    }
  }
}

function definitionAt(tokens: Token[], index: number): Token[] | undefined {
  const opening = OPENINGS.find((parts) => parts.every((part, offset) => tokens[index + offset]?.text === part));
  if (!opening) return undefined;
  const start = index + opening.length;
  const outside = tokens[start - 1]?.depth ?? 0;
  let end = start;
  while ((tokens[end]?.depth ?? 0) > outside) end++;
  return tokens.slice(start, end);
}
