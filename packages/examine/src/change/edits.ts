import { pathFrom } from "@grimoire/base";
import type { Content, Layout } from "../sandbox/sandbox.ts";
import type { Change } from "./change.ts";

/** One difference from the changed tree. Paths are from the project's root. */
export type Edit =
  /** Offsets are in the file's own text, with its line endings. */
  | { path: string; start: number; end: number; text: string }
  /** Another whole file, or none. */
  | { path: string; content: Content | undefined };

/** How the changed tree with these edits differs from the working tree. `hidden` are paths from the top. */
export function layoutOf(change: Change, edits: readonly Edit[], hidden: readonly string[] = []): Layout["files"] {
  return new Map([...hidden.map((path) => [path, undefined] as const), ...change.ground, ...editedBy(change, edits)]);
}

/** The edited files alone, by path from the top. */
export function editedBy({ top, root, after }: Change, edits: readonly Edit[]): Layout["files"] {
  return new Map([...applyEdits(edits, after.content)].map(([path, content]) => [pathFrom(top, root, path), content]));
}

/** What the edited files become. `contentOf` gives a file as the changed tree has it. */
function applyEdits(
  edits: readonly Edit[],
  contentOf: (path: string) => Content | undefined,
): Map<string, Content | undefined> {
  const files = new Map<string, Content | undefined>();
  const splices = new Map<string, Extract<Edit, { text: string }>[]>();
  for (const edit of edits) {
    if ("content" in edit) files.set(edit.path, edit.content);
    else if (!splices.get(edit.path)?.push(edit)) splices.set(edit.path, [edit]);
  }
  for (const [path, own] of splices) {
    const { bytes = "", mode = "file" } = contentOf(path) ?? {};
    files.set(path, { bytes: Buffer.from(spliced(bytes.toString(), own)), mode });
  }
  return files;
}

export function spliced(text: string, splices: readonly { start: number; end: number; text: string }[]): string {
  const parts: string[] = [];
  let at = 0;
  for (const { start, end, text: inserted } of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    parts.push(text.slice(at, start), inserted);
    at = end;
  }
  return parts.join("") + text.slice(at);
}
