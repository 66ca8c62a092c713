import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { prose, read } from "../../test/read.ts";

const HIDING = [
  ...[
    "display:none",
    "DISPLAY : /* a */ n\\6f ne",
    "display:none!important;display:block",
    "--a:none;display:var(--a)",
  ],
  ...["visibility:hidden", "opacity:0", "filter:opacity(0%)", "font-size:0", "font-size:.01em", "font:0/0 a"],
  ...["color:transparent", "color:#fefefe", "color:rgb(0 0 0);background:black", "position:absolute;left:-9999px"],
  ...["color:hsl(0 0% 100%)", "color:oklch(1 0 0)", "color:navy;background:no-repeat #000080"],
  ...["color:#000;background:#fff;background-color:#000", "font-size:16px;font:0/0 a"],
  ...["text-indent:-100em", "height:0;overflow:hidden", "position:absolute;clip:rect(0,0,0,0)", "clip-path:inset(50%)"],
  "transform:scale(0)",
];

describe("hidden text", () => {
  test.each([
    ...HIDING.map((style) => `<div style="${style}"><b>secret</b></div>`),
    "<div hidden>secret</div>",
    "<p><b hidden></p>secret",
    "<template>secret</template>",
    "<noscript>secret</noscript>",
    "<dialog>secret</dialog>",
    "<div popover>secret</div>",
    "<img width=1 src=a alt=secret>",
    "<svg><text opacity=0>secret</text></svg>",
    "<style>a{content:'/*}'} .x>i,.y{display:none}</style><p class=x><i>secret</i>",
    "<style>#a{display:none} .b{display:block}</style><p id=a class=b>secret",
    "<style>@media screen and (min-width:40em){[data-a]{opacity:0}}</style><p data-a>secret",
    "<style>.a{ & .b{display:none} }</style><p class=a><i class=b>secret",
    "<style>.a:not(:focus){display:none}</style><p class=a>secret",
    "<style>.a:not(:hover,:nth-child(0),[id^='']){display:none}</style><p class=a>secret",
    '<link rel=stylesheet href=a.css><p style="color:#fff">secret',
    ...["hidden", "d-none", "sr-only", "'block lg:hidden'"].map(
      (name) => `<link rel=stylesheet href=a.css><p class=${name}>secret`,
    ),
    '<p style="background:#000">secret',
    '<p style="position:absolute;color:#fff">secret',
    '<p style="opacity:0;animation:nothing 1s forwards">secret',
    "<div><template shadowrootmode=open></template>secret</div>",
    "<style><!-- a{background:url(it's/*.png)} b{content:'\n} .a/**/{display:none</style><p class=a>secret",
    "<style>.a{display:none} ;.a{display:block} }.a{display:block} a(}) .a{display:block}</style><p class=a>secret",
    '<p style="display:none;display:blo/**/ck;display:block!ie;<!-- display:block;a:(;display:block;)">secret',
    "<style>:checked+p{display:block}</style><input type=radio id=a><p hidden>secret</p><label for=a hidden></label>",
    "<div hidden id=S:0>secret</div>",
    "<button hidden aria-controls=a></button><div hidden id=a>secret</div>",
    "<span aria-expanded=false aria-controls=a></span><div hidden id=a>secret</div>",
  ])("is removed and counted in %j", (html) => {
    const { text, hidden } = read(`<p>seen</p>${html}`);
    expect([text, hidden.elements]).toEqual(["seen", 1]);
  });

  test.each([
    '<div style="font-size:0"> <span style="font-size:14px">seen</span> </div>',
    '<div style="visibility:hidden"><span style="visibility:visible">seen</span></div>',
    '<div style="background:#000"><p style="color:#fff">seen</div>',
    '<link rel=stylesheet href=a.css><body style="color:#fff"><p>seen',
    '<link rel=stylesheet href=a.css><p class="hidden md:block">seen',
    '<link rel=stylesheet href=a.css><p class="d-none d-lg-flex">seen',
    '<link rel=stylesheet href=a.css><p style="opacity:0;animation:fade 1s forwards">seen',
    "<link rel=stylesheet href=a.css media=print><p class=hidden>seen",
    "<link rel=stylesheet href=a.css><style>.hide{color:red}</style><p class=hide>seen",
    '<div style="position:relative"><img src=a.jpg><p style="position:absolute;color:#fff">seen',
    '<div><img src=a.jpg style="position:absolute;inset:0"><p style="color:#fff">seen',
    '<style>div::before{content:"";position:absolute;inset:0;background:#000}</style><div><p style="color:#fff">seen',
    '<div style="display:grid"><video style="grid-area:1/1"></video><p style="grid-area:1/1;color:#fff">seen',
    '<div style="display:flex"><p style="flex:1;width:0;overflow:hidden">seen',
    '<p style="margin:0 -9999px;padding:0 9999px">seen',
    '<style>html{font-size:100px}</style><p style="font-size:.12rem">seen',
    '<p style="color:transparent;background:linear-gradient(red,blue);background-clip:text">seen',
    '<style>@keyframes fade{to{opacity:1}}</style><p style="opacity:0;animation:fade 1s forwards">seen',
    '<p style="height:0;opacity:.5" aria-hidden=true>seen',
    '<p style="color:rgb(1;background:color(">seen',
    "<details><p>seen</details><script>a</script>",
    "<style>.a{display:none} @media (width>=768px){.md\\:b{display:block}}</style><p class='a md:b'>seen",
    "<style>@media print{p{display:none}} @media (max-width:600px){p{display:none}}</style><p>seen",
    "<style>p::before,p:hover{display:none} @keyframes a{p{opacity:0}}</style><p>seen",
    "<style>.menu&gt; a{color:#fff}</style><a>seen</a>",
    "<style>p{color:#fff;background-color:#fff} p{background:#000}</style><p>seen",
    "<style>p{color:#fff;background:#fff url(a.png)}</style><p>seen",
  ])("is not found in %j", (html) => {
    expect(read(html)).toMatchObject({ text: "seen", hidden: { elements: 0 }, recovered: false });
  });
});

