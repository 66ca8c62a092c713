// Adds `-json`, and turns the events back into the text that the user asked for.
const relay = require("../../probe/relay.cjs");

const args = process.argv.slice(2);
const at = args[0] === "-C" ? 2 : /^-C=/.test(args[0]) ? 1 : 0;
const flags = args.concat((process.env.GOFLAGS || "").split(" "));
const has = (names) => flags.some((flag) => new RegExp(`^--?(test\\.)?(${names})(=(?!false).*)?$`).test(flag));
const [json, verbose] = [has("json"), has("v|bench|fuzz")];
const held = new Map();

function show(line) {
  const event = !json && parse(line);
  if (!event) return process.stdout.write(`${line}\n`);
  const { Action, Package, Test, Output = "" } = event;
  if (Action === "build-output") return process.stderr.write(Output);
  if (verbose) return process.stdout.write(Output);

  // Without -v, a test's output shows only if it fails, or is still running when its package does.
  const key = `${Package} ${Test || ""}`;
  if (Test && Action === "output" && !/^=== /.test(Output)) {
    const before = (held.get(key) || "").slice(-65536);
    held.set(key, /^\s*--- FAIL/.test(Output) ? Output + before : before + Output);
  } else if (Test && Action === "fail") release((other) => other === key);
  else if (Test && (Action === "pass" || Action === "skip")) held.delete(key);
  else if (!Test && Output !== "PASS\n") {
    if (/^FAIL/.test(Output)) release((other) => other.startsWith(key));
    process.stdout.write(Output);
  }
}

function release(wanted) {
  for (const [key, output] of held) if (wanted(key) && held.delete(key)) process.stdout.write(output);
}

function parse(line) {
  try {
    return line.startsWith("{") && JSON.parse(line);
  } catch {}
}

if (args[at] !== "test" || has("c|n|h|help|list")) relay.unwatched("go", args);
// A cached result is no run: the cache knows nothing of the scripts and servers that a test starts.
else
  relay.watched(
    "go-test",
    "go",
    ["go", ...args.slice(0, at + 1), "-json", ...(has("count") ? [] : ["-count=1"]), ...args.slice(at + 1)],
    show,
  );
