import { openHtml } from "../src/formats/html.ts";

/** Converts a page that stands at https://docs.test/a/b. */
export const read = (html, request = {}) =>
  openHtml(`<!doctype html>${html}`, { url: "https://docs.test/a/b", selector: "", links: true, ...request }).read(
    new Map(),
  );

/** A paragraph that is long enough to count as prose, and that opens with a word to look for. */
export const prose = (word, sentences = 4) =>
  `<p>${word} ${"opens a sentence that goes on for long enough to be prose. ".repeat(sentences)}</p>`;
