import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { listErrors } from "@grimoire/base";
import { expect, test } from "vitest";
import { markdownTable } from "../files/markdown.ts";
import { explainCheck, listChecks } from "./explain.ts";

const WORKSPACE = fileURLToPath(new URL("../../../..", import.meta.url));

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
  const errors = listErrors().map(({ code, refusal, explanation }) => [
    `\`${code}\``,
    refusal ? "yes" : "",
    explanation,
  ]);
  const page = [
    "# Checks",
    "<!-- Written from the catalogue by `npx vitest run findings/catalogue --update`. -->",
    "Only an error fails a command. The strict profiles are those of level N4 and above. `grimoire explain <id>` prints one entry.",
    ...sections,
    `## Schemas\n\nAlways errors. ${explainCheck("manifest.schema").explanation}\n\n${schemas.join(", ")}`,
    "## Errors",
    "A command that ends without a report gives one of these codes. A refusal exits with 1, any other with 3.",
    markdownTable(["Code", "Refusal", "Meaning"], errors),
  ];
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot(join(WORKSPACE, "docs/checks.md"));
});
