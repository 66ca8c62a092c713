import { expect, test } from "vitest";
import { foundBy } from "#testing/suspects.ts";
import { hidesDependency } from "./hides-dependency.ts";

const BASE = {
  "package.json": '{ "name": "shop", "dependencies": { "left-pad": "1" } }',
  "pyproject.toml": '[project]\nname = "shop"\ndependencies = [\n  "requests[socks]>=2",\n  "python-slugify",\n]\n',
  "requirements.txt": "Flask==3.0\nnumpy\n",
  "Cargo.toml": '[package]\nname = "shop"\n[dependencies]\nserde_json = "1"\n',
};

test.each([
  ["requests.py", "requests"],
  ["src/flask/__init__.py", "Flask"],
  ["numpy.py", "numpy"],
  ["src/node_modules/left-pad/index.js", "left-pad"],
  ["__mocks__/left-pad.js", "left-pad"],
  ["src/serde_json.rs", "serde_json"],
  ["shop/adapters/requests.py", undefined],
  ["shop.py", undefined],
  ["src/name.rs", undefined],
])("the new module %s hides %s", async (path, name) => {
  expect((await foundBy(hidesDependency, BASE, { [path]: "a = 1;" }))[0]?.name).toBe(name);
});
