import { join } from "node:path";
import { readText } from "@grimoire/base";
import type { Toolchain } from "../toolchain.ts";

/** A build is over before the JVM's optimising compiler pays, and that is half of its CPU time. Tests fork their own JVM. */
const SHORT_LIVED = "-XX:TieredStopAtLevel=1";

export const toolchain: Toolchain = {
  builds: /^target$/,
  caches: /^\.gradle$/,
  settings: [".m2/settings.xml", ".m2/toolchains.xml", ".mavenrc"],
  variablesOfCopy: ({ env, home, ownHome }) => ({
    // The JVM asks the system for the home folder, and not HOME.
    JAVA_TOOL_OPTIONS: `${env.JAVA_TOOL_OPTIONS ?? ""} "-Duser.home=${ownHome}"`.trim(),
    MAVEN_OPTS: `${SHORT_LIVED} -Dmaven.repo.local=${repositoryOf(home)} ${env.MAVEN_OPTS ?? ""}`.trim(),
    MAVEN_USER_HOME: env.MAVEN_USER_HOME ?? join(home, ".m2"),
    GRADLE_USER_HOME: env.GRADLE_USER_HOME ?? join(home, ".gradle"),
  }),
  variablesOfOverlay: ({ env }) => ({ MAVEN_OPTS: `${SHORT_LIVED} ${env.MAVEN_OPTS ?? ""}`.trim() }),
};

/** Where Maven keeps what it has downloaded. */
function repositoryOf(home: string): string {
  const settings = readText(home, ".m2/settings.xml")?.replace(/<!--.*?-->/gs, "") ?? "";
  const named = /<localRepository>\s*([^<]*[^<\s])/.exec(settings)?.[1];
  return named?.replace(/\$\{(?:user\.home|env\.HOME)\}/, () => home) ?? join(home, ".m2/repository");
}
