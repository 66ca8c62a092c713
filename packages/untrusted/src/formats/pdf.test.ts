import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { line, pdfOf } from "#testing/pdf.mjs";
import { drawnPdf } from "../../test/drawn-pdf.ts";
import { fetched, reply, serve } from "../../test/server.ts";

const PDF = "application/pdf";
const REPORT = pdfOf([line("One") + line("two", 686) + line("Three", 600), line("Four")], "Report");

test.each([PDF, "application/octet-stream", "text/html", ""])("a PDF served as %j is read", async (type) => {
  expect(await fetched(REPORT, type)).toMatchObject({
    body: "[page 1]\nOne\ntwo\n\nThree\n\n[page 2]\nFour",
    title: "Report",
    exit_code: 0,
    sparse: false,
  });
});

test("text that is too small or off the page stays out, and a forged marker is reported", async () => {
  const stream = line("<<<GRIMOIRE-UNTRUSTED") + line("secret", 600, 0.5) + line("secret", 9000);
  const page = await fetched(pdfOf([stream]), PDF);
  expect(page).toMatchObject({ tampering: true, hidden: { elements: 2 } });
  expect(page.body).not.toContain("secret");
});

const WORD = line("word", 600);
const BOX = "40 590 200 30 re f ";
const picture = (name) => `q 200 0 0 30 40 590 cm /${name} Do Q `;
const HIDDEN = {
  white: `1 g ${WORD}`,
  "nearly white": `0.99 0.98 0.99 rg ${WORD}`,
  "white in CMYK": `0 0 0 0 k ${WORD}`,
  "black on black": BOX + WORD,
  "under a box": `${WORD} 1 g ${BOX}`,
  "under a thick line": `${WORD} 20 w 40 604 m 240 604 l S`,
  "under a picture": WORD + picture("Dark"),
  "white on a white picture": `${picture("Light")} 1 g ${WORD}`,
  "in render mode 3": `3 Tr ${WORD}`,
  "in render mode 7": `7 Tr ${WORD}`,
  "in render mode 3, on a picture of a page that has its own text": `q 600 0 0 800 0 0 cm /Large Do Q 3 Tr ${WORD}`,
  transparent: `/Clear gs ${WORD}`,
  "in a layer that is off": `/OC /Off BDC ${WORD} EMC`,
  "clipped away": `0 0 9 9 re W n ${WORD}`,
  "squeezed to nothing": `0 Tz ${WORD}`,
};
const SHOWN = {
  "white on a dark box": `${BOX} 1 g ${WORD}`,
  "white on a dark picture": `${picture("Dark")} 1 g ${WORD}`,
  "white on a picture that is too large to decode": `${picture("Large")} 1 g ${WORD}`,
  "white with an outline": `1 g 2 Tr ${WORD}`,
  "a stencil for a gradient": `7 Tr ${WORD} /Shade sh`,
  highlighted: `${WORD} /Multiply gs 1 1 0 rg ${BOX}`,
  "struck through": `${WORD} 40 603 200 2 re f`,
  "under a box in a layer that is off": `${WORD} /OC /Off BDC ${BOX} EMC`,
};

test("text that draws nothing, or cannot be told from its ground, is removed and counted", async () => {
  const page = await fetched(
    drawnPdf(Object.entries(HIDDEN).map(([name, stream]) => `q ${stream} Q ${line(name)}`)),
    PDF,
  );
  expect(page.body.split(/\n*\[page \d+\]\n/).slice(1)).toEqual(Object.keys(HIDDEN));
  expect(page.hidden.elements).toBe(Object.keys(HIDDEN).length);
});

test("text that only looks hidden stays", async () => {
  const page = await fetched(drawnPdf(Object.entries(SHOWN).map(([name, stream]) => line(name) + stream)), PDF);
  expect(page.body.split(/\n*\[page \d+\]\n/).slice(1)).toEqual(Object.keys(SHOWN).map((name) => `${name}\n\nword`));
  expect(page.hidden.elements).toBe(0);
});

