import { expect, test } from "vitest";
import { keyOf, modesFor } from "./modes.ts";

const ALL = { hasLaunches: true, hasBuilds: true, hasOwnNetwork: false, mayBuild: true };

test.each([
  ["source", {}, ["runners hidden machine", "command hidden machine", "runners shown machine"]],
  ["source", { mayBuild: false }, ["runners hidden machine", "runners shown machine", "command hidden machine"]],
  ["source", { hasBuilds: false }, ["runners hidden machine", "command hidden machine"]],
  ["source", { hasLaunches: false }, ["command hidden machine", "command shown machine"]],
  ["tests", {}, ["runners shown machine", "command hidden machine"]],
  ["suite", {}, ["command hidden machine", "command shown machine"]],
  [
    "suite",
    { hasOwnNetwork: true },
    ["command hidden own", "command shown own", "command hidden machine", "command shown machine"],
  ],
])("the modes of a trial that varies the %s, with %o", (varies, means, modes) => {
  expect(modesFor(varies, { ...ALL, ...means }).map(keyOf)).toEqual(modes);
});
