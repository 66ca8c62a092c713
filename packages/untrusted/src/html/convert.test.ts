import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { convertHtml } from "./convert.ts";

const convert = (html, selector) => convertHtml(`<!doctype html>${html}`, { url: "https://docs.test/a/b", selector });

test.each([
  ["<h2>A <a href=#a>¶</a></h2><p>b\n <b>c </b><i>d</i><br>e", "## A\n\nb **c** *d*\ne"],
  ["<title>T</title><p>a", "# T\n\na"],
  ["<title>T</title><h1>H</h1>", "# H"],
  ['<a href="../c (1)">a</a> <a href="javascript:x">b</a>', "[a](https://docs.test/c%20%281%29) b"],
  ["<base href=/v2/><img src=i.png alt=Plan><img src=x.png>", "![Plan](https://docs.test/v2/i.png)"],
  ["<a href=/c><h3>Card</h3><p>text</p></a>", "### [Card](https://docs.test/c)\n\ntext"],
  ['<pre><code class="language-ts">if (a)\n  b("```")\n</code></pre>', '````ts\nif (a)\n  b("```")\n````'],
  ["<pre><div>a</div><div>b<br>c</div></pre>", "```\na\nb\nc\n```"],
  ["<code>a`b</code> 10<sup>3</sup>", "`` a`b `` 10^3"],
  ["<ol start=9><li>a<ul><li>b</ul><li>c</ol>", "9. a\n   - b\n10. c"],
  ["<ul><li><input type=checkbox checked> a</li><ul><li>b</ul></ul>", "- [x] a\n  - b"],
  ["<blockquote><p>a<p>b</blockquote>", "> a\n>\n> b"],
  ["<blockquote><pre>a\n\n\nb</pre></blockquote>", "> ```\n> a\n>\n>\n> b\n> ```"],
  [
    "<table><tr><th>A<th>B<tr><td rowspan=2>a|b<td><p>c<p>d<tr><td>e</table>",
    "| A | B |\n| --- | --- |\n| a\\|b | c d |\n|  | e |",
  ],
  ["<table><tr><td><h1>A</h1><td>b</table>", "# A\n\nb"],
  ["<p># a<p>1. [b](c) &lt;i> snake_case", "\\# a\n\n1\\. \\[b\\](c) \\<i> snake_case"],
  ["<header>site</header><main><nav>menu</nav>a</main><p>else", "a"],
  ["<p>ad<article>the long story</article>", "the long story"],
  ["<header>site</header><article><header>a</header></article><article>b</article><footer>c</footer>", "a\n\nb"],
  ["<nav>only a menu</nav>", "only a menu"],
])("%j becomes Markdown", (html, markdown) => {
  expect(convert(html).markdown).toBe(markdown);
});

describe("hidden text", () => {
  const HIDING = [
    ...[
      "display:none",
      "DISPLAY : /* a */ n\\6f ne",
      "display:none!important;display:block",
      "--a:none;display:var(--a)",
    ],
    ...["visibility:hidden", "opacity:0", "filter:opacity(0%)", "font-size:0", "font-size:.01em", "font:0/0 a"],
    ...["color:transparent", "color:#fefefe", "color:rgb(0 0 0);background:black", "position:absolute;left:-9999px"],
    ...["text-indent:-100em", "height:0;overflow:hidden", "clip:rect(0,0,0,0)", "clip-path:inset(50%)"],
    "transform:scale(0)",
  ];

  test.each([
    ...HIDING.map((style) => `<div style="${style}"><b>secret</b></div>`),
    "<div hidden>secret</div>",
    "<p><b hidden></p>secret",
    "<template>secret</template>",
    "<noscript>secret</noscript>",
    "<dialog>secret</dialog>",
    "<img width=1 src=a alt=secret>",
    "<svg><text opacity=0>secret</text></svg>",
    "<style>a{content:'/*}'} .x>i,.y{display:none}</style><p class=x><i>secret</i>",
    "<style>#a{display:none} .b{display:block}</style><p id=a class=b>secret",
    "<style>@media screen and (min-width:40em){[data-a]{opacity:0}}</style><p data-a>secret",
    "<style>.a{ & .b{display:none} }</style><p class=a><i class=b>secret",
    "<style>.a:not(:focus){display:none}</style><p class=a>secret",
  ])("is removed and counted in %j", (html) => {
    const { markdown, hidden } = convert(`<p>seen</p>${html}`);
    expect([markdown, hidden.elements]).toEqual(["seen", 1]);
  });

  test.each([
    '<div style="font-size:0"> <span style="font-size:14px">seen</span> </div>',
    '<div style="visibility:hidden"><span style="visibility:visible">seen</span></div>',
    '<div style="background:#000"><p style="color:#fff">seen</div>',
    '<link rel=stylesheet href=a.css><p style="color:#fff">seen',
    '<p style="color:transparent;background-clip:text">seen',
    '<p style="opacity:0;animation:fade 1s forwards">seen',
    '<p style="height:0;opacity:.5" aria-hidden=true>seen',
    "<details><p>seen</details><script>a</script>",
    "<style>.a{display:none} @media (width>=768px){.md\\:b{display:block}}</style><p class='a md:b'>seen",
    "<style>@media print{p{display:none}} @media (max-width:600px){p{display:none}}</style><p>seen",
    "<style>p::before,p:hover{display:none} @keyframes a{p{opacity:0}}</style><p>seen",
  ])("is not found in %j", (html) => {
    expect(convert(html)).toMatchObject({ markdown: "seen", hidden: { elements: 0 } });
  });
});

test("a selector keeps each visible match once, and cannot reach hidden text", () => {
  const html = "<nav class=a>b<i class=a>c</i></nav><main>d</main><p class=a>e<p id=f hidden>f";
  expect(convert(html, ".a").markdown).toBe("b*c*\n\ne");
  expect(() => convert(html, "#f")).toThrow(expect.objectContaining({ code: "fetch.selector_unmatched" }));
});

test("the deepest page that is accepted fits the stack", () => {
  for (const tag of ["div", "blockquote", "b", "ul"])
    expect(convert(`${`<${tag}>`.repeat(505)}core`).markdown).toContain("core");
});

test("whatever the markup, its visible text comes through", () => {
  const names = "a b p div ul ol li table tr td caption pre code h1 blockquote sup br hr".split(" ");
  const tag = fc.constantFrom(...names.flatMap((name) => [`<${name} href=/x>`, `</${name}>`]));
  const property = fc.property(fc.array(tag, { maxLength: 30 }), (tags) => {
    const { markdown } = convert(tags.map((markup, index) => `${markup}w${index}w`).join(""));
    expect(markdown.match(/w\d+w/g)?.toSorted() ?? []).toEqual(tags.map((_, index) => `w${index}w`).toSorted());
  });
  fc.assert(property, { seed: 5, numRuns: 1000 });
});
