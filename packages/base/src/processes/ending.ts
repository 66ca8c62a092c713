import { onExit } from "signal-exit";

let isListening = false;

/** Has `cleanUp` run however the process ends, but for a kill outright. Gives the function that calls it off. */
export function onEnd(cleanUp: () => void, options?: { alwaysLast: boolean }): () => void {
  // A signal that has come but is not handled yet is lost if the last listener goes, so one stays.
  if (!isListening) onExit(() => {});
  isListening = true;
  return onExit(cleanUp, options);
}
