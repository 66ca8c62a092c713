import { isOneOf } from "@grimoire/base";
import * as javascript from "../javascript.ts";
import * as python from "../python.ts";
import type { Runner } from "../runner.ts";

const ON_THE_JVM = /\.(?:java|kt)$/;
const MISSING_ON_THE_JVM = /ClassNotFound|NoClassDefFound|NoSuch(?:Method|Field|File)|FileNotFound/;

/** Whatever writes JUnit XML with no probe of ours beside it. Maven and Gradle do so unasked. */
export const junit: Runner = {
  name: "junit",
  isStartedBy: ({ program, args }) =>
    isOneOf("mvn mvnw gradle gradlew", program) && args.some((word) => word === "test" || word.endsWith(":test")),
  signs: {
    missing: new RegExp(
      [javascript.MISSING, python.MISSING, MISSING_ON_THE_JVM].map((one) => one.source).join("|"),
      "i",
    ),
  },
  // Its titles are a class or a file, then a method, which may show its parameters and its case.
  declaration({ titles }) {
    const [first = ""] = titles;
    if (first.includes("/") || javascript.SCRIPT.test(first)) return { file: first };
    return { name: titles.at(-1)?.replace(/^(\w+)[([{].*/, "$1") ?? "", files: ON_THE_JVM };
  },
};
