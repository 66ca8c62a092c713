import { expect, test } from "vitest";
import { outlineOf } from "../../languages/outline.ts";
import { differencesIn } from "./changed.ts";

async function changedLines(path, before, after) {
  const [{ changed }] = differencesIn([{ before: await outlineOf(path, before), after: await outlineOf(path, after) }]);
  return changed.map(({ line }) => line);
}

test.each([
  ["an edited operator", "a.js", "f(a + b);\ng();", "f(a - b);\ng();", [1]],
  ["another method of the platform", "a.js", "f(Math.floor(a));", "f(Math.ceil(a));", [1]],
  ["a default value", "a.ts", "function f(a = 1) {}", "function f(a = 2) {}", [1]],
  ["only the new `if`, around an old statement", "a.js", "f(a);", "if (a) {\n  f(a);\n}", [1]],
  ["only the inner statement of a callback", "a.js", "on(() => {\n  f(1);\n});", "on(() => {\n  f(2);\n});", [2]],
  ["an argument, on the statement's first line", "a.py", "f(\n  1,\n)\n", "f(\n  2,\n)\n", [1]],
  ["a second copy of a statement", "a.js", "f(a);", "f(a);\nf(a);", [2]],
  ["nothing of braces, quotes or semicolons", "a.js", "if (a) f('x')", 'if (a) {\n  f("x");\n}', []],
  ["nothing of a type", "a.ts", "const a = f(b);", "const a: A = f<B>(b!) as A;", []],
  ["nothing of an annotation", "a.py", "a = f(b)\n", "a: int = f(b)\n", []],
  [
    "nothing of a renamed variable",
    "a.go",
    "package p\nfunc f() { a := 1; g(a) }",
    "package p\nfunc f() { b := 1; g(b) }",
    [],
  ],
  ["nothing of statements that swap", "a.js", "f();\ng();", "g();\nf();", []],
  ["nothing of a log line", "a.py", "", "if a:\n    logger.info(a)\n", []],
  ["nothing of a log line", "a.rs", "fn f() {}", 'fn f() { println!("a"); }', []],
  ["nothing of a log line", "A.java", "class A { void f() {} }", 'class A { void f() { log.info("a"); } }', []],
  ["nothing of an import", "a.js", "", 'const { a } = require("a");\nmodule.exports = { a };', []],
  ["nothing of inline tests", "a.rs", "", "#[cfg(test)]\nmod tests { #[test] fn t() { f(); } }", []],
])("the change holds %s, in %s", async (_, path, before, after, lines) => {
  expect(await changedLines(path, before, after)).toEqual(lines);
});
