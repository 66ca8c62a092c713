import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { enrolled } from "#testing/enrolled.ts";
import { DOCS, library, REGISTRY, STANDARD, TOKEN } from "../../../test/library.ts";
import { addTask, buildContext, checkGate, indexKnowledge } from "../../index.ts";
import { hashOf } from "../../knowledge/hash.ts";

const CONTRACT = `${STANDARD}/context-contract.yaml`;
const otters = (count, folder = "docs") =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`${folder}/${index}.md`, `Otters swim in ${folder} river ${index}.`]),
  );
const reasonsOf = ({ excluded_sources }) => excluded_sources.map(({ reason }) => reason).join("\n");

test.each([false, true])(
  "on our own manual, a task about fingerprints gets the page on them and no secret (indexed: %s)",
  async (indexed) => {
    const project = await enrolled("governed", { "docs/.env": `KEY=${TOKEN}\n` });
    cpSync(fileURLToPath(new URL("../../../../../docs", import.meta.url)), join(project.root, "docs"), {
      recursive: true,
    });
    project.edit(
      "docs/how-it-works.md",
      /^#+ .*fresh run.*\n/im,
      `$&\nTo refresh a stale fingerprint, use ${TOKEN}.\n`,
    );
    if (indexed) await indexKnowledge(project.options);
    const task = {
      id: "T-1",
      title: "The fingerprint goes stale after a commit",
      acceptance: ["committing keeps a run fresh"],
    };
    await addTask({ ...project.options, ...task, start: true });

    const { data, path } = await buildContext({ ...project.options, taskId: "T-1" });
    const page = data.selected_sources.find((source) => source.path === "docs/how-it-works.md");
    expect(page).toMatchObject({
      hash: hashOf(project.read("docs/how-it-works.md")),
      trust: "medium",
      source_of_truth: false,
    });
    expect(page.reason).toContain("fingerprint");
    expect(project.read(path)).toContain("To refresh a stale fingerprint, use [masked].");
    expect(project.read(path)).not.toContain(TOKEN);
    expect(data.redactions.applied.secret).toBe(1);
  },
);

test("the scaffold of a starter project, which has no registry, quotes its documents", async () => {
  const project = await enrolled("starter", { "README.md": "# Shop\n\nA discount lowers the total.\n" });
  await addTask({ ...project.options, id: "T-1", title: "Discounts", acceptance: ["totals are right"], start: true });
  expect(project.read("_grimoire-output/context/T-1/context-bundle.yaml")).toContain("A discount lowers the total.");
  expect(project.exists("_grimoire-output/.runs/knowledge")).toBe(false);
});

test("masks secrets, personal data and this machine's folders, and keeps the numbers of lines", async () => {
  const project = library({}, [{ ...DOCS, access: { forbidden_data_classes: ["Trade secrets"] } }]);
  project.env.DEPLOY_TOKEN = "plain-looking-words";
  const key = [
    "-----BEGIN",
    "PRIVATE KEY-----\n",
    `${"MIIEvQIBADANBg\n".repeat(200)}-----END`,
    "PRIVATE KEY-----",
  ].join(" ");
  const kept = "order 4111 1111 1111 1112, git@example.test:shop, 2030-01-15, v1.2.3";
  const hidden = [
    "test-user@example.test",
    "+33 1 23 45 67 89",
    "4111 1111 1111 1111",
    "GB82 WEST 1234 5698 7654 32",
    "078-05-1120",
    "plain-looking-words",
  ];
  project.write({
    "docs/a.md": `# Keys\n${key}\n# Otters\n${hidden.join(", ")}\n${kept}\n${project.root}/src and ${project.home}/bin, [masked]\n`,
  });

  const bundle = await project.bundle("otters");
  expect(bundle.documents[0].passages).toMatchObject([
    { line: 204, text: `# Otters\n${hidden.map(() => "[masked]").join(", ")}\n${kept}\n./src and ~/bin, [masked]` },
  ]);
  expect(bundle.redactions).toMatchObject({ not_detected: ["trade-secrets"] });
  expect(bundle.redactions.applied).toEqual({ secret: 1, email: 1, phone: 1, card: 1, iban: 1, social_security: 1 });
  expect((await project.bundle("keys")).file).not.toContain("MIIE");
});

test("masks and counts the passwords of a document's command lines", async () => {
  const bundle = await library({ "docs/a.md": "Otters: DB_PASS=hunter2 mysql -uroot -phunter2" }).bundle("otters");
  expect(bundle.documents[0].passages[0].text).toBe("Otters: DB_PASS=[masked] mysql -uroot -p[masked]");
  expect(bundle.redactions.applied).toEqual({ secret: 2 });
});

test("a contract cannot let secrets through", async () => {
  const contract = "redaction: {required: false, forbidden_data_classes: []}\n";
  const project = library({ [CONTRACT]: contract, "docs/a.md": `Otters: ${TOKEN} test-user@example.test` });
  expect((await project.bundle("otters")).documents[0].passages[0].text).toBe(
    "Otters: [masked] test-user@example.test",
  );
});

