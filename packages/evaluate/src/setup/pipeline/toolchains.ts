import { programName, stepsOf } from "@grimoire/base";
import { NODE } from "./node.ts";
import { PYTHON } from "./python.ts";
import { type Checkout, nearest, pathIn, type Setup, type Toolchain } from "./toolchain.ts";

export const fromDebian = (packages: string): string =>
  `apt-get update -qq && apt-get install -y -qq --no-install-recommends ${packages}`;

const TOOLCHAINS: Toolchain[] = [
  NODE,
  PYTHON,
  {
    programs: ["go", "gotestsum"],
    files: ["go.mod", "go.work"],
    // The version in go.mod is only the oldest that may build the module.
    setup: () => ({
      action: { name: "actions/setup-go", with: { "go-version": "stable" } },
      image: "golang:1-trixie",
      install: ["go mod download"],
    }),
  },
  {
    programs: ["cargo"],
    files: ["Cargo.toml"],
    setup: (checkout) => ({
      image: "rust:1-trixie",
      install: [nearest(checkout, "Cargo.lock") ? "cargo fetch --locked" : "cargo fetch"],
    }),
  },
  {
    programs: ["bundle", "rspec", "rake"],
    files: ["Gemfile"],
    setup(checkout) {
      const file = nearest(checkout, ".ruby-version");
      const version = /\d+\.\d+(?:\.\d+)?/.exec(file ? checkout.text(file) : "")?.[0] ?? "3.4";
      return {
        action: { name: "ruby/setup-ruby", with: { "ruby-version": version } },
        image: `ruby:${version.split(".", 2).join(".")}-trixie`,
        install: ["bundle install"],
      };
    },
  },
  {
    programs: ["mvn", "mvnw", "gradle", "gradlew"],
    files: ["pom.xml", "build.gradle", "build.gradle.kts"],
    setup: (_, programs) => ({
      action: { name: "actions/setup-java", with: { distribution: "temurin", "java-version": "21" } },
      inImage: [fromDebian(`default-jdk-headless ${programs.includes("gradle") ? "gradle" : "maven"}`)],
      install: [],
    }),
  },
  {
    programs: ["deno"],
    files: ["deno.json", "deno.jsonc"],
    setup: () => ({
      action: { name: "denoland/setup-deno", with: {} },
      inImage: ["npm install --global deno"],
      install: ["deno install"],
    }),
  },
  {
    programs: ["cmake", "ctest"],
    files: ["CMakeLists.txt"],
    setup: () => ({ inImage: [fromDebian("cmake")], install: [] }),
  },
];

/** What the test command needs: the toolchains that it names, else those of the project's files. */
export async function setupsFor(checkout: Checkout, command: string): Promise<Setup[]> {
  const programs = stepsOf(command).flatMap(({ wrappers, program }) => [...wrappers.map(programName), program]);
  const named = TOOLCHAINS.filter((one) => one.programs.some((name) => programs.includes(name)));
  const implied = TOOLCHAINS.filter(({ files }) =>
    files.some((name) => checkout.has(pathIn(checkout.folders[0], name))),
  );
  return Promise.all((named.length > 0 ? named : implied).map((one) => one.setup(checkout, programs)));
}
