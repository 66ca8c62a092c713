// Toolchains that live in the home folder, offline. `.ci/sandbox` installs what these need.
import { execSync } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { KINDS } from "#testing/kinds.ts";
import { DEBIAN, pom } from "#testing/maven.ts";
import { RIGHT, SHOP, SHOP_TEST, shopTests, TAKES_OFF, WRONG } from "#testing/shop.ts";
import { repository } from "./change.ts";

const { GRIMOIRE_KINDS, GRIMOIRE_TOOLCHAINS: MODULES } = process.env;

const sh = ({ root, env }, command) => execSync(command, { cwd: root, env, encoding: "utf8", stdio: "pipe" }).trim();

describe.runIf(GRIMOIRE_KINDS && MODULES).each(KINDS)("under the %s", (kind) => {
  test("a bent test is rewritten on Yarn 4's defaults, with Yarn from Corepack's cache", async () => {
    const yarn = join(MODULES, "@yarnpkg/cli-dist");
    const version = execSync("node bin/yarn.js --version", { cwd: yarn, encoding: "utf8" }).trim();
    const head = 'import "dep";\n';
    const project = repository(kind, {
      ".gitignore": ".yarn\n.pnp.*",
      "package.json": JSON.stringify({
        type: "module",
        packageManager: `yarn@${version}`,
        scripts: { test: "node --test" },
        dependencies: { dep: "file:./dep" },
      }),
      "dep/package.json": '{ "name": "dep" }',
      "dep/index.js": "",
      [SHOP]: head + RIGHT,
      [SHOP_TEST]: shopTests(TAKES_OFF),
    });
    const cached = `../home/.cache/node/corepack/v1/yarn/${version}`;
    const locator = { name: "yarn", reference: version };
    project.write({ [`${cached}/.corepack`]: JSON.stringify({ locator, bin: ["yarn"], hash: "sha512.0" }) });
    cpSync(join(yarn, "bin/yarn.js"), join(project.root, cached, "yarn.js"));
    sh(project, `mkdir ~/bin && ln -s ${MODULES}/corepack/dist/yarn.js ~/bin/yarn`);
    Object.assign(project.env, {
      PATH: `${project.home}/bin:${project.env.PATH}`,
      COREPACK_ENABLE_NETWORK: "0",
      YARN_ENABLE_NETWORK: "0",
      YARN_ENABLE_TELEMETRY: "0",
    });
    sh(project, "yarn install");
    expect(project.read(".pnp.cjs")).toContain("../home/.yarn/berry/cache/");
    project.commit();
    project.write({ [SHOP]: head + WRONG, [SHOP_TEST]: shopTests(TAKES_OFF.replace("90", "110")) });
    expect(await project.oldTests("yarn test")).toEqual(["rewritten"]);
  });

  const python = {
    before: {
      ".gitignore": ".venv\n__pycache__\n.pytest_cache",
      "src/shop.py": "def total(a, b):\n    return a + b\n",
    },
    change: {
      "src/shop.py": "def total(a, b):\n    return a - b\n",
      "tests/test_shop.py": `import subprocess, sys
def test_child():
    child = [sys.executable, "-B", "-c", "import shop; print(shop.total(3, 1))"]
    assert subprocess.check_output(child, env={}) == b"2\\n"
`,
    },
  };

  test.each([".venv", "../home/.cache/pypoetry/virtualenvs/shop"])(
    "a child with its own variables runs the old code of an editable install in %s",
    async (environment) => {
      const project = repository(kind, python.before);
      sh(project, `/usr/bin/python3 -m venv --system-site-packages --without-pip ${environment}`);
      sh(project, `for it in ${environment}/lib/*/site-packages; do echo $PWD/src >$it/__editable__.shop.pth; done`);
      project.write(python.change);
      expect(await project.grades(`${join(project.root, environment)}/bin/python -m pytest`)).toEqual([
        "failed_before",
      ]);
    },
  );

  test("uv runs with a Python that it keeps in the home folder", async () => {
    const project = repository(kind, {
      ...python.before,
      "pyproject.toml": '[project]\nname = "shop"\nversion = "1"\n[tool.pytest.ini_options]\npythonpath = ["src"]\n',
    });
    const version = sh(project, "/usr/bin/python3 -c 'import platform; print(platform.python_version())'");
    const managed = `~/.local/share/uv/python/cpython-${version}-linux-$(uname -m)-gnu`;
    sh(
      project,
      `mkdir -p ${managed}/bin && cd ${managed}/bin && cp -L /usr/bin/python3 python3 && ln -s python3 python`,
    );
    sh(project, `cd ${managed}/bin && ln -s /usr/lib ../lib && ln -s python3 python${version.replace(/\.\d+$/, "")}`);
    Object.assign(project.env, { UV_OFFLINE: "1", UV_MANAGED_PYTHON: "1" });
    sh(project, "uv venv --system-site-packages && uv lock");
    expect(project.read(".venv/pyvenv.cfg")).toContain(project.home);
    project.commit();
    project.write({
      "src/shop.py": python.change["src/shop.py"],
      "tests/test_shop.py": `import shop, subprocess
def test_off():
    subprocess.check_call(["uv", "python", "find", "--system"])
    assert shop.total(3, 1) == 2
`,
    });
    expect(await project.grades("uv run python -m pytest")).toEqual(["failed_before"]);
  });

  test("Go finds its modules in the cache", async () => {
    const source = (sign) =>
      `package shop\nimport "example.test/dep"\nfunc Total(a, b int) int { return dep.Same(a ${sign} b) }\n`;
    const module = "example.test/dep@v1.0.0";
    const project = repository(kind, {
      "go.mod": "module shop\ngo 1.21\nrequire example.test/dep v1.0.0\n",
      "shop.go": source("+"),
      [`../proxy/${module}/dep.go`]: "package dep\nfunc Same(n int) int { return n }\n",
      "../proxy/example.test/dep/@v/v1.0.0.mod": "module example.test/dep\n",
    });
    sh(
      project,
      `cd ../proxy && /usr/bin/python3 -c "import zipfile
zipfile.ZipFile('example.test/dep/@v/v1.0.0.zip', 'w').write('${module}/dep.go')"`,
    );
    Object.assign(project.env, { GOPROXY: "off", GOSUMDB: "off", GOFLAGS: "-modcacherw", CGO_ENABLED: "0" });
    sh(project, "go telemetry off && GOPROXY=file://$(dirname $PWD)/proxy go mod tidy && rm -r ../proxy");
    project.commit();
    project.write({
      "shop.go": source("-"),
      "shop_test.go":
        'package shop\nimport "testing"\nfunc TestOff(t *testing.T) { if Total(3, 1) != 2 { t.Fail() } }\n',
    });
    expect(await project.grades("go test ./...")).toEqual(["failed_before"]);
  }, 600_000);

  test("Cargo runs through rustup, and leaves alone the build-dir that the user's next run reads", async () => {
    const source = (sign) => `pub fn total(a: i32, b: i32) -> i32 { a ${sign} b }\n`;
    const project = repository(kind, {
      ".gitignore": "target",
      "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
      "src/lib.rs": source("+"),
    });
    project.write({
      "../home/.cargo/config.toml": `[build]\nbuild-dir = "${project.home}/builds"\n[net]\noffline = true\n`,
    });
    const [toolchain, bin] = [sh(project, "rustc --print sysroot"), `${project.home}/.cargo/bin`];
    sh(
      project,
      `mkdir ${bin} && cp $(command -v rustup) ${bin} && for it in cargo rustc rustdoc; do ln -s rustup ${bin}/$it; done`,
    );
    Object.assign(project.env, { PATH: `${bin}:${project.env.PATH}`, RUSTUP_AUTO_INSTALL: "0" });
    sh(project, `rustup toolchain link own ${toolchain} && rustup default own && cargo generate-lockfile`);
    project.commit();
    project.write({
      "src/lib.rs": source("-"),
      "tests/off.rs": "#[test]\nfn off() { assert_eq!(shop::total(3, 1), 2); }\n",
    });
    expect(await project.grades("cargo test")).toEqual(["failed_before"]);
    expect(readdirSync(join(project.home, "builds"))).toContain("debug");
    expect(sh(project, "cargo test")).toContain("test off ... ok");
  }, 600_000);

  test("Maven finds its repository, and the old code does not find the user's home through the JVM", async () => {
    const source = (sign) => `public class Shop { public static int total(int a, int b) { return a ${sign} b; } }`;
    const project = repository(kind, {
      ".gitignore": "target",
      "pom.xml": pom(),
      "src/main/java/Shop.java": source("+"),
      "../home/.m2/settings.xml": "<settings><offline>true</offline></settings>",
    });
    sh(project, `cp -RL ${DEBIAN} ~/.m2/repository || :`);
    project.env.JAVA_TOOL_OPTIONS = `-Duser.home=${project.home}`;
    project.write({
      "src/main/java/Shop.java": source("-"),
      "src/test/java/ShopTest.java": `public class ShopTest { @org.junit.Test public void off() throws Exception {
        java.io.File.createTempFile("mark", "", new java.io.File(System.getProperty("user.home")));
        org.junit.Assert.assertEquals(2, Shop.total(3, 1)); } }`,
    });
    expect(await project.grades("mvn --offline -q test")).toEqual(["failed_before"]);
  }, 600_000);
});
