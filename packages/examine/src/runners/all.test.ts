import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { declarationOf, folderNameOf, RUNNERS } from "./all.ts";

const SOURCE = join(import.meta.dirname, "..");
const foldersIn = (folder) =>
  readdirSync(join(SOURCE, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? entry.name : [],
  );

test("each runner has a folder of its name, and each folder is in the list", () => {
  const folders = foldersIn("runners").filter((name) => existsSync(join(SOURCE, "runners", name, `${name}.ts`)));
  expect(RUNNERS.map(folderNameOf).sort()).toEqual(folders.sort());
});

test("outside runners/ and languages/, no source names a runner or a language", () => {
  // JUnit is also the name of a format, and of the option that gives its files. "go" is also a verb.
  const words = [...RUNNERS.map(({ name }) => name.replace(/ test$/, "")), ...foldersIn("languages"), "typescript"];
  const named = new RegExp(`(?<![@\\w])(?:${words.filter((word) => !/^(?:junit|go)$/.test(word)).join("|")})\\b`, "i");
  const files = readdirSync(SOURCE, { recursive: true }).filter(
    (path) => /(?<!\.test)\.ts$/.test(path) && !/^(?:runners|languages|generated)\b/.test(path),
  );
  const lines = files.flatMap((path) =>
    readFileSync(join(SOURCE, path), "utf8")
      .split("\n")
      .flatMap((line) => (named.test(line) || /\bGo\b|\.go\b|go test/.test(line) ? `${path}: ${line.trim()}` : [])),
  );
  expect(files).toContain("examine.ts");
  expect(lines).toEqual([]);
});

test.each([
  ["vitest", "a.test.js", ["cart", "adds (2) > b"], { name: "adds (2) > b", file: "a.test.js" }],
  ["pytest", "test_a.py", ["TestTax", "test_rate[a.b::c]"], { name: "test_rate", file: "test_a.py" }],
  ["pytest", "test_a.py", ["test_rate[0.5]"], { name: "test_rate", file: "test_a.py" }],
  ["pytest", "test_a.py", ["test_a"], { name: "test_a", file: "test_a.py" }],
  ["pytest", "src/shop/cart.py", ["shop.cart.Cart.total"], { name: "total", isDoc: true, file: "src/shop/cart.py" }],
  ["pytest", "shop/__init__.py", ["shop"], { name: "", isDoc: true, file: "shop/__init__.py" }],
  ["go test", undefined, ["shop/cart", "TestOff/ten"], { name: "TestOff", files: /_test\.go$/ }],
  ["cargo test", undefined, ["shop", "src/lib.rs", "tests::adds"], { name: "adds", files: /\.rs$/ }],
  [
    "cargo test",
    undefined,
    ["shop", "doc", "src/lib.rs - Cart::total"],
    { name: "total", isDoc: true, file: "src/lib.rs" },
  ],
  ["cargo test", undefined, ["shop", "doc", "src/cart.rs - cart"], { name: "", isDoc: true, file: "src/cart.rs" }],
  ["cargo test", undefined, ["shop", "doc", "src/lib.rs"], { name: "", isDoc: true, file: "src/lib.rs" }],
  ["nextest", undefined, ["shop", "tests::adds::case_2"], { name: "adds", files: /\.rs$/ }],
  ["junit", undefined, ["shop.CartTest", "adds(int)[1]"], { name: "adds", files: /\.(?:java|kt)$/ }],
  ["junit", undefined, ["shop.CartTest", "adds{int}[1]"], { name: "adds", files: /\.(?:java|kt)$/ }],
  ["junit", undefined, ["test/a.js", "adds"], { name: "adds", file: "test/a.js" }],
  ["a later runner", undefined, ["adds"], { name: "adds" }],
])("%s: the test in %s with the titles %j is declared as %j", (runner, file, titles, declared) => {
  expect(declarationOf({ runner, file, titles })).toEqual(declared);
});
