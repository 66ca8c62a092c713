import { expect, test } from "vitest";
import { filesBehind, prepares } from "./command-files.ts";

const withScripts = (scripts) => () => JSON.stringify({ scripts });

test.each([
  ["node check.js", { tests: ["check.js"] }],
  ["node --import ./loader.js ./all.js --quick", { tests: ["all.js"] }],
  ["node generate.js && python3 verify.py && eslint .", { tests: ["verify.py"] }],
  ["./run.sh", { tests: ["run.sh"] }],
  ["npm test", { tests: ["spec/index.js"] }],
  ["node --test test/a.js", { tests: [] }],
  ["make test", { recipes: expect.arrayContaining(["Makefile"]) }],
])("the files behind %s", (command, files) => {
  expect(filesBehind(command, withScripts({ test: "node spec/index.js" }))).toMatchObject(files);
});

test.each([
  [{ test: "vitest run" }, false],
  [{ test: "eslint . && tsc --noEmit && vitest run" }, false],
  [{ test: "tsc && node --test" }, true],
  [{ pretest: "node generate.js", test: "jest" }, true],
  [{ test: "make check" }, true],
])("whether %o prepares something for its tests", (scripts, answer) => {
  expect(prepares("npm test", withScripts(scripts))).toBe(answer);
});
