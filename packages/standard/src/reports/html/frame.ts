import { createHash } from "node:crypto";
import { html, Markup } from "./markup.ts";
import type { Section } from "./parts.ts";
import { STYLE } from "./style.ts";

interface Page {
  command: string;
  ok: boolean;
  /** The verdict, where that is more than a pass or a failure. */
  word?: string | undefined;
  /** The project's, if the page is about one. */
  name?: string | undefined;
  summary: Markup;
  sections: readonly Section[];
  footer: string | undefined;
}

/** One file without any script, whose policy lets nothing load and no style apply but its own. */
export function frame({ command, ok, word, name, summary, sections, footer }: Page): string {
  const title = [word?.toUpperCase() ?? (ok ? "PASS" : "FAIL"), name, `Grimoire ${command}`]
    .filter(Boolean)
    .join(" · ");
  const styleHash = createHash("sha256").update(STYLE).digest("base64");

  return html`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-${styleHash}'; base-uri 'none'; form-action 'none'">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="color-scheme" content="light dark">
      <title>${title}</title>
      <style>${new Markup(STYLE)}</style>
    </head>
    <body>
      <header>
        <p><span class="brand">Grimoire ${command}</span>${name && html`<strong>${name}</strong>`}</p>
        ${sections.length > 1 && html`<nav aria-label="Sections">${sections.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}</nav>`}
      </header>
      <main>
        ${summary}
        ${sections.map(({ id, title, lead, body }) => html`<section id="${id}"><h2>${title}</h2><p class="lead">${lead}</p>${body}</section>`)}
      </main>
      ${footer && html`<footer>${footer}</footer>`}
    </body>
    </html>
  `.source;
}
