/** What no format can carry as text: controls but line feeds and tabs, half characters, and those that reorder text. */
const UNSHOWABLE = /[^\P{Cc}\n\t]|[\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

export const showable = (text: string): string => text.replace(/\r\n?/g, "\n").replace(UNSHOWABLE, "\uFFFD");

/** For the content and the quoted attributes of HTML and XML. */
export const markupText = (text: string): string =>
  showable(text).replace(/[&<>"'\n\t]/g, (character) => `&#${character.charCodeAt(0)};`);

export const counted = (count: number, noun: string, nouns = `${noun}s`): string =>
  `${count.toLocaleString("en")} ${count === 1 ? noun : nouns}`;

/** `in_progress` as `in progress`. */
export const spaced = (name: string): string => name.replaceAll("_", " ");

/** The words of a remedy, and the command that it ends with, if it does. A full stop makes it a sentence. */
export function splitAdvice(advice: string): [prose: string, command: string] {
  const start = advice.search(/^grimoire |(?<=: )grimoire /);
  const isSentence = start < 0 || (start > 0 && /\S\.$/.test(advice));
  return isSentence ? [advice, ""] : [advice.slice(0, start).trim(), advice.slice(start)];
}

export const percent = (rate: number): string => `${Math.round(rate * 100)}%`;

export const dollars = (amount: number): string => (amount > 0 && amount < 0.005 ? "<$0.01" : `$${amount.toFixed(2)}`);
