import { join } from "node:path";
import type { Toolchain } from "../toolchain.ts";

export const toolchain: Toolchain = {
  builds: /^target$/,
  caches: /^\.gradle$/,
  settings: [".m2/settings.xml", ".m2/toolchains.xml", ".mavenrc"],
  variablesOfCopy: ({ env, home, ownHome }) => ({
    // The JVM asks the system for the home folder, and not HOME.
    JAVA_TOOL_OPTIONS: `${env.JAVA_TOOL_OPTIONS ?? ""} "-Duser.home=${ownHome}"`.trim(),
    MAVEN_OPTS: `-Dmaven.repo.local=${join(home, ".m2/repository")} ${env.MAVEN_OPTS ?? ""}`.trim(),
    MAVEN_USER_HOME: env.MAVEN_USER_HOME ?? join(home, ".m2"),
    GRADLE_USER_HOME: env.GRADLE_USER_HOME ?? join(home, ".gradle"),
  }),
};
