import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { afterAll, expect, test } from "vitest";
import { reply, serve } from "../server.ts";
import { filesOf, GRID, pages, writeCell } from "./pages.ts";
import { newCourt, verdictsOf } from "./sighting.ts";

const { VITEST_CHROMIUM: executablePath, VITEST_SEED: seed = "8", VITEST_PAGES: count = "50" } = process.env;

const browser = await chromium.launch({ executablePath, args: ["--disable-quic", "--disable-gpu"] });
afterAll(() => browser.close());

test("no word that Chromium hides is kept, and none that it shows is lost", async () => {
  const samples = pages(Number(count), Number(seed));
  const site = await serve((request, response) => {
    const [, index, blank, path] = /^\/(\d+)(-blank)?\/(.*)/.exec(request.url) ?? [];
    const body = path && filesOf(samples[index], { blank })[path];
    reply(
      body,
      path?.endsWith(".css") ? "text/css" : "text/html",
      {},
      body === undefined ? 404 : 200,
    )(request, response);
  });
  const tab = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const { tally, faults, hear } = newCourt();

  for (const [index, cells] of samples.entries()) {
    const shots = [];
    for (const folder of [index, `${index}-blank`]) {
      await tab.goto(`${site.url}${folder}/index.html`);
      shots.push(PNG.sync.read(await tab.screenshot()).data);
    }
    const page = await site.fetch({ selector: "body" }, `${index}/index.html`);
    expect(page).toMatchObject({ recovered: false, style_sheets: { read: 3, unread: 0 } });
    hear(verdictsOf(...shots, GRID, 4), page.body, (at) => writeCell(cells[at], at, "word"));
  }

  console.log("Words, as Chromium draws them:", tally);
  expect(faults).toEqual([]);
  expect(Math.min(tally.hidden, tally.seen)).toBeGreaterThan(samples.length * 8);
}, 900_000);
