import { expect, test } from "vitest";
import { testRunIn } from "./command-line.ts";

test.each([
  "pytest -q",
  "python3 -m pytest tests/",
  "uv run pytest",
  "NPM TEST",
  "npm t",
  "pnpm -C web test",
  "tox",
  "npx mocha",
  "bundle exec rspec",
  "vendor/bin/phpunit",
  "npm run test:unit",
  "pnpm --filter web test",
  "cd app && CI=1 npm test 2>&1",
  "npm test && echo 'a | b';",
  "(cd app; cargo test)",
  "timeout 60 go test ./...",
  "node_modules/.bin/vitest run",
  "npx -y jest",
  "node --import tsx --test",
  "mvn.cmd -q clean test",
  "./gradlew :app:test",
  "ctest --test-dir build",
  "cat <<EOF > a\ntext\nEOF\npytest",
])("%s runs tests", (line) => expect(testRunIn(line)).toBe("plain"));

test.each(["npm test | tail -5", "npm test; echo done", "pytest || true", "true || pytest", "cargo test &"])(
  "%s hides the runner's exit code",
  (line) => expect(testRunIn(line)).toBe("hidden"),
);

test.each([
  "echo pytest",
  "echo 'a; npm test'",
  'git commit -m "fix && npm test"',
  "grep -r 'go test' .",
  "pip install pytest",
  "cat pytest.ini",
  "ls # ; pytest",
  "cat > run.sh <<'EOF'\nnpm test\nEOF",
  "pytest --version",
  "npm run testify",
  "mvn -DskipTests package",
])("%s runs none", (line) => expect(testRunIn(line)).toBeUndefined());
