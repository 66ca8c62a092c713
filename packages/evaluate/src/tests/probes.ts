import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { PROBE_SCRIPT, RELAY_SCRIPT } from "./probe-script.ts";
import { RUNNERS } from "./runners/all.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Probes {
  /** The environment in which runners report to us. */
  env: Environment;
  /** Where they do. */
  journals: string;
  remove(): void;
}

/** A script such as `NODE_OPTIONS=--experimental-vm-modules jest` drops our preload; this puts it back. */
const NODE_SHIM = `case $NODE_OPTIONS in *"$preload"*) ;; *) export NODE_OPTIONS="$NODE_OPTIONS $preload" ;; esac`;

/** A shim leaves the PATH when it runs, but a package manager is a Node program whose scripts still need that one. */
const PRELOAD_SCRIPT = `
if (require("worker_threads").isMainThread) {
  const shim = __dirname + "/shims/node";
  const path = process.env.PATH;
  if (path && !path.startsWith(shim) && require("fs").existsSync(shim)) process.env.PATH = shim + ":" + path;
  ${RUNNERS.flatMap(({ preload }) => (preload ? `require("./${preload}");` : [])).join("\n  ")}
}
`;

/** Writes every runner's scripts to a temporary folder. Nothing goes into the project. */
export function installProbes(env: Environment): Probes {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "grimoire-suite-")));
  const write = (path: string, text: string, mode = 0o600) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode });
  };
  const journals = join(folder, "journals");
  mkdirSync(journals);

  const shared = { "preload.cjs": PRELOAD_SCRIPT, "probe.cjs": PROBE_SCRIPT, "relay.cjs": RELAY_SCRIPT };
  for (const files of [shared, ...RUNNERS.map((runner) => runner.files)]) {
    for (const [path, text] of Object.entries(files)) write(path, text);
  }

  const preload = `--require ${JSON.stringify(join(folder, "preload.cjs"))}`;
  const shims = [...shimCode()].filter(([program]) => canShim(program, env));
  for (const [program, code] of shims) {
    write(`shims/${program}/${program}`, shimScript(program, code, { probes: folder, preload }), 0o700);
  }

  const shimFolders = shims.map(([program]) => join(folder, "shims", program));
  return {
    env: {
      ...env,
      ...(shims.length > 0 && { PATH: [...shimFolders, env.PATH].join(delimiter) }),
      NODE_OPTIONS: [env.NODE_OPTIONS, preload].filter(Boolean).join(" "),
      PYTHONPATH: [env.PYTHONPATH, join(folder, "python")].filter(Boolean).join(delimiter),
    },
    journals,
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}

function shimCode(): Map<string, string> {
  const code = new Map([["node", NODE_SHIM]]);
  for (const [program, lines] of RUNNERS.flatMap(({ shims = {} }) => Object.entries(shims))) {
    code.set(program, `${code.get(program) ?? ""}\n${lines}`);
  }
  return code;
}

/** A program that is not installed must still look absent. */
function canShim(program: string, { PATH }: Environment): boolean {
  return process.platform !== "win32" && !!PATH?.split(delimiter).some((folder) => existsSync(join(folder, program)));
}

/** Each shim has its own folder and takes it off the PATH, so that a version manager's shim cannot call it back. */
function shimScript(program: string, code: string, values: { probes: string; preload: string }): string {
  const quoted = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;
  return `#!/bin/sh
probes=${quoted(values.probes)} preload=${quoted(values.preload)} our_node=${quoted(process.execPath)}
own=":$probes/shims/${program}:" PATH=":$PATH:"
while case $PATH in *"$own"*) true ;; *) false ;; esac; do PATH="\${PATH%%"$own"*}:\${PATH#*"$own"}"; done
PATH=\${PATH#:}
PATH=\${PATH%:}
${code}
exec ${program} "$@"
`;
}
