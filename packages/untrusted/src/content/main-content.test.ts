import { expect, test } from "vitest";
import { prose, read } from "../../test/read.ts";

const STORY = prose("KEEP", 12);
const ARTICLE = '<meta property=og:type content="article">';
const links = (count, href) =>
  `<ul>${`<li><a href="${href}">DROP, which is another story of this site</a>`.repeat(count)}</ul>`;
const post = (author, text) =>
  `<div class=post><div class=user><a class=username href=/u>${author}</a> DROP 120 posts</div><time>2 May</time><div class=post-body>${text}</div><a href=/r>DROP</a></div>`;

test.each([
  ["menus and frames", `<header>DROP</header><div class=mainNav>DROP</div>${STORY}<footer>${prose("DROP")}</footer>`],
  ["boxes by their names", `${STORY}<div class=share-buttons>DROP</div><div id=cookie-banner>${prose("DROP")}</div>`],
  ["a column beside the text", `<div><div>${STORY}</div></div><div><p>DROP<p>DROP</div>`],
  ["a form and a button", `${STORY}<form>DROP<input type=email></form><button>DROP</button>`],
  ["a table of contents", `<main>${links(8, "#a")}<div class=toc>${links(2, "b#a")}</div>${STORY}</main>`],
  ["comments under an article", `${ARTICLE}${STORY}<div id=comments>${prose("DROP", 30)}</div>`],
  ["an article's inserts", `${ARTICLE}${STORY}<figure><img><figcaption>DROP</figcaption></figure>${links(2, "/c")}`],
  ["a dialog with a <main>", `<main>${STORY}</main><div role=dialog><main>DROP</main></div>`],
  ["the frames of posts", post("KEEP", STORY) + post("KEEP", "KEEP")],
  [
    "the lead between headline and text",
    `<h1>KEEP</h1><div>DROP</div><div>${prose("KEEP", 1)}</div><div class=text>${STORY}</div>`,
  ],
  [
    "an index of other pages",
    `<main>${STORY}<div class=toc>${links(9, "c#a").replaceAll("DROP", "KEEP")}</div></main>`,
  ],
  ["a section named after its topic", `${STORY}<section id=navigation><h2>Navigation</h2>KEEP</section>`],
  ["a division named after its topic", `${STORY}<div id=pagination><h2>Pagination</h2>KEEP</div>`],
  ["a long text under a signpost's name", `${STORY}<details class=dropdown>${prose("KEEP")}</details>`],
  [
    "a second column of links",
    `<div>${prose("KEEP")}${links(9, "/c")}</div><div>${links(9, "/d")}</div>`.replaceAll("DROP", "KEEP"),
  ],
  ["content under a suspect name", `<div class="with-sidebar social">${STORY}</div>`],
  ["a hash or a state in a class", `${STORY}<div class="table_adKqa has-menu md:nav">KEEP</div>`],
  ["a cell of a table", `${STORY}<table><tr><th>Tags<tr><td class=tags><a href=/a>KEEP</a></table>`],
  ["a word of a sentence", `${STORY}<p>Open the <span class=menu>KEEP</span> menu.`],
  ["notes and footnotes", `${STORY}<aside>KEEP</aside><div><aside class=footnote>KEEP</aside></div>`],
  ["a manual's captions", `${ARTICLE}${STORY}<pre>a</pre><figure><figcaption>KEEP</figcaption></figure>`],
  [
    "a short question above long answers",
    `<div>${post("KEEP", "KEEP")}</div><div>${post("a", STORY) + post("b", STORY)}</div>`,
  ],
  [
    "the comments of a discussion",
    `<div itemtype="https://schema.org/DiscussionForumPosting">${STORY}<div class=comments>${prose("KEEP")}</div></div>`,
  ],
  [
    "replies that are marked up as comments, at a forum's address",
    `${ARTICLE}<link rel=canonical href=/discussion/7/why><div>${STORY}</div><ul class=Comments><li>${prose("KEEP", 1)}</ul>`,
  ],
  [
    "replies that are marked up as comments, on a site that is called a forum",
    `<title>Why? - Garden Forum</title>${STORY}<div id=comments>${prose("KEEP")}</div>`,
  ],
  [
    "comments that are written like the first post",
    `${ARTICLE}${post("KEEP", STORY)}<div id=comments>${post("KEEP", "KEEP")}</div>`,
  ],
  ["comments that are called replies", `${STORY}<div class=comments><h2>2 replies</h2>${prose("KEEP")}</div>`],
  [
    "remarks under several answers",
    `<link rel=canonical href=/questions/7>${`${post("KEEP", STORY)}<div class=comments>${prose("DROP")}</div>`.repeat(2)}`,
  ],
  ["more stories, in a box", `<main>${STORY}<section><h2>More stories</h2>${links(20, "/c")}</section></main>`],
  [
    "more stories with their summaries, within the text",
    `<main>${STORY}<div><b>You may also like</b></div>${`<div><h3><a href=/c>DROP this other story</a></h3>${prose("DROP", 1)}</div>`.repeat(3)}${STORY}</main>`,
  ],
  [
    "an index of the latest stories",
    `<main><h2>Latest stories</h2>${links(9, "/c").replaceAll("DROP", "KEEP")}</main>`,
  ],
  [
    "a section of text under a teaser's title",
    `<main>${STORY}<h2>More on soil</h2>${STORY}${links(2, "/c").replaceAll("DROP", "KEEP")}</main>`,
  ],
  [
    "a product's column that is written after its description",
    `<meta property=og:type content=product><main><div class=text>${STORY}</div><div><h1>KEEP</h1><ul><li>KEEP</ul></div></main>`,
  ],
  [
    "a button beside the words of a heading",
    `<h1>KEEP <button>DROP</button></h1>${STORY}<h2><button>KEEP</button></h2>`,
  ],
])("content is told from its surroundings: %s", (_, html) => {
  expect(read(html).text.match(/KEEP|DROP/g)).toEqual(html.match(/KEEP/g));
});

test.each([
  ["named", "", "<div><del class=price>$30</del> <span class=sale-price>$19.99</span></div>"],
  ["in microdata", "", "<aside><b itemprop=price>$19.99</b></aside>"],
  [
    "only written",
    "<meta property=og:type content=product>",
    "<div class=actions><b>$19.99</b><button>Buy</button></div>",
  ],
])("a product keeps its price, which is %s", (_, head, box) => {
  const { text } = read(`${head}<main><div><h1>Lamp</h1>${box}</div><div class=text>${STORY}</div></main>`);
  expect(text).toMatch(/^# Lamp\n\n\$19\.99\n\nKEEP/);
});

test("a headline that stands outside the content is preferred to the title that it opens", () => {
  const html = `<title>Growing beans | Guides | Garden</title><h1>Growing beans</h1><main>${STORY}</main>`;
  expect(read(html)).toMatchObject({
    text: expect.stringMatching(/^# Growing beans\n/),
    title: "Growing beans | Guides | Garden",
  });
});

test("a post keeps its author and its date", () => {
  expect(read(post("ana", "Why?") + post("bo", "Because.")).text).toBe("ana · 2 May\n\nWhy?\n\nbo · 2 May\n\nBecause.");
});

test("the reader is told when much is left out, and how to get it", () => {
  const html = `<main>${STORY}</main><footer>${prose("DROP", 20)}</footer>`;
  expect(read(html).notes).toEqual([expect.stringContaining('The selector "body" adds')]);
  expect(read(html, { selector: "body" })).toMatchObject({ text: expect.stringContaining("DROP"), notes: [] });
});
