import fc from "fast-check";
import { expect, test } from "vitest";
import { stepsOf } from "./steps.ts";

const phrase = ({ program, args }) => [program, ...args].join(" ");

test("a step has its program, arguments, wrappers, assignments and redirections", () => {
  const text = `CI=1 env -u HOME TZ="Europe/Paris" npx -y Jest@29 -t 'a b' > "out put" 2>&1`;
  expect(stepsOf(`${text} && ls`)[0]).toEqual({
    program: "jest",
    args: ["-t", "a b"],
    wrappers: ["env", "-u", "HOME", "TZ=Europe/Paris", "npx", "-y"],
    assignments: { CI: "1", TZ: "Europe/Paris" },
    redirections: [
      { operator: ">", target: "out put" },
      { operator: ">&", target: "1" },
    ],
    text,
    next: "&&",
    isHidden: false,
    isNested: false,
    scripts: [],
  });
});

test.each([
  ["uv run --with pytest-cov python3.12 -B -m pytest -q", ["pytest -q"]],
  ["python check.py -m fast", ["python check.py -m fast"]],
  ["sudo -u ci timeout -s KILL 30s cross-env A=1 bundle exec rspec", ["rspec"]],
  ["command -v ssh; env", ["command -v ssh", "env"]],
  [".venv\\Scripts\\python.exe -m pytest tests\\unit", ["pytest tests\\unit"]],
  ["bash -lc 'cd app; sh -c \"go test\"'", ["cd app", "go test"]],
  ["sh <<EOF\ngit push\nEOF", ["git push"]],
  ["sh run.sh", ["sh run.sh"]],
  ["cmd /c npm test", ["npm test"]],
  ['echo "at $(date)" `pwd`', ["date", "pwd", "echo at $(date) `pwd`"]],
  ["echo 'a; b' # ; c", ["echo a; b"]],
  ["cat <<'EOF'\n$(git push)\nEOF", ["cat"]],
  ["for f in *.js; do node $f; done", ["node $f"]],
  ["git \\\r\n  push\r\nls\r\n", ["git push", "ls"]],
  ["if ($ok) { git push }", ["$ok", "git push"]],
  ["& git push", ["git push"]],
  ["", []],
])("%j runs %j", (line, phrases) => expect(stepsOf(line).map(phrase)).toEqual(phrases));

test("each step says how it is joined to the next, also from inside a group or a shell", () => {
  const joints = stepsOf("a && (b | c) || sh -c 'd; e' & f\ng;").map(({ next }) => next);
  expect(joints).toEqual(["&&", "|", "||", ";", "&", ";", undefined]);
});

test.each(["{ a; } > log", "sh -c a > log", "npm test > log"])("in %j, a writes to the log", (line) => {
  expect(stepsOf(line, new Map([["test", "a"]]))).toMatchObject([{ program: "a", redirections: [{ target: "log" }] }]);
});

test.each([
  ["a && b && c;", ""],
  ["a; b", "a"],
  ["a | b", "a"],
  ["a & b", "a"],
  ["a && b || c", "a b c"],
  ["a || b && c", "a b"],
  ["(a && b) | c", "a b"],
  ["! a", "a"],
  ["b $(a)", "a"],
  ["if a; then b; fi", "a"],
  ["sh -c 'a && b'; c", "a b"],
  ["set -e; a; b | c", "b"],
  ["set -o pipefail; a | b", "set"],
  ["a || exit 1; b", "exit"],
  ["a || exit 0", "a exit"],
  ["a; code=$?; b; exit $code", ""],
  ["a; echo $?", "a"],
])("%j hides the exit codes of %j", (line, programs) => {
  const hidden = stepsOf(line).filter(({ isHidden }) => isHidden);
  expect(hidden.map(({ program }) => program).join(" ")).toBe(programs);
});

const SCRIPTS = new Map(
  Object.entries({
    pretest: "tsc",
    test: "npm run test:unit",
    "test:unit": "jest",
    "test:e2e": "playwright test",
    loop: "npm run loop",
    ci: "eslint",
  }),
);

test.each([
  ["npm test", ["tsc", "jest"]],
  ["npm t --silent", ["tsc", "jest"]],
  ["npm run -s test:unit -- -t 'a b'", ["jest -t a b"]],
  ["pnpm test:unit -w 2", ["jest -w 2"]],
  ["yarn run test:e2e", ["playwright test"]],
  ["node --run test", ["jest"]],
  ["run-s test:*", ["jest", "playwright test"]],
  ["pnpm run '/^test:/'", ["jest", "playwright test"]],
  ["sh -c 'bun run test:unit'", ["jest"]],
  ["bun test", ["bun test"]],
  ["npm ci", ["npm ci"]],
  ["npm run loop", ["npm run loop"]],
  ["npm test -w shop", ["npm test -w shop"]],
  ["pnpm -r test", ["pnpm -r test"]],
  ["cd shop && npm test", ["cd shop", "npm test"]],
])("with the package's scripts, %j runs %j", (line, phrases) => {
  expect(stepsOf(line, SCRIPTS).map(phrase)).toEqual(phrases);
});

test("a script's steps stand where the script was called", () => {
  expect(stepsOf("CI=1 npm test | tail", SCRIPTS)).toMatchObject([
    { program: "tsc", scripts: ["pretest"], next: "&&", isHidden: true },
    { program: "jest", scripts: ["test", "test:unit"], next: "|", isHidden: true, assignments: { CI: "1" } },
    { program: "tail", scripts: [], isHidden: false },
  ]);
});

test("any text can be read, and none in single quotes is a command", () => {
  const piece = fc.constantFrom(...`a " \\ $( ( ) { } \` << EOF \n ; | > & # if sh -c eval`.split(" "), " ");
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      expect(stepsOf(pieces.join(""))).toBeInstanceOf(Array);
      expect(stepsOf(`echo '${pieces.join("")}'; ls`).map(({ program }) => program)).toEqual(["echo", "ls"]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
