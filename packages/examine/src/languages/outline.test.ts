import { expect, test } from "vitest";
import { spliced } from "../change/edits.ts";
import { finderIn } from "./declared-tests.ts";
import { inlineTestsInto } from "./inline-tests.ts";
import { outlineOf } from "./outline.ts";

const outline = async (path, text) => {
  const found = await outlineOf(path, text);
  if (!found) throw new Error(`No language reads ${path}.`);
  return found;
};

test.each([
  ["a.test.ts", 'describe("cart", () => {\n  it("adds", () => {});\n});', "adds", 2],
  ["a.test.js", '\n\ntest.each([1, 2])("takes %d off", (n) => {});', "takes 2 off", 3],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the source under test
  ["a.test.js", "for (const n of [1]) {\n  test(`takes ${n} off`, () => {});\n}", "takes 1 off", 2],
  ["a.test.js", '// test("adds", () => {});\ntest("adds", () => {});', "adds", 2],
  ["test_a.py", "class TestCart:\n    @mark.slow\n    def test_adds(self):\n        pass\n", "test_adds", 3],
  ["a_test.go", "package a\n\nfunc TestAdds(t *testing.T) {}\n", "TestAdds", 3],
  ["lib.rs", "#[cfg(test)]\nmod tests {\n    #[test]\n    fn adds() {}\n}\n", "adds", 4],
  ["ATest.java", "class ATest {\n  @Test\n  void adds() {}\n}\n", "adds", 3],
])("%s: %j declares %j at line %i", async (path, text, name, line) => {
  expect(finderIn((await outline(path, text)).tests)({ name }, [name])?.line).toBe(line);
});

test("tests of one title are told apart by their suites", async () => {
  const text = 'describe("a", () => { it("x", () => {}); });\ndescribe("b", () => { it("x", () => {}); });';
  expect(finderIn((await outline("a.test.js", text)).tests)({ name: "x" }, ["b", "x"])?.line).toBe(2);
});

test.each([
  ["a comment", "a.ts", "f(1);", "/* why */ f(1);", true],
  ["quotes, commas and semicolons", "a.ts", "f('a', 1)", 'f(\n  "a",\n  1,\n);', true],
  ["line endings", "a.py", 'x = """a\nb"""\n', 'x = """a\r\nb"""\r\n', true],
  ["a docstring", "a.py", "def f():\n    return 1\n", 'def f():\n    """One."""\n    return 1\n', true],
  ["an inline test", "a.rs", "fn f() {}", "fn f() {}\n#[cfg(test)]\nmod tests {}", true],
  ["two statements that swap places", "a.js", "a();\nb();", "b();\na();", false],
  ["a line indented into an if", "a.py", "if a:\n    b()\nc()\n", "if a:\n    b()\n    c()\n", false],
  ["a space inside a string", "a.go", 'package a\nvar x = "a b"', 'package a\nvar x = "a  b"', false],
])("%s leaves the source the same, or not", async (_, path, before, after, isSame) => {
  expect((await outline(path, before)).source === (await outline(path, after)).source).toBe(isSame);
});

test.each([
  ["a.ts", 'import { a } from "../src/cart.js";', "test/a.ts", "src/cart.ts"],
  ["a.js", 'const a = require("./cart");', "src/a.js", "src/cart/index.js"],
  ["a.ts", 'import { a } from "@/lib/cart";', "test/a.ts", "src/lib/cart.ts"],
  ["a.py", "from shop import cart", "tests/a.py", "src/shop/cart.py"],
  ["a.py", "from .cart import total", "shop/a.py", "shop/cart.py"],
  ["a.go", 'package a\nimport "example.com/shop/cart"', "a.go", "cart/cart.go"],
  ["a.rs", "mod cart;", "src/lib.rs", "src/cart.rs"],
  ["A.java", "import shop.Cart;", "A.java", "src/main/java/shop/Cart.java"],
])("%s: %j in %s brings in %s, and no other file", async (path, text, importer, target) => {
  const { language, imports } = await outline(path, text);
  const leadsTo = (file) => imports.some((from) => language.leadsTo(from, importer, file));
  expect([leadsTo(target), leadsTo(target.replace(/cart/gi, "till"))]).toEqual([true, false]);
});

test("a Rust file takes another's inline tests and the examples of its documentation", async () => {
  const file = (value, expected) =>
    `/// \`\`\`\n/// assert_eq!(a::f(), ${expected});\n/// \`\`\`\npub fn f() -> u8 { ${value} }\n` +
    `#[cfg(test)]\nmod tests { #[test] fn is() { assert_eq!(super::f(), ${expected}); } }\n`;
  const outlined = async (text) => ({ text, outline: await outline("lib.rs", text) });
  const mixed = spliced(file(1, 1), inlineTestsInto(await outlined(file(1, 1)), await outlined(file(2, 2))));
  expect(mixed.replace(/\s+/g, " ")).toBe(file(1, 2).replace(/\s+/g, " "));
});
