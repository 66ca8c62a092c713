import { fileURLToPath } from "node:url";

export const workspace = fileURLToPath(new URL("..", import.meta.url));
export const LIBRARIES = ["untrusted", "mediation", "standard", "examine", "evaluate"];
export const PACKAGES = ["base", ...LIBRARIES, "cli"];
