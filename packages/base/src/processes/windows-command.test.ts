import { expect, test } from "vitest";
import { forCmd } from "./windows-command.ts";

test.each([
  ["./gradlew test", ".\\gradlew test"],
  ["cd api && ../mvnw -q test -f a/pom.xml", "cd api && ..\\mvnw -q test -f a/pom.xml"],
  ["(node_modules/.bin/tsc) || bin/check", "(node_modules\\.bin\\tsc) || bin\\check"],
  ["go test ./...", "go test ./..."],
  ['node -e "a && b/c"', 'node -e "a && b/c"'],
])("cmd.exe is given %s as %s", (command, expected) => expect(forCmd(command)).toBe(expected));
