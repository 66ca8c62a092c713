import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { markdownTable } from "../files/markdown.ts";
import { explainCheck, listChecks } from "./explain.ts";

const WORKSPACE = fileURLToPath(new URL("../../../..", import.meta.url));

test("every check has a test that names it", () => {
  const tests = ["standard", "evaluate", "cli"]
    .flatMap((name) =>
      ["src", ...(name === "cli" ? ["test"] : [])].map((folder) => join(WORKSPACE, "packages", name, folder)),
    )
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => file.endsWith(".test.ts") && file !== fileURLToPath(import.meta.url))
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");
  const named = new Set(tests.match(/[a-z_\d]+(?:\.[a-z_\d]+)+/g));
  // The schema findings are fired family by family in verify.test.ts.
  expect(
    listChecks()
      .filter(({ id }) => !id.endsWith(".schema") && !named.has(id))
      .map(({ id }) => id),
  ).toEqual([]);
});

test("an unknown id is refused, with its neighbours", () => {
  expect(() => explainCheck("claims.emty")).toThrow(
    expect.objectContaining({ remedy: expect.stringContaining("claims.empty") }),
  );
});

test("docs/checks.md is the catalogue", async () => {
  const checks = listChecks().filter(({ id }) => !id.endsWith(".schema"));
  const families = [...new Set(checks.map(({ id }) => id.split(".")[0]))];
  const sections = families.map((family) => {
    const rows = checks
      .filter(({ id }) => id.startsWith(`${family}.`))
      .map(({ id, severity, explanation, remedy }) => [`\`${id}\``, severity, explanation, remedy]);
    return `## ${family}\n\n${markdownTable(["Check", "Severity", "Meaning", "Remedy"], rows)}`;
  });
  const schemas = listChecks().flatMap(({ id }) => (id.endsWith(".schema") ? [`\`${id}\``] : []));
  const page = [
    "# Checks",
    "<!-- Written from the catalogue by `npx vitest run findings/catalogue --update`. -->",
    "Only an error fails a command. The strict profiles are those of level N4 and above. `grimoire explain <id>` prints one entry.",
    ...sections,
    `## Schemas\n\nAlways errors. ${explainCheck("manifest.schema").explanation}\n\n${schemas.join(", ")}`,
  ];
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot(join(WORKSPACE, "docs/checks.md"));
});
