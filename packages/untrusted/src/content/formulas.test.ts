import { expect, test } from "vitest";
import { read } from "../../test/read.ts";

const SQUARE = "<msup><mi>x</mi><mn>2</mn></msup>";
const annotated = (tex, shown = SQUARE) =>
  `<math><semantics>${shown}<annotation encoding="application/x-tex">${tex}</annotation></semantics></math>`;
const katex = (math) =>
  `<style>.katex-mathml{position:absolute;clip:rect(1px,1px,1px,1px)}</style><span class=katex><span class=katex-mathml>${math}</span><span class=katex-html>x2</span></span>`;

test.each([
  ["<math><mfrac><mi>a</mi><mi>b</mi></mfrac></math>", "$\\frac{a}{b}$"],
  [`<math display=block>${SQUARE}</math>`, "$$\nx^{2}\n$$"],
  [annotated("x^2"), "$x^2$"],
  [katex(annotated("\\mathbf{x}^2")), "$\\mathbf{x}^2$"],
  [
    `<span class=mwe-math-element><span hidden>${annotated("{\\displaystyle x^2}")}</span><img src=f.svg alt="x^2"></span>`,
    "$x^2$",
  ],
  [
    `<mjx-container class=MathJax><mjx-c class=mjx-c1D465></mjx-c><i hidden><math>${SQUARE}</math></i></mjx-container>`,
    "$x^{2}$",
  ],
  ['a <span class=MathJax_Preview>b</span><script type="math/tex">b[i] < c</script>', "a $b[i] < c$"],
  ['<p><script type="math/tex; mode=display">\\sum a</script>', "$$\n\\sum a\n$$"],
  ["<span class=math>\\(a \\ne 1\\)</span>", "$a \\ne 1$"],
  ["10<sup>1.5</sup>, 2<sup>n + 1</sup>, e<sup>−x</sup>, 2<sup>3</sup>4", "10^1.5, 2^(n + 1), e^−x, 2^(3)4"],
  ["log<sub>2</sub> 8, Name<sup>®</sup>, said<sup>[1]</sup>", "log_2 8, Name®, said\\[1\\]"],
])("%j is written as TeX", (html, text) => {
  expect(read(html).text).toBe(text);
});

test.each([
  [annotated("\\text{secret}"), "$x^{2}$"],
  [annotated("\\a\\secret\\in\\many\\commands"), "$x^{2}$"],
  [`<math alttext=secret>${SQUARE}</math>`, "$x^{2}$"],
  [katex(annotated("secret", "<mtext>secret</mtext>")), "x2"],
  ["<math><mi>x</mi><mphantom><mtext>secret</mtext></mphantom></math>", "$x$"],
  ['a<p hidden><script type="math/tex">secret</script>', "a"],
])("%j cannot carry words that are not shown", (html, text) => {
  expect(read(html).text).toBe(text);
});