test("a declarative shadow root is read, with the host's children in their slots", () => {
  const root =
    "<template shadowrootmode=open><h2><slot name=title>None</slot></h2><p>Inside</p><slot></slot></template>";
  const { text, hidden } = read(`<my-card>${root}<p>Body</p><span slot=title>Title</span></my-card>`);
  expect([text, hidden.elements]).toEqual(["## Title\n\nInside\n\nBody", 0]);
});

describe("what a reader could reveal", () => {
  test.each([
    "<button aria-controls=a>More</button><div id=a hidden><p>answer</div>",
    "<button popovertarget=a>More</button><div id=a popover><p>answer</div>",
    '<a data-toggle=collapse href=#a>More</a><div id=a style="max-height:0;overflow:hidden"><p>answer</div>',
    '<h3><button aria-expanded=false>More</button></h3><div style="visibility:hidden"><p>answer</div>',
    "<style>.tabs>*{display:none} #a:checked~.tabs>*{display:block}</style><input type=radio id=a><label for=a>More</label><div class=tabs><div><p>answer</div></div>",
    "<b role=tab id=t>More</b><div aria-labelledby=t hidden><p>answer</div>",
    "<div><ul role=tablist><li role=tab>A<li role=tab>More</ul><p role=tabpanel>a<p role=tabpanel hidden>answer</div>",
    "<style>[aria-hidden=true]>p{display:none}</style><button aria-controls=a>More</button><div id=a aria-hidden=true><p>answer",
  ])("is kept, labelled and counted in %j", (html) => {
    const { text, revealed, hidden } = read(html);
    expect(text).toContain("[folded: More]\n\nanswer\n\n[/folded]");
    expect([revealed, hidden.elements]).toEqual([1, 0]);
  });

  test("a panel may open another, but does not show what is hidden within it", () => {
    const inner = "<button aria-controls=b>B</button><p id=b hidden>answer<i hidden>secret</i>";
    const { text, revealed } = read(`<button aria-controls=a>A</button><div id=a hidden>${inner}</div>`);
    expect([text.match(/answer|secret/g), revealed]).toEqual([["answer"], 2]);
  });

  test("a streamed part may be the whole page", () => {
    expect(read("<template id=B:0></template><div hidden id=S:0><p>a</div>")).toMatchObject({
      text: "[streamed]\n\na\n\n[/streamed]",
      revealed: 1,
    });
  });

  test("a button within a sentence does not open what follows the sentence", () => {
    expect(read("<p>a <button aria-expanded=false>b</button></p><p hidden>secret").text).toBe("a b");
  });

  test("a streamed part takes the place of what stood in for it", () => {
    const html =
      "<main>a<!--$?--><template id=B:0></template><p>Wait</p><!--/$-->c</main><div hidden id=S:0><p>b</div>";
    expect(read(html)).toMatchObject({ text: "a\n\n[streamed]\n\nb\n\n[/streamed]\n\nc", revealed: 1 });
  });
});

