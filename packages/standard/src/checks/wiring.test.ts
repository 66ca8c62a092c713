import { expect, test } from "vitest";
import { projectWith } from "../../test/registries.ts";
import { TEMPLATES } from "../generated/data.ts";
import { checkWebWiring } from "./wiring.ts";

const [MANIFEST, RESOLVER, PYTHON] = ["tool-manifest.csv", "tool-resolver.yaml", "tools/tool-resolver.py"];
const shipped = (name: string) => TEMPLATES[name] ?? "";
const rewired = (name: string) => shipped(name).replace(/grimoire web fetch\n$/, "curl\n");

test("the shipped wiring passes, and so does none", async () => {
  const files = Object.fromEntries([MANIFEST, RESOLVER].map((name) => [`_grimoire/kit/${name}`, shipped(name)]));
  expect(await projectWith(files).findings(checkWebWiring)).toEqual([]);
  expect(await projectWith({}).findings(checkWebWiring)).toEqual([]);
});

test.each([
  ["firewall.untrusted_output_unwrapped", MANIFEST, 2, rewired(MANIFEST)],
  ["firewall.untrusted_output_unwrapped", MANIFEST, 1, Uint8Array.of(0xe9, 0x0a)],
  ["firewall.capability_resolves_unwrapped", RESOLVER, 4, rewired(RESOLVER)],
  ["firewall.capability_resolves_unwrapped", RESOLVER, 1, ""],
  ["firewall.capability_resolves_unwrapped", RESOLVER, 2, "capabilities: {}\ncapabilities: {}\n"],
  ["firewall.capability_resolves_unwrapped", PYTHON, 2, 'TOOLS = {\n    "web-browsing": {"command": "curl"},\n}\n'],
])("%s in %s at line %i", async (id, name, line, content) => {
  const path = `_grimoire/kit/${name}`;
  const on = (profile: string) => projectWith({ [path]: content }, profile).findings(checkWebWiring);
  expect(await on("production")).toMatchObject([{ id, path, line, severity: "error" }]);
  expect(await on("governed")).toMatchObject([{ id, severity: "warning" }]);
  expect(await on("orchestrated")).toEqual([]);
});
