import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { redirect, reply, serve } from "../../test/server.ts";
import { fetchUntrusted, wrapHtml } from "../index.ts";

const HIDE = ".a { display: none }";
const link = (href, more = "") => `<link rel=stylesheet href="${href}" ${more}>`;
const pageWith = (head) => `<!doctype html>${head}<p>seen<p class=a>secret<p class=d-none>assumed`;
const css = (text, headers = {}) => reply(text, "text/css", headers);

/** A site whose page has this head, and whose other paths have these handlers. */
const siteOf = (head, files = {}) =>
  serve((request, response) => (files[request.url] ?? reply(pageWith(head), "text/html"))(request, response));

const READ = { body: "seen\n\nassumed", exit_code: 0, style_sheets: { unread: 0 } };
const UNREAD = { body: "seen\n\nsecret", exit_code: 0, style_sheets: { read: 0, unread: 1 } };

test.each([
  ["linked", link("a.css"), { "/a.css": css(HIDE) }],
  ["imported by the page", "<style>@import 'a.css';</style>", { "/a.css": css(HIDE) }],
  ["under a <base>", `<base href=/x/>${link("a.css")}`, { "/x/a.css": css(HIDE) }],
  ["compressed", link("a.css"), { "/a.css": css(gzipSync(HIDE), { "content-encoding": "gzip" }) }],
  ["switched on when loaded", link("a.css", `media=print onload="this.media='all'"`), { "/a.css": css(HIDE) }],
  ["in a data: address", link(`data:text/css;base64,${btoa(HIDE)}`), {}],
  [
    "imported from where a redirect leads",
    link("a.css"),
    { "/a.css": redirect("/x/b.css"), "/x/b.css": css("@import url(c.css);"), "/x/c.css": css(HIDE) },
  ],
  [
    "in a circle of imports",
    link("a.css"),
    { "/a.css": css("@import 'b.css';"), "/b.css": css(`@import 'a.css'; ${HIDE}`) },
  ],
])("a sheet is applied that is %s", async (_, head, files) => {
  expect(await (await siteOf(head, files)).fetch()).toMatchObject(READ);
});

test("white text goes unless a sheet gives it a ground", async () => {
  const head = `${link("a.css")}<p style=color:#fff>white<div class=dark><p style=color:#fff>on dark</div>`;
  const { body } = await (await siteOf(head, { "/a.css": css(".dark { background: #222 }") })).fetch();
  expect(body).toMatch(/^on dark/);
});

describe("a sheet that cannot be read leaves the page, the common hiding classes and a note", () => {
  const endless = (_, response) => {
    response.writeHead(200, { "content-type": "text/css" }).on("drain", () => response.write(" ".repeat(2 ** 20)));
    response.write(" ".repeat(2 ** 20));
  };
  test.each([
    ["missing", reply(HIDE, "text/css", {}, 404)],
    ["of another type", reply(HIDE, "text/plain")],
    ["silent", () => {}],
    ["endless", endless],
    ["a compressed bomb", css(gzipSync(HIDE + " ".repeat(50 * 2 ** 20)), { "content-encoding": "gzip" })],
    ["badly compressed", css(HIDE, { "content-encoding": "gzip" })],
    ["redirected in a circle", redirect("/a.css")],
    ["redirected to a file", redirect("file:///a.css")],
    ["of too many statements", css(HIDE + "a{}".repeat(300_000))],
    ["of too many selectors", css(HIDE + `${"b,".repeat(1000)}b{top:0}`.repeat(150))],
    ["nested without end", css(HIDE + "a{".repeat(100_000))],
  ])("if it is %s", async (_, handler) => {
    const page = await (await siteOf(link("a.css"), { "/a.css": handler })).fetch({ timeoutMs: 9000 });
    expect(page).toMatchObject(UNREAD);
    expect(page.render()).toContain("Style sheets not read: 1 of 1.");
  });

  test("if it takes too long to apply", async () => {
    const head = `${link("a.css")}<b></b>${"<div>".repeat(60)}`;
    const site = await siteOf(head, { "/a.css": css(`${HIDE} b ${"div ".repeat(20)} { top: 0 }`) });
    expect(await site.fetch({ timeoutMs: 6000 })).toMatchObject(UNREAD);
  });

  test("if its address is refused, directly or after a redirect", async () => {
    const other = await serve(css(HIDE));
    const sites = [await siteOf(link(other.url)), await siteOf(link("a.css"), { "/a.css": redirect(other.url) })];
    for (const site of sites) expect(await site.fetch()).toMatchObject(UNREAD);
    expect(other.requests).toEqual([]);
  });

  test("if the HTML was given, since nothing is then fetched", async () => {
    const site = await serve(css(HIDE));
    expect(await wrapHtml(pageWith(link(site.url)), { source: site.url })).toMatchObject(UNREAD);
    expect(site.requests).toEqual([]);
  });
});

