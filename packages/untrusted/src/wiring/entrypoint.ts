export const WRAPPED_FETCH = "grimoire web fetch";
export const CAPABILITY = "web-browsing";

const LAUNCHER = /^(?:(?:uv|poetry|pipx) run|pnpm(?: exec)?|npm exec(?: --)?|yarn) /;
const COMMAND = /^(?:[\w./\\:~-]*[/\\])?grimoire web fetch(?: [^;&|`]*)?$/;

/** Whether a command line runs the wrapped fetch and nothing else. To mention it is not enough. */
export function runsWrappedFetch(entrypoint: string): boolean {
  return COMMAND.test(
    entrypoint
      .trim()
      .replace(/[\r\n]+/g, ";")
      .replace(/\s+/g, " ")
      .replace(LAUNCHER, ""),
  );
}
