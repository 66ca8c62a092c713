// A chunk of its own for grimoire.ts: importing the hooks' entry there would load all of it.
import { activationContext } from "@grimoire/evaluate/hooks";

export { activationContext };
