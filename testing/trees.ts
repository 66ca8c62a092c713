import { withSandbox } from "../packages/examine/src/sandbox/open.ts";
import type { Content, Place } from "../packages/examine/src/sandbox/sandbox.ts";
import { useKind } from "./kinds.ts";
import { type Files, sandbox } from "./sandbox.ts";

type Laid = Record<string, string | Content | undefined>;

export const layout = (files: Laid = {}, network: "own" | "machine" = "own") => ({
  network,
  files: new Map<string, Content | undefined>(
    Object.entries(files).map(([path, it]) => [
      path,
      typeof it === "string" ? { bytes: Buffer.from(it), mode: "file" } : it,
    ]),
  ),
});

/** A repository, and ways to run shell commands in one kind of sandbox of it. */
export function sandboxed(kind: string, files: Files = {}) {
  const project = sandbox(files, { git: true });
  useKind(project, kind);
  const given = { top: project.root, env: project.env };
  const open = <T>(work: Parameters<typeof withSandbox<T>>[1], signal?: AbortSignal) =>
    withSandbox({ ...given, signal }, (box) => {
      if (box.kind !== kind) throw new Error(`This machine gives no ${kind}.`);
      return work(box);
    });
  const start = (place: Place, command: string, more = {}) =>
    place.run({ root: given.top, env: given.env, command, timeoutMs: 150_000, ...more });
  /** What a command prints. It must succeed. */
  async function say(place: Place, command: string) {
    const { exitCode, outputTail } = await start(place, command);
    if (exitCode !== 0) throw new Error(`${command} ended with ${exitCode}: ${outputTail}`);
    return outputTail.trim();
  }
  const trial = (command: string, laid?: Laid, network?: "own" | "machine") =>
    open((box) => box.withTree(layout(laid, network), (place) => say(place, command)));
  return { ...project, given, open, start, say, trial };
}
