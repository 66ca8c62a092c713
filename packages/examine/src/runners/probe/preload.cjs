// Every Node process of the suite loads this first, and through it each runner's preload.cjs.
if (require("node:worker_threads").isMainThread) {
  // A shim leaves the PATH when it runs, but a package manager is a Node program whose scripts still need that one.
  const shim = `${require("node:path").dirname(__dirname)}/shims/node`;
  const path = process.env.PATH;
  if (path && !path.startsWith(shim) && require("node:fs").existsSync(shim)) process.env.PATH = `${shim}:${path}`;
  for (const script of require("../preloads.json")) require(`../${script}`);
}
