import { expect, test } from "vitest";
import { fillIn, parseInvocation } from "./invocation.ts";

test.each([
  ["tool -p {prompt} --model {model}", ["-p", "{prompt}", "--model", "{model}"]],
  ["tool run {model}", ["run", "{model}", "{prompt}"]],
  [`tool --settings '{"a": "$b"}' --prompt="{prompt}"`, ["--settings", '{"a": "$b"}', "--prompt={prompt}"]],
  [
    'tool --tools "" --allow "Bash(git *)" *.md {prompt}',
    ["--tools", "", "--allow", "Bash(git *)", "*.md", "{prompt}"],
  ],
])("splits %s", (text, args) => {
  expect(parseInvocation(text)).toEqual({ executable: "tool", args });
});

test.each([
  [undefined, "no invocation"],
  ["tool {prompt} | tee log", "no shell"],
  ["tool --key $KEY {prompt}", "no shell"],
  ["KEY=1 tool {prompt}", "executable"],
  ["{prompt}", "executable"],
  ['sh -c "tool {prompt}"', "whole argument"],
])("refuses %s", (text, reason) => {
  expect(parseInvocation(text)).toContain(reason);
});

test("a prompt is never filled in itself", () => {
  expect(fillIn(["{prompt}", "m/{model}"], { prompt: "{model} $& {prompt}", model: "x" })).toEqual([
    "{model} $& {prompt}",
    "m/x",
  ]);
});
