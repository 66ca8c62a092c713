import { stemmer } from "stemmer";

const STOP_WORDS = new Set(
  `a an and are as at be been but by can do does for from had has have how if in into is it its no not of on or our should
  so than that the their them then there these they this to was we were what when where which who why will with you your
  au aux avec ce ces dans de des du en est et il la le les ne ou par pas pour que qui sont sur un une`.split(/\s+/),
);
const LONGEST_WORD = 48;
const MOST_STEMS = 100_000;
const ACCENTS = /[\u0300-\u036f]/g;
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}ー]+/gu;
const HUMP = /(?<=[a-z])(?=[A-Z])/;

/** The words of a text, without accents. `runTests` also gives its parts, and a script without spaces gives pairs. */
export function wordsOf(text: string): string[] {
  const isAscii = !/\P{ASCII}/u.test(text);
  const plain = isAscii
    ? text
    : text.normalize("NFKD").replace(ACCENTS, "").normalize("NFC").replace(UNSPACED, pairsOf);
  const words: string[] = plain.match(isAscii ? /[A-Za-z\d]+/g : /[\p{L}\p{N}\p{M}]+/gu) ?? [];
  return words.concat(words.filter((word) => HUMP.test(word)).flatMap((word) => word.split(HUMP)));
}

function pairsOf(run: string): string {
  const characters = [...run];
  const pairs = characters.slice(1).map((character, index) => characters[index] + character);
  return ` ${pairs.join(" ") || run} `;
}

const stems = new Map<string, string | null>();

/** What a word is indexed as: its English stem, or null for one that says nothing. */
export function termOf(word: string): string | null {
  let term = stems.get(word);
  if (term === undefined) {
    // A word that was cut from a text would keep all of that text alive.
    const own = Buffer.from(word).toString();
    const lower = own.toLowerCase();
    term = lower.length > LONGEST_WORD || /^[a-z]$/.test(lower) || STOP_WORDS.has(lower) ? null : stemmer(lower);
    if (stems.size >= MOST_STEMS) stems.clear();
    stems.set(own, term);
  }
  return term;
}

const MOST_QUERY_TERMS = 64;

/** The terms of a query, each with the word that it came from. */
export function queryTerms(query: string): Map<string, string> {
  const terms = new Map<string, string>();
  for (const word of wordsOf(query)) {
    const term = termOf(word);
    if (term && !terms.has(term) && terms.size < MOST_QUERY_TERMS) terms.set(term, word.toLowerCase());
  }
  return terms;
}
