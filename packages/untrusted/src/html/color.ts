/** Red, green and blue from 0 to 255, then opacity from 0 to 1. */
export type Color = readonly [number, number, number, number];

const NAMED = new Map(
  Object.entries({
    transparent: "#0000",
    black: "#000",
    white: "#fff",
    red: "#f00",
    lime: "#0f0",
    blue: "#00f",
    yellow: "#ff0",
    green: "#008000",
    gray: "#808080",
    grey: "#808080",
    snow: "#fffafa",
    ghostwhite: "#f8f8ff",
  }),
);

export const WHITE: Color = [255, 255, 255, 1];
/** At or under this opacity, nothing can be read. */
export const FAINTEST = 0.05;
/** Colours that differ by no more than this on every channel look the same. */
const NEAREST = 8;

/** Reads hexadecimal, `rgb()` and the commonest names. Any other colour is unknown, and hides nothing. */
export function parseColor(value: string): Color | undefined {
  const hex = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.exec(NAMED.get(value) ?? value)?.[1];
  if (hex) {
    const bytes = Buffer.from(hex.length > 4 ? hex : hex.replace(/./g, "$&$&"), "hex");
    const [red = 0, green = 0, blue = 0, alpha = 255] = bytes;
    return [red, green, blue, alpha / 255];
  }
  const parts = /^rgba?\(([\d.%,/ ]+)\)$/.exec(value)?.[1]?.match(/[\d.]+%?/g) ?? [];
  const [red, green, blue, alpha = 1] = parts.map((part, index) => (index < 3 ? channel(part) : fraction(part)));
  return red === undefined || green === undefined || blue === undefined ? undefined : [red, green, blue, alpha];
}

/** A number or a percentage, where 1 is the whole. */
export function fraction(value = ""): number {
  return Number.parseFloat(value) / (value.endsWith("%") ? 100 : 1);
}

export function blendsInto(text: Color, background: Color): boolean {
  return background.every((part, index) => index === 3 || Math.abs(part - (text[index] ?? 0)) <= NEAREST);
}

function channel(value: string): number {
  return fraction(value) * (value.endsWith("%") ? 255 : 1);
}
