import { readdirSync } from "node:fs";

/** Maven has no registry to ask, so it builds on what Debian's packages install here. */
export const DEBIAN = "/usr/share/maven-repo";

function plugin(name: string): string {
  const versions = readdirSync(`${DEBIAN}/org/apache/maven/plugins/maven-${name}-plugin`);
  const latest = versions.sort((a, b) => a.localeCompare(b, "en", { numeric: true })).at(-1);
  return `<plugin><artifactId>maven-${name}-plugin</artifactId><version>${latest}</version></plugin>`;
}

export const pom = () =>
  `<project><modelVersion>4.0.0</modelVersion><groupId>shop</groupId><artifactId>shop</artifactId><version>1</version>
  <properties><maven.compiler.source>17</maven.compiler.source><maven.compiler.target>17</maven.compiler.target></properties>
  <dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.x</version></dependency></dependencies>
  <build><plugins>${["compiler", "resources", "surefire"].map(plugin).join("")}</plugins></build></project>`;

/** Gradle builds on Debian's jars too. */
export const GRADLE_BUILD = {
  "settings.gradle": "",
  "build.gradle": `plugins { id "java" }
    dependencies { testImplementation files("/usr/share/java/junit4.jar", "/usr/share/java/hamcrest.jar") }`,
};
