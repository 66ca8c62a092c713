import { MASK } from "@grimoire/base";
import { fold } from "../files/terms.ts";
import type { ContextResult } from "../generated/results.ts";

interface Detector {
  /** The data classes that it serves. */
  classes: string[];
  pattern: RegExp;
  confirms?(digits: string): boolean;
}

const PERSONAL = ["personal-data", "pii"];
const REGULATED = ["regulated-data"];
/** Always masked, whatever the contract says, since a bundle is committed. */
const SECRET_CLASSES = ["secrets", "credentials"];
const DETECTORS: Record<string, Detector> = {
  email: { classes: PERSONAL, pattern: /(?<![\w.+-])(?!git@)[\w.+-]{1,64}@(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}\b/gi },
  phone: { classes: PERSONAL, pattern: /(?<![\w+])\+\d(?:[ .()-]{0,2}\d){8,14}\b/g },
  social_security: { classes: [...PERSONAL, ...REGULATED], pattern: /(?<![\w-])\d{3}-\d{2}-\d{4}(?![\w-])/g },
  iban: {
    classes: [...PERSONAL, ...REGULATED],
    pattern: /\b[A-Z]{2}\d{2}(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?\b/g,
    confirms: (iban) => BigInt(`${iban.slice(4)}${iban.slice(0, 4)}`.replace(/[A-Z]/g, asNumber)) % 97n === 1n,
  },
  card: {
    classes: [...PERSONAL, ...REGULATED],
    pattern: /(?<![\w.-])[2-6]\d{3}(?:[ -]?\d){10,12}(?![\w-])/g,
    confirms: passesLuhn,
  },
};

const asNumber = (letter: string) => String(Number.parseInt(letter, 36));

function passesLuhn(digits: string): boolean {
  const weighted = [...digits].reverse().map((digit, index) => Number(digit) * (1 + (index % 2)));
  return weighted.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}

const masksIn = (text: string): number => text.split(MASK).length - 1;

export type Redactor = ReturnType<typeof redactor>;

/** Masks the forbidden classes that have a pattern, and keeps count of what went into the bundle masked. */
export function redactor(forbidden: readonly string[], scrub: (text: string) => string) {
  const applied: Record<string, number> = {};
  const spelling = (name: string) => fold(name).replace(/[\s_]+/g, "-");
  const asked = new Set<string>();
  const count = (kind: string, times: number) => {
    if (times > 0) applied[kind] = (applied[kind] ?? 0) + times;
  };

  function mask(text: string, alsoForbidden: readonly string[], tally?: typeof count): string {
    const classes = [...forbidden, ...alsoForbidden].map(spelling);
    for (const name of classes) asked.add(name);
    let result = scrub(text);
    tally?.("secret", masksIn(result) - masksIn(text));
    for (const [kind, { pattern, confirms, classes: served }] of Object.entries(DETECTORS)) {
      if (!served.some((name) => classes.includes(name))) continue;
      result = result.replace(pattern, (value) => {
        if (confirms && !confirms(value.replace(/[ -]/g, ""))) return value;
        tally?.(kind, 1);
        return MASK;
      });
    }
    return result;
  }

  const report = (): Pick<ContextResult["data"]["redactions"], "applied" | "not_detected"> => ({
    applied,
    not_detected: [...asked].filter((name) => ![...SECRET_CLASSES, ...PERSONAL, ...REGULATED].includes(name)),
  });
  return {
    redact: (text: string, alsoForbidden: readonly string[] = []) => mask(text, alsoForbidden, count),
    /** The same, uncounted, for a text that may not go into the bundle. */
    peek: (text: string, alsoForbidden: readonly string[] = []) => mask(text, alsoForbidden),
    /** Counts the secrets that were masked earlier. The author of `original` may have written the mask too. */
    countSecrets: (text: string, original: string) => count("secret", masksIn(text) - masksIn(original)),
    report,
  };
}