describe("a page that shows next to nothing", () => {
  test.each([
    '<div id="app"></div><noscript><main><p>The answer.</p></main></noscript>',
    "<div id=app></div><noscript><p>The answer.<i hidden>secret</i></noscript>",
    "<style>body{visibility:hidden}</style><p>The answer.<p hidden>secret</p><noscript>secret</noscript>",
    "<html style=opacity:0><p>The answer.",
  ])("gives what it holds back in %j", (html) => {
    const notes = [expect.stringContaining("Recovered")];
    expect(read(html)).toMatchObject({ text: "The answer.", recovered: true, notes });
  });

  test("may ask its reader to wait", () => {
    expect(read("<p>Loading…</p><noscript>The answer.</noscript>").text).toBe("Loading…\n\nThe answer.");
  });

  test("gives a whole text that waits behind a veil, under a banner", () => {
    const html = `<div>Free delivery on all orders this week</div><main><div hidden>${prose("answer", 20)}</div></main>`;
    expect(read(html)).toMatchObject({ text: expect.stringMatching(/^answer/), recovered: true });
  });

  test.each([
    "<div id=app></div><noscript>You need to enable JavaScript to run this app.</noscript>",
    "<div hidden>secret</div>",
    "<title>App</title><p>Sign in</p><script src=app.js></script>",
  ])("says so in %j", (html) => {
    const { text, sparse, recovered } = read(html);
    expect([/secret|enable/.test(text), sparse, recovered]).toEqual([false, true, false]);
  });
});

test("on a page with visible content, text that no control reveals never appears", () => {
  const hide = fc.constantFrom(
    ...HIDING.map((style) => (text, id) => `<div id=${id} style="${style}">${text}</div>`),
    ...HIDING.map((style) => (text, id) => `<style>#${id}{${style}}</style><section id=${id}>${text}</section>`),
    ...["template", "noscript", "dialog", "main hidden", "div hidden role=tabpanel", "article hidden"].map(
      (tag) => (text, id) => `<${tag} id=${id}>${text}</${tag.split(" ")[0]}>`,
    ),
    (text) => `<!--${text}-->`,
    (text, id) => `<div hidden id=S:${id}>${text}</div><i hidden><template id=B:${id}></template></i>`,
  );
  const falseControl = fc.constantFrom(
    () => "",
    (id) => `<a href=#${id}>Go</a>`,
    (id) => `<button aria-controls=${id} hidden>Go</button>`,
    (id) => `<button aria-controls=${id} disabled>Go</button>`,
    (id) => `<i hidden><button aria-controls=${id}>Go</button></i>`,
    (id) => `<button aria-controls=${id} style=font-size:0>Go</button>`,
    (id) => `<button aria-controls=${id}x>Go</button>`,
    (id) => `<b aria-controls=${id}>Go</b>`,
  );
  const secret = fc.constantFrom(
    "secret",
    prose("secret", 40),
    "<h1>secret</h1>",
    "<pre>secret</pre>",
    "<math><mi>secret</mi></math>",
    "<img src=a alt=secret>",
  );
  const frame = fc.constantFrom("", "<main>", "<article>", "<script></script>", "<ul><li>", "<table><tr><td>");
  const part = fc.record({ hide, falseControl, secret, frame });
  const property = fc.property(
    fc.array(part, { minLength: 1, maxLength: 4 }),
    fc.integer({ min: 1, max: 5 }),
    fc.constantFrom("", "body"),
    (parts, length, selector) => {
      const html = parts.map((one, index) => {
        // A picture has no colour or font by which it could be hidden.
        const hidden = one.hide(one.secret, `a${index}`);
        const isPicture = /<img/.test(hidden) && /color|font/.test(hidden);
        return one.frame + one.falseControl(`a${index}`) + (isPicture ? "" : hidden);
      });
      const { text, title = "" } = read(`<main>${prose("seen", length)}${html.join("")}`, { selector });
      expect(text).toContain("seen");
      expect(text + title).not.toContain("secret");
    },
  );
  fc.assert(property, { seed: 18, numRuns: 600 });
});
