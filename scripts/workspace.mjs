import { fileURLToPath } from "node:url";

export const workspace = fileURLToPath(new URL("..", import.meta.url));
export const LIBRARIES = ["untrusted", "mediation", "standard", "evaluate"];
export const PACKAGES = [...LIBRARIES, "cli"];
