import { removeInvisible, revealTags } from "./invisible.ts";
import { hasForgery, neutralize } from "./marker.ts";

export interface CleanText {
  text: string;
  tampering: boolean;
  /** How many invisible characters were removed. */
  invisible: number;
}

/** Makes text fit to stand inside an envelope. Removal comes first, since it can bring a split marker together. */
export function clean(raw: string): CleanText {
  const visible = removeInvisible(raw);
  const text = neutralize(visible.text);
  const tampering = text !== visible.text || (visible.removed > 0 && attemptsForgery(raw));
  return { text, tampering, invisible: visible.removed };
}

/** Whether text spells the marker at all, even in characters that would be removed. */
export function attemptsForgery(raw: string): boolean {
  const revealed = revealTags(raw);
  return hasForgery(raw) || (revealed !== raw && hasForgery(revealed));
}
