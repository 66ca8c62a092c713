import { createHash } from "node:crypto";
import { readdirSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { DOCS, library, REGISTRY, registryOf, STORE, TOKEN } from "../../test/library.ts";

const MANIFEST = "_grimoire-output/knowledge/bootstrap/index-manifest.yaml";
const PAGES = {
  "docs/otters.md": "# Otters\n\nOtters hold hands while sleeping.\n\n## Diet\n\nThey eat urchins and crabs.\n",
  "docs/crabs.md": "# Crabs\n\nCrabs walk sideways. A crab moults.\n",
  "docs/notes/tides.txt": "The moon makes the tides.\n",
};
const shardsOf = ({ root }) => readdirSync(join(root, STORE, "shards"));

describe("index", () => {
  test("reads only what changed, and rebuilds only its shard", async () => {
    const project = library(PAGES);
    const steps = [];
    const first = await project.index({ onProgress: (step) => steps.push(step) });
    expect(first.changes).toEqual({ added: 3, changed: 0, removed: 0, unchanged: 0 });
    expect(steps).toContainEqual({ source: "docs", done: 3, total: 3 });
    expect(steps.at(-1)).toEqual({ done: 3, total: 3 });

    const inodes = () =>
      shardsOf(project).map((name) => `${name} ${statSync(join(project.root, STORE, "shards", name)).ino}`);
    const before = inodes();
    expect((await project.index()).data.sources[0].digest).toBe(first.data.sources[0].digest);
    expect(inodes()).toEqual(before);

    project.write({ "docs/crabs.md": "# Crabs\n\nThey pinch.\n" });
    project.remove("docs/notes/tides.txt");
    expect((await project.index()).changes).toEqual({ added: 0, changed: 1, removed: 1, unchanged: 1 });
    expect(
      inodes()
        .map((shard) => before.includes(shard))
        .sort(),
    ).toEqual([false, true]);
  });

  test("sees an edit that keeps the size and the modification time", async () => {
    const project = library({ "docs/a.md": "walrus\n" });
    const setBack = () => utimesSync(join(project.root, "docs/a.md"), 1000, 1000);
    setBack();
    await project.index();
    project.write({ "docs/a.md": "badger\n" });
    setBack();
    expect(await project.found("badger")).toEqual(["docs/a.md"]);
    expect((await project.index()).changes.changed).toBe(1);
  });

  test.each([true, false])("never reads secrets, ignored files, memory or links (git: %s)", async (git) => {
    const hidden = [
      "docs/drafts/plan.md",
      "docs/.env",
      "docs/secrets.yaml",
      "docs/prod-credentials.json",
      "docs/secrets/db.md",
      "docs/api_keys.txt",
      ".claude/settings.local.json",
      "node_modules/x/README.md",
      "_grimoire/_memory/lessons.md",
      "_grimoire-output/note.md",
      "../home/private/diary.md",
    ];
    const files = Object.fromEntries([...hidden, "docs/design-tokens.md"].map((path) => [path, "walrus\n"]));
    const project = library({ ...files, ".gitignore": "drafts/\n" }, [{ ...DOCS, locator: "." }], { git });
    if (git) project.git("add", "--force", "docs/drafts/plan.md");
    symlinkSync(join(project.home, "private/diary.md"), join(project.root, "docs/diary.md"));
    symlinkSync(join(project.home, "private"), join(project.root, "docs/private"));
    symlinkSync(".env", join(project.root, "docs/env.md"));

    expect(await project.found("walrus")).toEqual(["docs/design-tokens.md"]);
    const [source] = (await project.index()).data.sources;
    expect(source.documents).toBe(1);
    expect(source.skipped).toContainEqual({ path: "docs/diary.md", reason: "Links are not followed." });
    expect(source.skipped).toContainEqual({ path: "docs/secrets.yaml", reason: "It is named like a file of secrets." });
  });

  test("does not follow a link that replaced a tracked folder", async () => {
    const project = library({ "docs/guide/a.md": "ours\n", "../home/private/a.md": "walrus\n" });
    project.commit();
    project.remove("docs/guide");
    symlinkSync(join(project.home, "private"), join(project.root, "docs/guide"));
    expect(await project.found("walrus")).toEqual([]);
  });

  test("keeps a secret out of the index", async () => {
    const project = library({ "docs/a.md": `Deploy with ${TOKEN}\n` });
    await project.index();
    const stored = project.read(`${STORE}/shards/${shardsOf(project)[0]}`);
    expect(stored).toContain("deploi");
    expect(stored).not.toContain(TOKEN.slice(4, 20).toLowerCase());
  });

  test("names the files that it cannot read, and reads UTF-16", async () => {
    const project = library({
      "docs/binary.txt": "a\0b",
      "docs/huge.md": "a ".repeat(1_100_000),
      "docs/latin.md": Buffer.from("caf\xe9", "latin1"),
      "docs/wide.md": Buffer.from("\ufeffwalrus\r\n", "utf16le"),
    });
    const [{ skipped }] = (await project.index()).data.sources;
    expect(skipped.map(({ path }) => path).sort()).toEqual(["docs/binary.txt", "docs/huge.md", "docs/latin.md"]);
    expect(await project.found("walrus")).toEqual(["docs/wide.md"]);
  });

  test.each([
    [{ locator: "docs/otters.md" }, "indexed", 1, undefined],
    [{ type: "git_repository", locator: "." }, "indexed", 3, undefined],
    [{ locator: "nowhere" }, "failed", 0, "nowhere does not exist."],
    [{ locator: "../home" }, "failed", 0, "Its locator leads outside the project."],
    [{ locator: "" }, "not_indexed", 0, "It has no locator."],
    [{ type: "database" }, "not_indexed", 0, expect.stringContaining('no reader for the type "database"')],
    [{ type: "object_storage" }, "not_indexed", 0, expect.stringContaining("no reader")],
    [{ enabled: false }, "disabled", 0, "It is disabled."],
  ])("%j is %s", async (change, status, documents, reason) => {
    const { ok, data } = await library(PAGES, [{ ...DOCS, ...change }]).index();
    const [source] = data.sources;
    expect([ok, source.status, source.documents, source.reason]).toEqual([
      status !== "failed",
      status,
      documents,
      reason,
    ]);
  });

  test("stops on a registry that cannot be read, and keeps the manifest", async () => {
    const project = library(PAGES);
    await project.index();
    const before = project.read(MANIFEST);
    project.write({ [REGISTRY]: "sources: [\n" });
    await expect(project.index()).rejects.toMatchObject({ code: "invalid_file" });
    expect(project.read(MANIFEST)).toBe(before);
  });
});

describe("search", () => {
  test("gives each document's best passage, the same with or without an index", async () => {
    const project = library(PAGES, [{ ...DOCS, trust: { level: "high", source_of_truth: true } }]);
    const unindexed = await project.search("crab");
    expect(project.exists("_grimoire-output")).toBe(false);
    expect(unindexed.results.map(({ path, line }) => `${path}:${line}`)).toEqual([
      "docs/crabs.md:1",
      "docs/otters.md:5",
    ]);
    expect(unindexed.results[1]).toMatchObject({
      source: "docs",
      excerpt: "## Diet\n\nThey eat urchins and crabs.",
      hash: `sha256:${createHash("sha256").update(PAGES["docs/otters.md"]).digest("hex")}`,
      source_of_truth: true,
      untrusted: false,
    });
    await project.index();
    expect(await project.search("crab")).toEqual(unindexed);
  });

  test("answers for the files as they are now", async () => {
    const project = library(PAGES);
    await project.index();
    project.remove("docs/crabs.md");
    project.write({ "docs/hermits.md": "A hermit crab.\n", ".gitignore": "otters.md\n" });
    expect(await project.found("crab")).toEqual(["docs/hermits.md"]);
  });

  test.each([
    [
      "a shard is cut short",
      (project) =>
        project.write(
          Object.fromEntries(
            shardsOf(project).map((name) => [
              `${STORE}/shards/${name}`,
              project.read(`${STORE}/shards/${name}`).slice(0, 150),
            ]),
          ),
        ),
    ],
    ["the catalog is damaged", (project) => project.write({ [`${STORE}/catalog.json`]: '{"version":1' })],
    ["the store is deleted", (project) => project.remove(STORE)],
  ])("loses nothing when %s", async (_, damage) => {
    const project = library(PAGES);
    await project.index();
    const before = await project.search("crab tides");
    damage(project);
    expect(await project.search("crab tides")).toEqual(before);
    await project.index();
    expect(await project.search("crab tides")).toEqual(before);
  });

  test.each([
    ["sleeps", "They were sleeping."],
    ["empreinte perimee", "L'empreinte périmée."],
    ["tree", "Call fingerprintTree first."],
    ["github", "It is on GitHub."],
    ["指紋", "テストの指紋が古い"],
    ["constructor", "The constructor throws."],
  ])("%s finds %s", async (query, text) => {
    expect(
      await library({ "docs/a.md": text, "docs/b.md": "Other words." }, [DOCS], { git: false }).found(query),
    ).toEqual(["docs/a.md"]);
  });

  test("wraps a local source of low trust", async () => {
    const project = library(PAGES, [{ ...DOCS, trust: { level: "low" } }]);
    expect((await project.search("moon")).results[0].excerpt).toMatch(/^<<<GRIMOIRE-UNTRUSTED .*moon.* END>>>$/s);
  });

  test.each([
    ["the of", {}, "usage"],
    ["crab", { limit: 1.5 }, "usage"],
    ["crab", { sources: ["wiki"] }, "unknown_source"],
  ])("refuses %j with %j", async (query, more, code) => {
    await expect(library(PAGES).search(query, more)).rejects.toMatchObject({ code });
  });
});

describe("verify", () => {
  const write = (files) => (project) => project.write(files);
  const declare = (...sources) => write({ [REGISTRY]: registryOf(...sources) });
  const unlist = (key) => (project) => project.edit(MANIFEST, new RegExp(`^${key}:`, "m"), `${key}: 3\nwas:`);

  test.each([
    ["knowledge_index.missing", 1, "absent", (project) => project.remove(MANIFEST)],
    ["knowledge_index.missing", 1, "cannot be read", write({ [MANIFEST]: "- a list\n" })],
    ["knowledge_index.sources_invalid", 6, "sources", unlist("sources")],
    ["knowledge_index.normative_artifacts_invalid", 18, "normative_artifacts", unlist("normative_artifacts")],
    ["knowledge_index.patterns_invalid", 19, "patterns", unlist("patterns")],
    [
      "knowledge_index.stale",
      2,
      "docs/crabs.md, docs/new.md changed",
      write({ "docs/crabs.md": "x", "docs/new.md": "y" }),
    ],
    ["knowledge_index.stale", 2, "locator changed", declare({ ...DOCS, locator: "docs/notes" })],
    ["knowledge_index.stale", 2, "trust changed", declare({ ...DOCS, trust: { level: "high" } })],
    ["knowledge_index.stale", 3, "no reading", declare(DOCS, { ...DOCS, id: "more" })],
    ["knowledge_index.stale", 6, "no longer an enabled source", declare({ ...DOCS, enabled: false })],
    ["knowledge_index.source_failed", 2, "does not exist", (project) => project.remove("docs")],
    ["yaml.empty", 1, "empty", write({ [REGISTRY]: "" })],
  ])("%s at line %i: %s", async (id, line, words, change) => {
    const project = library(PAGES);
    await project.index();
    change(project);
    expect(await project.verify()).toMatchObject({
      ok: false,
      checks: [{ id, severity: "error", line, message: expect.stringContaining(words) }],
    });
  });

  test("passes on a fresh clone with other line endings", async () => {
    const project = library(PAGES);
    await project.index();
    project.remove(STORE);
    project.write({ "docs/crabs.md": PAGES["docs/crabs.md"].replaceAll("\n", "\r\n") });
    expect(await project.verify()).toMatchObject({ ok: true, checks: [] });
  });

  test("warns of a source that has no reader", async () => {
    const project = library(PAGES, [{ ...DOCS, type: "database" }]);
    await project.index();
    expect((await project.verify()).checks).toMatchObject([
      { id: "knowledge_index.source_not_indexed", severity: "warning", line: 2 },
    ]);
  });

  test("reads a manifest that lists its sources and nothing of their content, as the Python kit's does", async () => {
    const manifest =
      "normative_artifacts: []\npatterns: []\nsources:\n- {id: docs, type: folder, locator: docs, enabled: true, trust: {}}\n";
    const project = library({ ...PAGES, [MANIFEST]: manifest });
    expect((await project.verify()).checks.map(({ id }) => id)).toEqual(["knowledge_index.stale"]);
    project.remove(REGISTRY);
    expect((await project.verify()).checks).toEqual([]);
  });
});
