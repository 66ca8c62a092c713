import { expect, test } from "vitest";
import { treeOf } from "../change/tree.ts";
import { locatorIn } from "./locate.ts";

const java = (name) => `class ${name} {\n  class Equals {\n    @Test void isReflexive() {}\n  }\n}\n`;
const FILES = {
  "src/test/shop/CartTest.java": java("CartTest"),
  "src/test/shop/PriceTest.java": java("PriceTest"),
  "cart/cart_test.go": "package cart\nfunc TestAdds(t *testing.T) {}\n",
  "tax/tax_test.go": "package tax\n\nfunc TestAdds(t *testing.T) {}\n",
  "src/cart.test.ts": '\ntest("adds", () => {});\n',
};
const { locate } = locatorIn(treeOf(Object.keys(FILES), (path) => ({ bytes: Buffer.from(FILES[path]), mode: "file" })));

test.each([
  [{ runner: "junit", titles: ["shop.PriceTest$Equals", "isReflexive"] }, "src/test/shop/PriceTest.java", 3],
  [{ runner: "go test", titles: ["example.test/tax", "TestAdds/ten"] }, "tax/tax_test.go", 3],
  [{ runner: "vitest", file: "dist/cart.test.js", titles: ["adds"] }, "src/cart.test.ts", 2],
  [{ runner: "go test", titles: ["example.test/tax", "TestGone"] }, undefined, undefined],
])("the test %j is in %s, at line %s", async (id, path, line) => {
  const found = await locate(id);
  expect([found.path, found.declared?.line]).toEqual([path, line]);
});
