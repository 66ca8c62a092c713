import { maskSecrets } from "./mask.ts";
import type { Holder } from "./values.ts";

type Stream = "stdout" | "stderr";
type Listener = (chunk: string, stream: Stream) => void;

const LONGEST_LINE = 64 * 1024;

/** Hands on a command's output masked, line by line, since a chunk may end inside a secret. `end` hands on the rest. */
export function maskedOutput(holder: Holder, listener: Listener | undefined): { write: Listener; end(): void } {
  const held = { stdout: "", stderr: "" };
  function release(stream: Stream, length: number) {
    if (length > 0) listener?.(maskSecrets(held[stream].slice(0, length), holder), stream);
    held[stream] = held[stream].slice(length);
  }
  return {
    write(chunk, stream) {
      held[stream] += chunk;
      const text = held[stream];
      const lines = Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1;
      release(stream, text.length - lines > LONGEST_LINE ? text.length : lines);
    },
    end() {
      for (const stream of ["stdout", "stderr"] as const) release(stream, held[stream].length);
    },
  };
}