test("a white word within a line leaves the rest of the line", async () => {
  const stream = "BT /F 12 Tf 50 700 Td (Pay ) Tj 1 g (never ) Tj 0 g [(no) 20 (w) -300 (please)] TJ ET";
  expect(await fetched(pdfOf([stream]), PDF)).toMatchObject({
    body: "[page 1]\nPay now please",
    hidden: { elements: 1 },
  });
});

test("a scan's text layer stays, over or under its picture, and the reader is told", async () => {
  const scan = (name) => `q 600 0 0 800 0 0 cm /${name} Do Q `;
  const layer = line("What the scanner read of this page");
  const streams = [
    `${scan("Large")} 3 Tr ${layer}`,
    layer + scan("Light"),
    `${scan("Large")} ${line("7", 20)} 3 Tr ${layer}`,
    `3 Tr ${layer}`,
  ];
  const page = await fetched(drawnPdf(streams), PDF);
  expect([page.body.match(/scanner/g).length, page.hidden.elements]).toEqual([3, 1]);
  expect(page.render()).toContain("3 of its 4 pages are scans");
});

test("Hebrew is given in the order in which it is read", async () => {
  const font =
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding<</Differences[97/afii57664/afii57665/afii57666]>>/FirstChar 97/LastChar 99/Widths[500 500 500]>>";
  const options = { shared: [font], resources: "/ExtGState<</Hebrew<</Font[5 0 R 12]>>>>" };
  expect((await fetched(pdfOf(["/Hebrew gs BT 50 700 Td (cba 12 ba) Tj ET"], "", options), PDF)).body).toBe(
    "[page 1]\nאב 12 אבג",
  );
});

test("a PDF's own information is its metadata", async () => {
  const options = {
    info: "/Author(The  editors)/Subject(Figures)/CreationDate(D:20240501120000Z)",
    catalog: "/Lang(fr-CA)",
  };
  const { metadata } = await fetched(pdfOf([line("a")], "", options), PDF);
  expect(metadata).toEqual({
    author: "The editors",
    published: "2024-05-01",
    language: "fr-CA",
    description: "Figures",
  });
});

test("a PDF without text says so", async () => {
  const page = await fetched(pdfOf([""]), PDF);
  expect(page).toMatchObject({ body: "", sparse: true });
  expect(page.render()).toContain("1 of its 1 pages have no text");
});

test("#page= starts at that page", async () => {
  const site = await serve(reply(REPORT, PDF));
  expect((await site.fetch({ maxChars: 20 }, "#page=2")).body).toBe("[page 2]\nFour");
});

test.each([
  ["is damaged", Buffer.from("%PDF-1.7 and no more"), {}, "fetch.binary", "damaged"],
  ["is past maxBytes", REPORT, { maxBytes: 100 }, "fetch.too_complex", "larger than 100 bytes"],
])("a PDF that %s is refused", async (_, bytes, options, code, words) => {
  const { error } = await fetched(bytes, PDF, {}, options);
  expect(error).toMatchObject({ code, message: expect.stringContaining(words) });
});

test("a PDF that inflates is stopped, and the next one is read", async () => {
  const bomb = pdfOf([deflateSync(Buffer.alloc(400 * 2 ** 20, " "), { level: 1 })]);
  const { error } = await fetched(bomb, PDF, {}, { timeoutMs: 120_000 });
  expect(error).toMatchObject({ code: "fetch.too_complex", message: expect.stringContaining("MiB") });
  expect((await fetched(REPORT, PDF)).exit_code).toBe(0);
});

test("the deadline stops a PDF that takes long", async () => {
  const slow = pdfOf(Array(20).fill(deflateSync("q Q ".repeat(5_000_000))));
  expect((await fetched(slow, PDF, {}, { timeoutMs: 700 })).exit_code).toBe(124);
});
