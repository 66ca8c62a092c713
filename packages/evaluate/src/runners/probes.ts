import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import type { Environment } from "@grimoire/base";
import { PROBES } from "../generated/probes.ts";

export interface Probes {
  /** An environment in which runners report to us. */
  watching(env: Environment): Environment;
  /** The reverse. */
  without(env: Environment): Environment;
  /** Where they report. */
  journals: string;
}

/** The programs in whose place probes/shim.sh runs. */
const SHIMMED = ["node", "pytest", "python", "python3", "uv", "poetry", "go", "cargo", "ctest", "bun", "deno"];

const TOX_PASSES = "testenv.pass_env+=PYTHONPATH";

/** Writes the probes to a folder. They are built into the code, so that it still works as one bundled file. */
export function installProbes(folder: string, root: string): Probes {
  const write = (path: string, text: string, mode = 0o600) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode });
  };
  const journals = join(folder, "journals");
  mkdirSync(journals);
  for (const [path, text] of Object.entries(PROBES)) write(path, text);

  const preload = `--require ${JSON.stringify(join(folder, "preload.cjs"))}`;
  write("preload-option", `${preload}\n`);
  if (process.platform !== "win32") symlinkSync(process.execPath, join(folder, "node"));
  function shimFor(program: string): string {
    write(`shims/${program}/${program}`, PROBES["shim.sh"], 0o700);
    return join(folder, "shims", program);
  }
  // A package script finds the project's own Bun before any shim.
  const hasOwnBun = existsSync(join(root, "node_modules/.bin/bun"));
  const bunReport = `--reporter=junit --reporter-outfile=${join(journals, "bun-test@unshimmed.xml")}`;
  const foreign = (list = "") =>
    list
      .split(delimiter)
      .filter((entry) => !entry.startsWith(folder))
      .join(delimiter) || undefined;

  return {
    watching(env) {
      const shims = SHIMMED.filter((program) => canShim(program, env)).map(shimFor);
      return {
        ...env,
        ...(shims.length > 0 && { PATH: [...shims, env.PATH].join(delimiter) }),
        NODE_OPTIONS: [env.NODE_OPTIONS, preload].filter(Boolean).join(" "),
        PYTHONPATH: [env.PYTHONPATH, join(folder, "python")].filter(Boolean).join(delimiter),
        ...(hasOwnBun && { BUN_OPTIONS: [env.BUN_OPTIONS, bunReport].filter(Boolean).join(" ") }),
        TOX_OVERRIDE: [env.TOX_OVERRIDE, TOX_PASSES].filter(Boolean).join(";"),
      };
    },
    without: (env) => ({
      ...env,
      PATH: foreign(env.PATH),
      NODE_OPTIONS: env.NODE_OPTIONS?.replaceAll(preload, "").trim() || undefined,
      PYTHONPATH: foreign(env.PYTHONPATH),
      BUN_OPTIONS: env.BUN_OPTIONS?.replace(bunReport, "").trim() || undefined,
    }),
    journals,
  };
}

/** A program that is not installed must still look absent. */
function canShim(program: string, { PATH }: Environment): boolean {
  return process.platform !== "win32" && !!PATH?.split(delimiter).some((folder) => existsSync(join(folder, program)));
}