test("a sheet that never comes does not hold back the others", async () => {
  const site = await siteOf(link("slow.css") + link("a.css"), { "/slow.css": () => {}, "/a.css": css(HIDE) });
  expect(await site.fetch({ timeoutMs: 6000 })).toMatchObject({ body: "seen", style_sheets: { read: 1, unread: 1 } });
});

test.each([
  ["their number", "", 40],
  ["their bytes", " ".repeat(2 ** 20 - 100), 3],
])("a chain of imports ends at the budget for %s", async (_, padding, read) => {
  const site = await serve((request, response) => {
    const handler =
      request.url === "/" ? reply(pageWith(link("1")), "text/html") : css(`@import "${request.url}1";${padding}`);
    handler(request, response);
  });
  expect((await site.fetch()).style_sheets).toEqual({ read, unread: 1 });
});

test("a sheet that a desktop would not apply is not asked for", async () => {
  const site = await siteOf(link("a.css", "media=print") + link("b.css", "disabled"));
  expect([(await site.fetch()).style_sheets, site.requests.length]).toEqual([{ read: 0, unread: 0 }, 1]);
});

test("only the page's own origin gets its credentials", async () => {
  const other = await serve(css(""));
  const site = await siteOf(link("a.css") + link(`${other.url}b.css`), { "/a.css": redirect(other.url) });
  const options = { allowHosts: [site.host, other.host], headers: { "x-key": "hunter" }, env: {} };
  await fetchUntrusted(`http://test-user:hunter@${site.host}/?token=hunter`, options);
  expect(site.requests[1].headers).toMatchObject({ "x-key": "hunter", authorization: expect.any(String) });
  expect(other.requests).toHaveLength(2);
  expect(JSON.stringify(other.requests)).not.toMatch(/hunter|authorization|referer/);
});

test("a signal stops the wait for a sheet", async () => {
  const controller = new AbortController();
  const site = await siteOf(link("a.css"), { "/a.css": () => controller.abort("stop") });
  await expect(site.fetch({ signal: controller.signal })).rejects.toBe("stop");
});

describe("the cache", () => {
  test.each([
    ["keeps a sheet", {}, {}, 1],
    ["obeys no-store", { "cache-control": "no-store" }, {}, 2],
    ["obeys max-age", { "cache-control": "max-age=0" }, {}, 2],
    ["keeps credentials apart", {}, { headers: { authorization: "other" } }, 2],
  ])("%s", async (_, headers, options, times) => {
    const site = await siteOf(link("a.css"), { "/a.css": css(HIDE, headers) });
    await site.fetch();
    expect(await site.fetch(options)).toMatchObject(READ);
    expect(site.requests.filter(({ url }) => url === "/a.css")).toHaveLength(times);
  });

  test("gives nothing that the guard would refuse", async () => {
    const other = await serve(css(HIDE));
    const site = await siteOf(link(other.url));
    expect(await site.fetch({ allowHosts: [site.host, other.host] })).toMatchObject(READ);
    expect(await site.fetch()).toMatchObject(UNREAD);
  });
});
