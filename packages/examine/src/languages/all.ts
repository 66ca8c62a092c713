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
