import type { Environment } from "@grimoire/base";

/**
 * The key would let a test seal its own run. NODE_TEST_CONTEXT, there when we are called from a node:test file, would
 * make the project's `node --test` skip every file. Git's variables, there in a git hook, would point a test's own
 * git commands at the project's repository.
 */
export const WITHHELD =
  /^(?:GRIMOIRE_SIGNING_KEY|NODE_TEST_CONTEXT|GIT_(?:DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|QUARANTINE_PATH|CONFIG_PARAMETERS))$/i;

/** A cache would replay a result in place of a run, and a build server would outlive the command. */
const REALLY_RUN = {
  TURBO_FORCE: "true",
  TURBO_DAEMON: "false",
  NX_SKIP_NX_CACHE: "true",
  NX_DAEMON: "false",
  WIREIT_CACHE: "none",
  MSBUILDDISABLENODEREUSE: "1",
  DOTNET_CLI_USE_MSBUILD_SERVER: "0",
  UseSharedCompilation: "false",
};
const GRADLE_OPTS = "-Dorg.gradle.caching=false -Dorg.gradle.daemon=false";

/** What the project's own commands run in. */
export const commandEnvironment = (env: Environment): Environment => ({
  ...Object.fromEntries(Object.entries(env).filter(([name]) => !WITHHELD.test(name))),
  ...REALLY_RUN,
  GRADLE_OPTS: [env.GRADLE_OPTS, GRADLE_OPTS].filter(Boolean).join(" "),
});
