import { shipGrammars } from "../../scripts/assets.ts";
import { library } from "../../tsup.library.ts";

export default { ...library(["src/index.ts"]), onSuccess: async () => shipGrammars("dist") };
