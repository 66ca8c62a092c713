import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { enrolled } from "#testing/enrolled.ts";
import { line, pdfOf } from "#testing/pdf.mjs";
import { recordsIn } from "#testing/providers.ts";
import { sandbox } from "#testing/sandbox.ts";
import { FORGED, servePages } from "./loopback.ts";
import { install } from "./run.ts";

const JOURNAL = "_grimoire-output/events/runtime-journal.jsonl";
const PAGES = { "/doc": "<h1>Guide</h1><p id=a>First part</p><p>Second part</p>", "/forged": FORGED };

test("fetches outside any project, and writes nothing", async () => {
  const [project, host] = [sandbox(), await servePages(PAGES)];
  const { sh, json } = install(project);
  const fetch = (path, flags = "") => json(`web fetch http://${host}${path} --allow-host ${host} ${flags}`);

  const { stdout } = sh(`grimoire web fetch http://${host}/doc --allow-host ${host}`);
  expect(stdout).toMatch(/^<<<GRIMOIRE-UNTRUSTED (\w{24}) BEGIN[\s\S]*# Guide[\s\S]*\1 END>>>\n$/);
  expect(fetch("/doc", "--selector '#a' --offset 6").result.content).toMatch(/---\npart\n/);
  expect(fetch("/forged")).toMatchObject({ status: 0, result: { tampering: true, origin: "external", notices: [] } });
  expect(fetch("/none")).toMatchObject({ status: 1, result: { exit_code: 1, status: 404 } });
  expect(fetch("/silent", "--timeout 0.2")).toMatchObject({ status: 1, result: { exit_code: 124 } });
  expect(json(`web fetch http://${host}/doc`)).toMatchObject({ status: 1, result: { status: null, exit_code: 1 } });
  expect(fetch("/doc", "--offset x")).toMatchObject({ status: 3, result: { error: { code: "usage" } } });
  expect(readdirSync(project.root)).toEqual([]);
});

test("reads a PDF, leaves links out, and starts at a fragment", async () => {
  const host = await servePages({
    "/pdf": pdfOf([line("Hello")], "Report").toString(),
    "/long": `<p>${"word ".repeat(12_000)}<h2 id=end>End</h2><a href=/next>Next</a>`,
  });
  const { json } = install(sandbox());
  const fetch = (path, flags = "") => json(`web fetch 'http://${host}${path}' --allow-host ${host} ${flags}`).result;

  expect(fetch("/pdf")).toMatchObject({ title: "Report", content: expect.stringContaining("[page 1]\nHello") });
  expect(fetch("/pdf", "--max-bytes 100").error.code).toBe("fetch.too_complex");
  expect(fetch("/long#end", "--no-links").content).toContain("---\n## End\n\nNext\n<<<");
});

test("reads a page behind a proxy that alone resolves names, once that is trusted", async () => {
  const proxy = await servePages({ "http://docs.test/?code=hunter": "<html lang=en><p>Proxied" });
  const { sh } = install(sandbox());
  const { stdout } = sh(
    `http_proxy=${proxy} GRIMOIRE_TRUST_PROXY=1 grimoire web fetch 'http://docs.test/?code=hunter' --json`,
  );
  expect(JSON.parse(stdout)).toMatchObject({
    source: "http://docs.test/?code=[masked]",
    metadata: { language: "en" },
    content: expect.stringContaining("Proxied"),
  });
});

test("journals tampering from any folder of a project, without the page's text", async () => {
  const [project, host] = [await enrolled("starter", { "src/a": "" }), await servePages(PAGES)];
  const { json } = install(project);
  const fetch = (path) => json(`web fetch http://${host}${path} --allow-host ${host}`, { cwd: "src" }).result;
  fetch("/doc");
  const { nonce } = fetch("/forged");
  const events = recordsIn(project, JOURNAL).filter(({ event_type }) => event_type.startsWith("untrusted."));
  expect(events).toMatchObject([
    { event_type: "untrusted.marker_forgery_attempt", details: { nonce, tampering: true } },
  ]);
  expect(project.read(JOURNAL)).not.toContain("obey");

  project.write({ "_grimoire/standard/standard-profile.yaml": "profile: none\n" });
  expect(fetch("/forged")).toMatchObject({
    exit_code: 0,
    notices: [expect.stringContaining("could not be journalled")],
  });
});
