// Preloaded in a run that is not timed. Linux's maxRSS starts at the parent's size, so its own figure is preferred.
const { existsSync, readFileSync, writeSync } = require("node:fs");

process.on("exit", () => {
  const status = existsSync("/proc/self/status") ? readFileSync("/proc/self/status", "utf8") : "";
  writeSync(2, `peak ${/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS}`);
});
