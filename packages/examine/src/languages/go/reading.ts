import type { SyntaxReading } from "../language.ts";

export const reading: SyntaxReading = {
  assertions: [
    [
      /^if .*(?:!= (?!nil\b)|! \w+ \. (?:DeepEqual|Equal|Is) ).*\. (?:Error|Fatal|Fail)|^(?:assert|require) \. (?:Equal\w*|ErrorIs|Len) /,
      "exact",
    ],
    [/^if .*\. (?:Error|Fatal|Fail)|^(?:assert|require) \./, "loose"],
  ],
  isInternal(name, path, { read }) {
    const isHidden = /^[a-z_]/.test(name) || /(?:^|\/)internal\//.test(path) || /^package main\b/m.test(read(path));
    return isHidden && !/^(?:main|init)$/.test(name) && new RegExp(String.raw`^func ${name}\b`, "m").test(read(path));
  },
};
