// Time and peak memory of the built package: `node bench/limits.mjs [part of a page's name]`.
// Each page is served on loopback and fetched by a fresh process, with the default options.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { createDeflate, gzipSync } from "node:zlib";
import { line, pdfOf } from "../../../testing/pdf.mjs";

const library = new URL("../dist/index.js", import.meta.url).href;
const MB = 1_000_000;
const MOST_MB = 400;
const DEADLINE_MS = 30_000;
const fill = (unit, size = 5 * MB) => unit.repeat(size / unit.length);
const series = (count, item) => Array.from({ length: count }, (_, index) => item(index)).join("");
// As a stream: a child's peak memory starts at its parent's.
const deflated = (chunks) => buffer(Readable.from(chunks).pipe(createDeflate()));
const pdf = (streams) => ({ type: "application/pdf", body: pdfOf(streams) });

const SECTION = `<section class="doc"><h2>Title</h2><p>${"Some plain words. ".repeat(12)}<a href="/next">Next</a></p>
<pre><code>let a = 1;</code></pre><table><tr><th>A<th>B<tr><td>1<td>2</table></section>`;
const PAGES = {
  "small page": () => fill(SECTION, 50_000),
  "5 MB of documentation": () => fill(SECTION),
  "5 MB in one word": () => fill("a"),
  "5 MB of one-letter words": () => fill("a "),
  "5 MB of escapes": () => fill("["),
  "5 MB of code lines in a list": () => `<ul><li><pre>${fill("a\n")}`,
  "5 MB of table cells": () => `<table>${fill("<tr><td class=cell>one<td class=cell>two<td class=cell>three")}`,
  "5 MB just under the element limit": () => "<p class=note>some words ".repeat(199_000),
  "5 MB of attributes": () => fill(`<p ${series(26, (index) => `${(index + 10).toString(36)} `)}>`),
  "5 MB of classes": () => `<p class="${series(700_000, (index) => `c${index} `)}">a`,
  "5 MB of empty elements": () => fill("<p>"),
  "5 MB of comments": () => fill("a<!>"),
  "5 MB of style rules": () => `<style>${fill("a{top:0}")}</style>`,
  "5 MB in one style attribute": () => `<p style="${fill("top:0;")}">a`,
  "documentation with 2 MB of style sheet": () => ({
    body: `<link rel=stylesheet href=/sheet>${fill(SECTION, 500_000)}`,
    sheet: (response) => response.end(series(40_000, (id) => `.doc p a, .c${id} { margin: 0 ${id}px; color: #123 }`)),
  }),
  "a style sheet that never comes": () => ({ body: "<link rel=stylesheet href=/sheet><p>a", sheet: () => {} }),
  "style sheets of 5 MB": () => ({
    body: `${series(100, (id) => `<link rel=stylesheet href=/sheet${id}>`)}<p>a`,
    sheet: (response) => response.end(fill("a{top:0}")),
  }),
  "5 MB of attributes on one tag": () => `<p ${series(600_000, (index) => `a${index} `)}>`,
  "5 MB inside 500 quotes": () => "<blockquote>".repeat(500) + fill("a line of text that goes on<br>"),
  "5 MB inside 250 lists": () => "<ul><li>".repeat(250) + fill("a line of text that goes on<br>"),
  "5 MB in <noscript>": () => `<noscript>${fill(SECTION)}`,
  "5 MB of hidden panels": () =>
    series(50_000, (id) => `<button aria-controls=p${id}>More</button><p id=p${id} hidden>${"text ".repeat(6)}</p>`),
  "5 MB of formulas": () => fill(`<p>${"Some words. ".repeat(12)}<math><msup><mi>x</mi><mn>2</mn></msup></math>`),
  "5 MB of posts": () =>
    fill(`<div><a class=author>Ana</a><div class=post-body>${"Some words. ".repeat(20)}</div></div>`),
  "5 MB of Markdown": () => ({
    type: "text/markdown",
    body: fill(`## Title\n\n${"Some words. ".repeat(9)}\`a\` <b>b</b><!-- c -->\n\n`),
  }),
  "PDF of 1,000 pages": () =>
    pdf(Array(1000).fill(series(50, (row) => line("Some plain words. ".repeat(3), 750 - 14 * row)))),
  "PDF of 1 GB deflated": async () => pdf([await deflated(Array(1000).fill(Buffer.alloc(MB, " ")))]),
  "10,000 deep": () => "<div>".repeat(10_000),
  "4 GB of gzip": () => ({ encoding: "gzip", body: Buffer.concat(Array(1000).fill(gzipSync(fill("a", 4 * MB)))) }),
};

const CLIENT = `
  const { fetchUntrusted } = await import(${JSON.stringify(library)});
  const start = performance.now();
  const page = await fetchUntrusted(process.argv[1], { allowHosts: ["127.0.0.1"] });
  const [ms, mb] = [performance.now() - start, process.resourceUsage().maxRSS * 1024 / ${MB}].map(Math.round);
  console.log(JSON.stringify({ result: page.error?.code ?? "read", ms, mb }));`;

async function measureFetch(page) {
  const { body = page, type = "text/html", encoding = "identity", sheet } = page;
  const headers = { "content-type": type, "content-encoding": encoding };
  const server = createServer(({ url }, response) => {
    if (url === "/") response.writeHead(200, headers).end(body);
    else sheet(response.setHeader("content-type", "text/css"));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}/`;
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", CLIENT, url], {
    env: {},
  });
  server.close();
  return JSON.parse(stdout);
}

const fetches = {};
for (const [name, build] of Object.entries(PAGES)) {
  if (name.includes(process.argv[2] ?? "")) fetches[name] = await measureFetch(await build());
}
console.table(fetches);

const { wrapUntrusted } = await import(library);
function measureWrap(text) {
  const times = Array.from({ length: 3 }, () => {
    const start = performance.now();
    wrapUntrusted(text, { source: "bench" }).render();
    return performance.now() - start;
  });
  return Math.round(Math.min(...times));
}

const TEXTS = { prose: "Some plain words. ", brackets: "<", markers: "<<<GRIMOIRE-UNTRUSTED", invisible: "a\u200b" };
const wraps = Object.entries(TEXTS).map(([name, unit]) => [
  `wrap ${name}, ms`,
  Object.fromEntries([1, 2, 4].map((size) => [`${size}M characters`, measureWrap(fill(unit, size * MB))])),
]);
console.table(Object.fromEntries(wraps));

if (Object.values(fetches).some(({ ms, mb }) => ms > DEADLINE_MS || mb > MOST_MB)) {
  console.error(`A fetch took more than ${DEADLINE_MS} ms or ${MOST_MB} MB.`);
  process.exitCode = 1;
}
