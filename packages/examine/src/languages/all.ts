import { go } from "./go/go.ts";
import { java } from "./java/java.ts";
import { javascript } from "./javascript/javascript.ts";
import type { Language } from "./language.ts";
import { python } from "./python/python.ts";
import { ruby } from "./ruby/ruby.ts";
import { rust } from "./rust/rust.ts";

export const LANGUAGES: readonly Language[] = [javascript, python, go, rust, java, ruby];

export const languageOf = (path: string): Language | undefined =>
  LANGUAGES.find(({ grammars }) => Object.values(grammars).some((files) => files.test(path)));

/** Of code, whether we read its language or not. */
export const CODE_EXTENSIONS =
  "c cc cjs cpp cs cts dart ex exs go h java js jsx kt mjs mts php py rb rs scala sh svelte swift ts tsx vue".split(
    " ",
  );
