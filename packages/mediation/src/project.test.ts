import { expect, test } from "vitest";
import { comparable } from "./project.ts";

test.each([
  ["win32", "C:\\Work\\App", "c:/work/app/", true],
  ["win32", "C:\\Work\\App", "\\\\?\\C:\\Work\\App", true],
  ["win32", "C:\\Work\\App", "/c/Work/App", true],
  ["win32", "\\\\nas\\app", "\\\\?\\UNC\\nas\\app", true],
  ["win32", "C:\\Work\\App", "D:\\Work\\App", false],
  ["darwin", "/Work/caf\u00e9", "/work/cafe\u0301", true],
  ["linux", "/work/app", "/work//x/../app/", true],
  ["linux", "/work/app", "/work/App", false],
])("on %s, %s is %s: %s", (platform, left, right, same) => {
  expect(comparable(left, platform) === comparable(right, platform)).toBe(same);
});
