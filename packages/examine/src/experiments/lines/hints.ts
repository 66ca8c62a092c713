// Tells from a stack, or from the name of a thread, which file of tests reached a mark.
import { posix } from "node:path";
import { lookOf } from "../../change/side.ts";
import { lazy, once } from "../once.ts";
import type { Subject } from "../subject.ts";
import { SOME_TEST } from "./evidence.ts";

export function filesByHint({ change, tests, today }: Subject): (hint: string) => Promise<string> {
  const known = lazy(() => {
    const reported = [...tests.values()].flatMap(({ id }) => id.file ?? []);
    const files = new Set([...reported, ...change.after.paths.filter((path) => lookOf(path) === "test")]);
    return { files: [...files], byTitle: new Map([...tests.values()].map(({ id }) => [id.titles.at(-1), id])) };
  });
  return once(async (hint) => {
    if (hint === "") return SOME_TEST;
    const { files, byTitle } = known();
    const titled = byTitle.get(hint);
    if (titled) return (await today.locate(titled)).path ?? SOME_TEST;
    const named =
      files.find((path) => hint.includes(`/${path}`)) ??
      files.find((path) => hint.includes(`(${posix.basename(path)}`));
    return named ?? SOME_TEST;
  });
}
