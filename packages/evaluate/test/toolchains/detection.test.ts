import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { repository } from "./repository.ts";

const FLAT = {
  "pyproject.toml": '[project]\nname = "shop"\nversion = "1"\n',
  "shop/__init__.py": "def total(price, off):\n    return price - off\n",
  "tests/test_cart.py": "from shop import total\n\ndef test_total():\n    assert total(500, 100) == 400\n",
};
const GREEN = { ok: true, named: ["passed tests/test_cart.py::test_total"] };

test("a flat package, which pytest alone cannot import, is green", async () => {
  const project = repository(FLAT);
  expect((await project.run("pytest -q")).ok).toBe(false);
  expect(await project.run()).toMatchObject(GREEN);
});

test("without uv, the .venv beside a uv.lock runs the tests", async () => {
  const project = repository({ ...FLAT, "uv.lock": "", ".gitignore": ".venv\n" });
  const options = { cwd: project.root, env: project.env };
  execFileSync("python3", ["-m", "venv", "--without-pip", "--system-site-packages", ".venv"], options);
  project.env.PATH = "/usr/bin:/bin";
  expect(await project.run()).toMatchObject({ ...GREEN, command: ".venv/bin/python -m pytest -q" });
});
