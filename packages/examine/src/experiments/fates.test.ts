import { expect, test } from "vitest";
import { fateOf } from "./fates.ts";

test.each([
  ["passed", undefined, "dropped"],
  ["unknown", undefined, "dropped"],
  ["passed", "different", "holds"],
  ["failed", "same", "rewritten"],
  ["failed", "renamed", "holds"],
  ["failed", "extended", "rewritten"],
  ["failed", "different", "rewritten"],
  ["missed", "same", "holds"],
  ["missed", "renamed", "holds"],
  ["missed", "renamed_and_extended", "holds"],
  ["failed", "renamed_and_extended", "rewritten"],
  ["missed", "extended", "rewritten"],
  ["missed", "different", "rewritten"],
  ["unloaded", "same", "holds"],
  ["unloaded", "extended", "holds"],
  ["unloaded", "different", "rewritten"],
  ["unknown", "extended", "holds"],
  ["unknown", "different", "undecided"],
])("an old test that is %s on the new source, with an heir that is %s: %s", (onNewSource, heir, fate) => {
  expect(fateOf(onNewSource, heir)).toBe(fate);
});
