import type { Runner } from "../runner.ts";

export const ctest: Runner = {
  name: "ctest",
  isStartedBy: ({ program }) => program === "ctest",
  shims: ["ctest"],
  readCase: ({ attributes: { name = "", status } }) => ({
    titles: [name],
    ...(status === "notrun" && { kind: "setup" }),
  }),
};
