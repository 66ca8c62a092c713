import { fieldsOf, parseJson } from "@grimoire/base";
import { PATHS } from "@grimoire/standard/internal/files";
import type { Project } from "@grimoire/standard/internal/project";
import { textNow } from "../../change/files.ts";
import type { Check } from "./check.ts";
import { warned } from "./check.ts";

/** Whether publishing the project would publish our files, for the packagers that take whatever git tracks. */
export function* checkPackaging(project: Project): Iterable<Check> {
  const textOf = (path: string) => textNow(project, path);
  const exposed = (command: string, remedy: string) =>
    warned("packaging", `${command} would publish Grimoire's files.`, remedy);
  const list = `["/_grimoire*", "/${PATHS.projectContext}", "/.claude"]`;

  const { name, files, private: isPrivate } = fieldsOf(parseJson(textOf("package.json")));
  const npmRules = textOf(".npmignore") || textOf(".gitignore");
  if (name && !files && !isPrivate && !npmRules.includes("_grimoire*")) yield exposed("npm pack", "grimoire up");

  const crate = /^\[package\].*?(?=^\[|(?![\s\S]))/ms.exec(textOf("Cargo.toml"))?.[0];
  if (crate && !/^(?:include\b|publish *= *false)|_grimoire/m.test(crate)) {
    yield exposed("cargo package", `Under [package] in Cargo.toml, add: exclude = ${list}`);
  }
  const python = textOf("pyproject.toml");
  if (python.includes("hatchling.build") && !/targets\.sdist\]|_grimoire/.test(python)) {
    yield exposed("hatch build", `Under [tool.hatch.build.targets.sdist] in pyproject.toml, add: exclude = ${list}`);
  }
}
