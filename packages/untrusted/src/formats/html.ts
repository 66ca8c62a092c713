import { settleCode } from "../content/code.ts";
import { formulasOf, settleFormulas, showScriptedFormulas } from "../content/formulas.ts";
import { mainContent } from "../content/main-content.ts";
import { rulesOf } from "../css/rules.ts";
import { importsOf, type Library, sourcesOf } from "../css/sources.ts";
import { type Matcher, matcherFor } from "../dom/select.ts";
import { attachShadowRoots } from "../dom/shadow.ts";
import {
  attribute,
  childrenOf,
  type Document,
  type Element,
  findAll,
  findFirst,
  hasText,
  lineage,
  type Node,
  named,
  outermost,
  parseHtml,
  textOf,
} from "../dom/tree.ts";
import { linkMaskerFor } from "../envelope/address.ts";
import { attemptsForgery } from "../envelope/clean.ts";
import { invalidArgument } from "../error.ts";
import { FetchFailure } from "../failure.ts";
import { lookAt, removeUnseen, type Sight } from "../visibility/hidden.ts";
import { recover, type View } from "../visibility/recovery.ts";
import { isStreamed, placeStreamedParts } from "../visibility/streamed.ts";
import type { Label } from "../writer/context.ts";
import { toMarkdown } from "../writer/markdown.ts";
import { collapse, escapeText } from "../writer/syntax.ts";
import { type Head, headOf } from "./head.ts";
import { fragmentOf, type Reading, type Request, shortened } from "./reading.ts";

/** With fewer characters than this, a page that has scripts or much markup is a shell that scripts fill. */
const SHELL = 200;
const WORTH_SAYING = 1000;
const LONGEST_LABEL = 40;

/** A parsed page that waits for its style sheets. Reading takes it apart, so it can be read once. */
export interface OpenPage {
  /** The addresses of the sheets that it links or imports. */
  sheets: string[];
  /** Turns it into Markdown: its main content under its title, or else the parts that `selector` names. */
  read(library: Library): Reading;
}

export function openHtml(html: string, request: Request): OpenPage {
  const document = parseHtml(html);
  const head = headOf(document, request.url);
  // A forgery in a part that is left out is still an attempt worth recording.
  const tampering = attemptsForgery(textOf(document)) || attemptsForgery(html);
  const sources = sourcesOf(asShown(document), head.base);
  const mayBeShell = html.length > 50 * SHELL || findFirst(document, named("script")) !== undefined;

  function read(library: Library): Reading {
    const rules = rulesOf(document, sources, library);
    const first = { document, rules, sight: lookAt(document, rules) };
    const recovered = recover(first, () => {
      const bare = asShown(parseHtml(html, { scriptingEnabled: false }));
      return { document: bare, rules: rulesOf(bare, sourcesOf(bare, head.base), library) };
    });
    return {
      ...readView(recovered ?? first, head, request, { mayBeShell, recovered: recovered !== undefined }),
      tampering,
    };
  }
  return { sheets: sources.flatMap(importsOf), read };
}

