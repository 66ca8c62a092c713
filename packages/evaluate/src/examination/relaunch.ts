import { delimiter } from "node:path";
import { type Launch, launchesFor as narrowed } from "@grimoire/examine/internal";
import type { Copy } from "./copy.ts";
import type { Scope } from "./counter-runs.ts";

/** The runners' starts that run a scope in the copy: as the first run saw them started, and for those files only. */
export function launchesFor(copy: Copy, seen: readonly Launch[], scope: Scope): Launch[] {
  const runners = [...new Set(seen.map(({ runner }) => runner))];
  const tests = runners.flatMap((runner) => (scope.tests ?? []).map((name) => ({ runner, titles: name.split(" > ") })));
  const launches = seen.map((launch) => moved(copy, launch));
  return narrowed(launches, { ...scope, tests }, { root: copy.root, view: (path) => path });
}

function moved(copy: Copy, launch: Launch): Launch {
  const env = Object.fromEntries(Object.entries(launch.env).map(([name, value = ""]) => [name, copy.inward(value)]));
  const pythonPath = env.PYTHONPATH && { PYTHONPATH: [env.PYTHONPATH, ...importsIn(copy, launch)].join(delimiter) };
  return {
    ...launch,
    cwd: copy.inward(launch.cwd),
    argv: launch.argv.map(copy.inward),
    env: { ...env, ...pythonPath, ...copy.env },
  };
}

/** The copy's twins of the checkout's folders that Python imported from. They must come before an editable install. */
export const importsIn = ({ inward }: Copy, { imports = [] }: Launch): string[] =>
  imports.filter((folder) => inward(folder) !== folder).map(inward);
