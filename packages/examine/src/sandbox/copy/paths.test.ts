import { expect, test } from "vitest";
import { layout, sandboxed } from "#testing/trees.ts";
import { pathsOf } from "./paths.ts";

const { inward, outward } = pathsOf(["/app", "/my app"], "/app/tmp/box/tree");

test.each([
  ["cd /app && cat '/app/a.js'", "cd @/app && cat '@/app/a.js'"],
  ["/usr/bin:/app/bin:/app", "/usr/bin:@/app/bin:@/app"],
  ["cc -I/app/include", "cc -I@/app/include"],
  ["--import=file:///my%20app/a.js", "--import=file://@/my%20app/a.js"],
  ["sqlite:////app/dev.db", "sqlite:///@/app/dev.db"],
  ["It is in /app.", "It is in @/app."],
])("%s leads to the copy, and back", (text, moved) => {
  expect(inward(text)).toBe(moved.replaceAll("@", "/app/tmp/box/tree"));
  expect(inward(inward(text))).toBe(inward(text));
  expect(outward(inward(text))).toBe(text);
});

test.each(["/apple", "/app-2", "/app.old", "/usr/src/app", "./app", "http://app/", "/app/tmp/box/scratch"])(
  "%s stays",
  (text) => expect(inward(text)).toBe(text),
);

test("no command starts in a folder that was not copied", async () => {
  const { open, start, home } = sandboxed("copy");
  const outside = open((box) => box.withTree(layout(), (place) => start(place, ":", { root: home })));
  await expect(outside).rejects.toMatchObject({ code: "no_sandbox" });
});
