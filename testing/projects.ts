import type { Files } from "./sandbox.ts";

const manifest = (more = {}) => ({ "package.json": JSON.stringify({ scripts: { test: "node --test" }, ...more }) });

/** The files by which each kind of project is known. They hold no code. */
export const PROJECTS: Record<string, Files> = {
  npm: { ...manifest(), "package-lock.json": "{}" },
  "npm with an ignored lockfile": { ...manifest(), "package-lock.json": "{}", ".gitignore": "package-lock.json\n" },
  pnpm: { ...manifest(), "pnpm-lock.yaml": "lockfileVersion: '6.0'\n", ".nvmrc": "v24.1.0\n" },
  "a declared pnpm": { ...manifest({ packageManager: "pnpm@10.0.0" }), "pnpm-lock.yaml": "" },
  "Yarn 1": { ...manifest(), "yarn.lock": "" },
  "Yarn 4": { ...manifest({ packageManager: "yarn@4.5.0" }), "yarn.lock": "" },
  Bun: { ...manifest(), "bun.lock": "" },
  Deno: { "deno.json": "{}" },
  pip: {
    "pyproject.toml": "[project]\noptional-dependencies.tests = []\n[dependency-groups]\ndev = []\n",
    "requirements.txt": "",
    ".python-version": "3.12.4\n",
  },
  unittest: { "test_cart.py": "import unittest\n" },
  uv: { "pyproject.toml": "[project]\n[dependency-groups]\ntest = []\n", "uv.lock": "" },
  Poetry: { "pyproject.toml": "[tool.poetry]\n", "poetry.lock": "" },
  tox: { "tox.ini": "[testenv]\ncommands = pytest\n" },
  Go: { "go.mod": "module shop\n" },
  "Go behind make": {
    "go.mod": "module shop\n",
    "project-context.yaml": "needs:\n  commands:\n    test-runner: make check\n",
  },
  Rust: { "Cargo.toml": "", "Cargo.lock": "" },
  Ruby: { Gemfile: "", "spec/cart_spec.rb": "", ".ruby-version": "3.3.6\n" },
  Maven: { "pom.xml": "", mvnw: "" },
  CMake: { "CMakeLists.txt": "" },
};
