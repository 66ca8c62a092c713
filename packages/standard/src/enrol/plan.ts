import { isFile, readText } from "@grimoire/base";
import { PATHS } from "../files/layout.ts";
import { writeText } from "../files/write.ts";
import { isUnedited, recordGeneration } from "./generation.ts";
import { aboutToWrite } from "./unsaved.ts";

export type Plan = ReturnType<typeof planFor>;

/** Writes gathered before any is made, so that bad input changes nothing and a dry run is the same code. */
export function planFor(root: string) {
  const texts = new Map<string, string>();
  const generated = new Map<string, string>();
  const kept = new Set<string>();

  return {
    written: () => [...texts.keys(), ...(generated.size > 0 ? [PATHS.generation] : [])],
    skipped: () => [...kept].filter((path) => !texts.has(path)),
    put: (path: string, text: string) => void texts.set(path, text),

    /** Creates a file that `up` may refresh for as long as nobody edits it. */
    generate(path: string, text: string, replace: boolean): void {
      if (isFile(root, path) && !replace) kept.add(path);
      else {
        texts.set(path, text);
        generated.set(path, text);
      }
    },

    /** Creates a file that nothing ever replaces. */
    create(path: string, text: string): void {
      if (isFile(root, path)) kept.add(path);
      else texts.set(path, text);
    },

    /** Changes a planned or existing file. With `refreshable`, an unedited file still counts as unedited. */
    edit(path: string, change: (text: string) => string, { refreshable = false } = {}): void {
      const before = texts.get(path) ?? readText(root, path);
      const after = before === undefined ? undefined : change(before);
      if (after === undefined || after === before) return;
      if (refreshable && (generated.has(path) || isUnedited(root, path))) generated.set(path, after);
      texts.set(path, after);
    },

    /** The caller holds the lock. */
    apply(): void {
      const noteAsOurs = aboutToWrite(root, [...texts.keys()]);
      recordGeneration(root, generated, () => {
        for (const [path, text] of texts) writeText(root, path, text);
      });
      noteAsOurs();
    },
  };
}
