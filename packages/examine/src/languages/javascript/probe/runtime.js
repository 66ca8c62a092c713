// Joined to each instrumented file. It must work as a module of either kind, and whatever the tests have mocked.
function _grimoireStart(folder) {
  const { process } = globalThis;
  const load = process.getBuiltinModule || require;
  const { appendFileSync, readFileSync } = load("fs");
  const [limit, ...switchedOn] = readFileSync(`${folder}/orders`, "utf8").split(" ").map(Number);
  const log = (line) => appendFileSync(`${folder}/log/${process.pid}.hits`, `${line}\n`);
  const REPLAY = Symbol.for("grimoire.replay");
  const reached = new Set();
  let count = 0;

  function stack() {
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 50;
    const frames = String(new Error().stack);
    Error.stackTraceLimit = stackTraceLimit;
    return `${frames.replace(/\s+/g, " ")} ${process.argv[1]}`;
  }

  function on(mark) {
    const replay = globalThis[REPLAY];
    if (replay?.isInTest()) return replay.on(mark);
    if (++count % 65536 === 0) log(`count ${count}`);
    if (limit && count > limit) throw new Error("This mutant does not end.");
    if (!reached.has(mark)) {
      reached.add(mark);
      log(`${mark} ${limit ? "" : stack()}`);
    }
    return switchedOn.includes(mark);
  }

  const isScalar = (it) => ["number", "bigint", "string", "boolean"].includes(typeof it);
  const isPlain = (it) => Object(it) === it && Object.getPrototypeOf(Object.getPrototypeOf(it) || {}) === null;
  const hasScalar = (it) => Object.keys(it).some((key) => isScalar(Object.getOwnPropertyDescriptor(it, key).value));

  function nudged(it) {
    if (typeof it === "string") return `${it}~`;
    if (typeof it === "boolean") return !it;
    if (typeof it === "bigint") return it + BigInt(1);
    if (typeof it === "number") return it + 1 === it || Number.isNaN(it) ? 0 : it + 1;
    if (Array.isArray(it)) return it.concat([it.length > 0 ? it[it.length - 1] : "~"]);
    return Object.fromEntries(Object.entries(it).map(([key, field]) => [key, isScalar(field) ? nudged(field) : field]));
  }

  const canBeNudged = (it) => isScalar(it) || Array.isArray(it) || (isPlain(it) && hasScalar(it));
  return {
    on,
    nudge: (mark, it) => (canBeNudged(it) && on(mark) ? nudged(it) : it),
    value: (mark, it) => (isScalar(it) && on(mark) ? nudged(it) : it),
  };
}
