import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { sandbox } from "#testing/sandbox.ts";
import { filled } from "../../test/registries.ts";
import { detectProviders, enableProviders, providerIds } from "./providers.ts";

const WITH_ANTHROPIC = filled("llm_provider_registry");
const entryOf = (text: string, id: string) => parse(text).providers.find((entry: { id: string }) => entry.id === id);

test("names and aliases become ids, in order and once each", () => {
  expect(providerIds(["Claude, ollama", "anthropic", "github,"])).toEqual(["anthropic", "local", "github-copilot"]);
  expect(() => providerIds(["skynet"])).toThrow(expect.objectContaining({ code: "unknown_provider" }));
});

test("another provider joins the chain, and the default, edits and comments stay", () => {
  const text = enableProviders(WITH_ANTHROPIC.replace("[sonnet]", "[opus] # our choice"), ["local"]);
  expect(parse(text).routing).toMatchObject({
    default_provider: "anthropic",
    default_fallback_chain: ["anthropic", "local"],
  });
  expect(entryOf(text, "local")).toMatchObject({ enabled: true, fallback_order: ["anthropic"] });
  expect(text).toContain("[opus] # our choice");
  expect(enableProviders(text, ["local", "anthropic"])).toBe(enableProviders(text, ["anthropic"]));
});

test("blank fields are filled in, and a provider that is not listed is added", () => {
  const blank =
    'providers:\n  - id: "openai"\n    enabled: false\n    default_models: []\n    data_policy:\n      forbidden_data_classes: []\n';
  const text = enableProviders(blank, ["openai", "local"]);
  expect(entryOf(text, "openai").data_policy.forbidden_data_classes).toContain("secrets");
  expect(entryOf(text, "local")).toMatchObject({ enabled: true, provider_type: "local" });
  expect(parse(text).routing).toMatchObject({ default_provider: "openai", require_data_policy_match: true });
});

test("a policy replaces our retention notes, and never the user's", () => {
  const notes = (text: string) =>
    entryOf(enableProviders(text, ["anthropic"], "local-first"), "anthropic").data_policy.retention_notes;
  expect(notes(WITH_ANTHROPIC)).toContain("Prefer a local model");
  expect(notes(WITH_ANTHROPIC.replace(/retention_notes: .*/, "retention_notes: Ask legal."))).toBe("Ask legal.");
});

test.each(["providers: {openai: true}", "providers: []\nrouting: [a]"])("%j is refused, not overwritten", (text) => {
  expect(() => enableProviders(text, ["openai"])).toThrow(expect.objectContaining({ code: "invalid_file" }));
});

test("detection sees executables and variables, starts nothing and shows no value", () => {
  const { root, exists } = sandbox({ "bin/ollama": '#!/bin/sh\n: > "$0.started"\n', "bin/codex": "not executable" });
  chmodSync(join(root, "bin/ollama"), 0o755);
  const { providers } = detectProviders({
    env: { PATH: join(root, "bin"), ANTHROPIC_API_KEY: "canary", GEMINI_API_KEY: "" },
  });
  expect(providers.filter(({ available }) => available)).toEqual([
    { id: "anthropic", available: true, signals: ["env:ANTHROPIC_API_KEY=set"] },
    { id: "local", available: true, signals: ["exe:ollama"] },
  ]);
  expect(exists("bin/ollama.started")).toBe(false);
});
