// Where each runner's JUnit XML keeps a test's file and titles.
import { resolve } from "node:path";
import { attempt, readText } from "@grimoire/base";
import type { Runner } from "./runner.ts";

type ReadCase = NonNullable<Runner["readCase"]>;

/** Its suites are the file, then each `describe`. It reports an expected failure as a pass, so the file must tell. */
export const bunCase: ReadCase = (
  { suites: [file = "", ...groups], attributes: { name = "", line }, outcome },
  cwd,
) => {
  const path = resolve(cwd, file);
  const source = outcome === "passed" ? attempt(() => readText(cwd, file)) : undefined;
  const isExpectedToFail =
    typeof source === "string" && /\.failing\b/.test(source.split("\n", Number(line)).at(-1) ?? "");
  return { file: path, titles: [...groups, name], outcome: isExpectedToFail ? "skipped" : outcome };
};

export const denoCase: ReadCase = ({ suites: [file = ""], attributes: { name = "" } }, cwd) => ({
  file: resolve(cwd, file),
  titles: [name],
});

export const nextestCase: ReadCase = ({ attributes: { classname = "", name = "" } }) => ({ titles: [classname, name] });

export const ctestCase: ReadCase = ({ attributes: { name = "" } }) => ({ titles: [name] });
