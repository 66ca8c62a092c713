import { expect, test } from "vitest";
import { filesBehind, preparationIn } from "./command-files.ts";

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
  [{ test: "vitest run" }, "none"],
  [{ test: "cd a && vitest run && cd ../b && jest || exit 1" }, "none"],
  [{ test: "./test.sh" }, "unknown"],
  [{ test: "tox" }, "unknown"],
  [{ test: "eslint . && tsc --noEmit && vitest run" }, "none"],
  [{ test: "tsc && node --test" }, "some"],
  [{ pretest: "node generate.js", test: "jest" }, "some"],
  [{ test: "make check" }, "some"],
])("what %o prepares for its tests: %s", (scripts, answer) => {
  expect(preparationIn("npm test", withScripts(scripts))).toBe(answer);
});
