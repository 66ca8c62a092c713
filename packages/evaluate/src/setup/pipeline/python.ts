import { fieldsOf } from "@grimoire/base";
import { type Checkout, nearest, pathIn, type Setup, type Toolchain } from "./toolchain.ts";

/** What projects call the extra or the group that their tests need, the likeliest first. */
const FOR_TESTS = ["test", "tests", "testing", "dev"];
const REQUIREMENTS = [
  "requirements.txt",
  ...FOR_TESTS.flatMap((name) => [
    `requirements-${name}.txt`,
    `requirements_${name}.txt`,
    `${name}-requirements.txt`,
    `requirements/${name}.txt`,
    `${name}/requirements.txt`,
  ]),
];

interface Declared {
  isPackage: boolean;
  extra: string | undefined;
  group: string | undefined;
}

const flag = (name: string, value: string | undefined) => (value ? ` ${name} ${value}` : "");

/** The tools that make the project's environment themselves, each with the command that fills it. */
const LAUNCHERS: Record<string, (declared: Declared) => string[]> = {
  uv: ({ extra, group }) => [`uv sync --locked${flag("--extra", extra)}${flag("--group", group)}`],
  poetry: ({ extra }) => [`poetry install${flag("--extras", extra)}`],
  pdm: ({ extra }) => [`pdm install --frozen-lockfile${flag("--group", extra)}`],
  pipenv: () => ["pipenv sync --dev"],
  tox: () => [],
};

export const PYTHON: Toolchain = {
  programs: [...Object.keys(LAUNCHERS), "python", "python3", "pytest"],
  files: ["pyproject.toml", "setup.py", "requirements.txt"],
  async setup(checkout, programs) {
    const file = nearest(checkout, ".python-version");
    const version = /^3\.\d+/.exec(file ? checkout.text(file) : "")?.[0];
    const declared = await declaredIn(checkout);
    const [launcher, fill] = Object.entries(LAUNCHERS).find(([name]) => programs.includes(name)) ?? [];
    return {
      action: {
        name: "actions/setup-python",
        with: file ? { "python-version-file": file } : { "python-version": "3.x" },
      },
      image: `python:${version ?? "3"}-trixie`,
      ...(fill
        ? { install: [`python -m pip install ${launcher}`, ...fill(declared)] }
        : withPip(checkout, declared, !programs.includes("unittest"))),
    };
  },
};

/** In a virtual environment, which a sandbox can copy. An editable install outside one would lead old tests to new code. */
function withPip(
  { folders: [root], has }: Checkout,
  { isPackage, extra, group }: Declared,
  needsPytest: boolean,
): Setup {
  const wanted = [
    ...(isPackage ? [`--editable ${extra ? `'.[${extra}]'` : "."}`] : []),
    ...(group ? [`--group ${group}`] : []),
    ...REQUIREMENTS.filter((name) => has(pathIn(root, name))).map((name) => `--requirement ${name}`),
    ...(needsPytest ? ["pytest"] : []),
  ];
  return {
    install: [
      "python -m venv --upgrade-deps .venv && echo '*' > .venv/.gitignore",
      ...(wanted.length > 0 ? [`.venv/bin/pip install ${wanted.join(" ")}`] : []),
    ],
    bin: ".venv/bin",
  };
}

async function declaredIn({ folders: [root], has, text }: Checkout): Promise<Declared> {
  const pyproject = await tomlOf(text(pathIn(root, "pyproject.toml")));
  const forTests = (table: unknown) => FOR_TESTS.find((name) => name in fieldsOf(table));
  return {
    isPackage: "build-system" in pyproject || "project" in pyproject || has(pathIn(root, "setup.py")),
    extra: forTests(fieldsOf(pyproject.project)["optional-dependencies"]),
    group: forTests(pyproject["dependency-groups"]),
  };
}

/** A file that does not parse declares nothing. pip will say what is wrong with it. */
async function tomlOf(text: string): Promise<Record<string, unknown>> {
  const { parse } = await import("smol-toml");
  try {
    return parse(text);
  } catch {
    return { project: {} };
  }
}