function readView(
  { document, rules, sight }: View,
  { base, refresh, title, site, genre, metadata }: Head,
  { url, selector, links }: Request,
  { mayBeShell, recovered }: { mayBeShell: boolean; recovered: boolean },
): Reading {
  const clues = { url, site, title, genre };
  const { read, unread } = rules.sheets;
  // Matched before anything is removed, so that `:nth-child` counts as it does in a browser.
  const matches = selector ? new Set(outermost(document, checkSelector(selector))) : undefined;
  const target = targetOf(document, fragmentOf(url));
  const formulas = formulasOf(document);
  removeUnseen(sight);
  settleFormulas(document, formulas);
  settleCode(document);

  const shown = sizeOf([document]);
  const headline = headlineIn(document, title);
  // A page that only leads elsewhere need not hold what the selector names.
  const roots = matches ? visibleAmong(matches, document, refresh !== undefined) : mainContent(document, clues);
  const labels = labelsWithin(roots, sight);
  const { text, anchor } = toMarkdown(roots, { url, base, links, mask: linkMaskerFor(url), labels, target });
  const heading = !matches && text && title && !/^# /m.test(text) ? `# ${escapeText(headline)}\n\n` : "";
  const kept = sizeOf(roots);
  const sparse = !text || (!matches && mayBeShell && kept < SHELL);
  const leftOut = matches ? 0 : shown - kept;
  return {
    text: heading + text,
    title: title || firstHeading(roots),
    hidden: sight.counts,
    revealed: labels.size,
    metadata,
    styleSheets: rules.sheets,
    recovered,
    sparse,
    anchor: anchor === undefined ? undefined : heading.length + anchor,
    refresh,
    notes: [
      recovered &&
        "Recovered: the page shows next to nothing without its scripts. This is the text that it holds back.",
      sparse && `The page shows ${text ? "next to " : ""}no text. Its scripts, which may add some, are not run.`,
      unread > 0 &&
        `Style sheets not read: ${unread} of ${read + unread}. Common hiding classes were taken at their usual meaning; other text that they hide may remain.`,
      labels.size > 0 &&
        `Kept, between labels, although only a click or a script shows them: ${labels.size} of its parts.`,
      leftOut > WORTH_SAYING &&
        `Main content only. The selector "body" adds ${leftOut} characters of menus, comments and the like.`,
    ].filter((note) => typeof note === "string"),
  };
}

export function checkSelector(selector: string): Matcher {
  const matcher = matcherFor(selector);
  if (!matcher) throw invalidArgument("selector", "a CSS selector that names elements, such as main or #content");
  return matcher;
}

/** Does what a browser and the usual scripts do before the page is seen. */
function asShown(document: Document): Document {
  placeStreamedParts(document);
  attachShadowRoots(document);
  showScriptedFormulas(document);
  return document;
}

function visibleAmong(matches: Set<Element>, document: Document, mayBeNone: boolean): Element[] {
  const visible = outermost(document, (element) => matches.has(element));
  if (visible.length > 0 || mayBeNone) return visible;
  throw new FetchFailure(
    "fetch.selector_unmatched",
    "The selector matches nothing visible on this page.",
    "Change the selector, or leave it out to get the main content.",
  );
}

/** GitHub and its like put a prefix before the ids of what their users write. */
function targetOf(document: Document, fragment: string): Element | undefined {
  if (!fragment) return undefined;
  const names: (string | undefined)[] = [fragment, `user-content-${fragment}`];
  const isTarget = (element: Element) =>
    names.includes(attribute(element, "id")) || (element.tagName === "a" && names.includes(attribute(element, "name")));
  return findFirst(document, isTarget);
}

/** The folded and streamed parts that are in the content, or that hold it. */
function labelsWithin(roots: Element[], { panels }: Sight): Map<Element, Label> {
  const needsLabel = (element: Element) => panels.has(element) || isStreamed(element);
  const parts = roots.flatMap((root) => [...lineage(root).filter(needsLabel), ...findAll(root, needsLabel)]);
  const labelOf = (part: Element): Label => ({
    kind: panels.has(part) ? "folded" : "streamed",
    name: shortened(collapse(panels.get(part) ?? ""), LONGEST_LABEL),
  });
  return new Map(parts.filter(hasText).map((part) => [part, labelOf(part)]));
}

/** A title is often the page's own headline, followed by the names of its section and its site. */
function headlineIn(document: Document, title: string): string {
  const headlines = outermost(document, named("h1")).map((heading) => collapse(textOf(heading)).trim());
  const opensTitle = (text: string) => text.length > title.length / 4 && title.startsWith(text);
  return headlines.find(opensTitle) ?? title;
}

function firstHeading(roots: Element[]): string | undefined {
  const heading = roots.flatMap((root) => (named("h1")(root) ? root : (findFirst(root, named("h1")) ?? [])))[0];
  return heading && shortened(collapse(textOf(heading)).trim());
}

function sizeOf(roots: Node[]): number {
  return roots.reduce(
    (size, node) => size + ("value" in node ? node.value.trim().length : sizeOf(childrenOf(node))),
    0,
  );
}