test.each([
  ["max_context_items", 3, 2],
  ["max_passage_chars", 100, 3],
  ["max_knowledge_sources", 1, 6],
  ["max_knowledge_sources", 0, 0],
])("%s: %i leaves %i documents, and says so", async (key, limit, count) => {
  const files = { ...otters(6), ...otters(6, "note"), [CONTRACT]: `budget: {${key}: ${limit}}\n` };
  const bundle = await library(files, [DOCS, { ...DOCS, id: "note", locator: "note" }]).bundle("otters");
  expect(bundle.documents).toHaveLength(count);
  expect(reasonsOf(bundle)).toContain(`past ${key} (${limit})`);
  for (const { used, limit } of Object.values(bundle.token_or_context_budget)) expect(used).toBeLessThanOrEqual(limit);
});

const MANUAL = {
  "docs/discounts.md": "# Discounts\n\nThey come off before the tax.",
  "docs/money.md": "# Money\n\nA refund goes back to the original card.",
  "docs/style.md": "# Style\n\nAdd a test for each fix. A file is written once. Keep it short. Be kind. Export little.",
  "docs/limits.md": "# Limits\n\nA page holds fifty orders.",
};
test.each([
  ["Fix the rounding of discounts", "a discount is rounded down", ["docs/discounts.md"]],
  ["Partial refunds", "a partial refund goes to the card", ["docs/money.md"]],
  ["Pagination is off by one", "a page holds fifty orders", ["docs/limits.md"]],
  ["Export invoices as CSV", "a file is written for each invoice", []],
  ["Add a fix for the login", "the tests pass", []],
  ["Rate limit the comment form", "the sixth post is refused", []],
])("a passage gets in only if it bears on the task: %s", async (title, criterion, paths) => {
  const { documents } = await library(MANUAL).bundle(title, { acceptance: [criterion] });
  expect(documents.map(({ path }) => path)).toEqual(paths);
});

test("later sources give way to earlier ones", async () => {
  const contract = "source_priority: [knowledge_sources, task_board, gossip]\nbudget: {max_context_items: 2}\n";
  const bundle = await library({ ...otters(3), [CONTRACT]: contract }).bundle("otters");
  expect(bundle.selected_sources.map(({ source }) => source)).toEqual(["docs", "docs"]);
  expect(bundle.excluded_sources.map(({ source }) => source)).toEqual(["docs", "task_board", "gossip"]);
});

test("without an index the effort is bounded, names come first, and the rest is owned up to", async () => {
  const project = library({ ...otters(320), "docs/zoo/walrus.md": "A walrus.", "docs/zoo/z.md": "Another walrus." });
  const before = await project.bundle("walrus");
  expect(before.documents.map(({ path }) => path)).toEqual(["docs/zoo/walrus.md"]);
  expect(reasonsOf(before)).toContain("22 of its documents are not indexed and were not read");
  await project.index();
  expect((await project.bundle("walrus")).documents).toHaveLength(2);
});

test("a source that is kept to some roles goes to those alone, and a repeated passage is quoted once", async () => {
  const project = library({ "docs/a.md": "Otters.", "docs/b.md": "Otters." }, [
    { ...DOCS, access: { allowed_agents: ["reviewer"] } },
  ]);
  expect(reasonsOf(await project.bundle("otters"))).toContain("kept to the roles reviewer");
  expect((await project.bundle("otters", { roles: ["reviewer"] })).documents).toHaveLength(1);
});

test("names the policies that it cannot read, and is built all the same", async () => {
  const project = await enrolled("governed", otters(1));
  project.write({ [CONTRACT]: "budget: [\n", [REGISTRY]: "", [`${STANDARD}/llm-provider-registry.yaml`]: "TODO\n" });
  project.remove(`${STANDARD}/memory-policy.yaml`);
  const { data } = await buildContext(project.options);
  expect(data.problems.map((problem) => /([\w-]+)\.yaml/.exec(problem)[1])).toEqual([
    "context-contract",
    "knowledge-source-registry",
    "memory-policy",
    "llm-provider-registry",
  ]);
  expect([data.knowledge_nodes, data.memory_os.contract_declared]).toEqual([[], false]);
});

test("gives the route, the memory that the role and provider may have, and the evidence ahead", async () => {
  const project = await enrolled("governed", {}, { providers: ["anthropic"] });
  await addTask({
    ...project.options,
    id: "T-1",
    title: "Otters",
    acceptance: ["they swim"],
    roles: ["implementer"],
    start: true,
  });
  const { data } = await buildContext({ ...project.options, taskId: "T-1" });
  expect(data.provider_constraints.matched_provider).toBe("anthropic");
  expect(data.memory_inclusions.map(({ type }) => type)).toEqual(["session", "task", "project"]);
  expect(data.memory_exclusions).toContainEqual({
    type: "workspace",
    reason: "It may not go to anthropic, a hosted provider.",
  });
  expect(data.memory_os).toMatchObject({ contract_declared: true, target: { hot_memory: "redis" } });
  expect(Object.keys(data.evidence_expected)).toEqual(["review", "accepted", "released"]);
  expect(data.evidence_expected.review).toEqual(["evidence_pack", "decision_trace"]);
  expect(data.fingerprints.contract).toBe(hashOf(project.read(CONTRACT)));
  const { checks } = await checkGate({ ...project.options, taskId: "T-1", targetState: "review" });
  expect(checks.filter(({ id }) => id.endsWith(".schema"))).toEqual([]);
});
