// Each package's rooms, from the top floor down. A room imports only from lower floors, so no two can form a cycle.
const FLOORS = {
  base: ["index.ts", "detection", "command-lines processes secrets", "git", "files", "errors groups.ts"],
  cli: [
    "grimoire.ts grimoire-hook.ts launcher.ts action",
    "main.ts activation.ts code-cache.ts",
    "program.ts",
    "commands",
    "mcp terminal.ts",
    "render failure.ts exit-code.ts stdout.ts",
  ],
  evaluate: [
    "index.ts hooks.ts",
    "setup",
    "dispatch excuse",
    "hooks",
    "tasks",
    "runtime",
    "gate",
    "verdict",
    "examination",
    "change rules",
    "runners knowledge providers score",
    "stores notes",
    "generated",
  ],
  examine: [
    "index.ts internal.ts",
    "examine.ts",
    "experiments",
    "examination.ts lab",
    "change",
    "sandbox",
    "languages",
    "runners",
    "generated",
  ],
  standard: [
    "index.ts internal",
    "enrol traceability reports attestation",
    "verify fleet",
    "custom",
    "checks",
    "tasks",
    "evidence",
    "runs",
    "journals",
    "project",
    "findings rules",
    "profiles",
    "git secrets",
    "generated",
    "files",
  ],
  untrusted: [
    "index.ts tool.ts",
    "fetch wiring origin.ts",
    "formats",
    "content visibility writer envelope pdf",
    "css",
    "dom",
    "error.ts failure.ts record.ts rewrite.ts",
  ],
};

// The packages that each may import, beside base.
const IMPORTS = {
  cli: ["evaluate", "standard"],
  evaluate: ["examine", "standard", "mediation", "untrusted"],
  standard: ["mediation", "untrusted"],
  examine: [],
  mediation: [],
  untrusted: [],
  base: [],
};

const packageRules = Object.entries(IMPORTS).map(([name, others]) => ({
  name: "import-against-the-layout",
  from: { path: `^packages/${name}/` },
  to: { path: `^packages/(?!(?:${[name, "base", ...others].join("|")})/)` },
}));

const pattern = (rooms) => `(?:${rooms.join("|").replaceAll(".", "[.]")})(?:/|$)`;

const floorRules = Object.entries(FLOORS).flatMap(([name, lines]) => {
  const source = `^packages/${name}/src/`;
  const floors = lines.map((line) => line.split(" "));
  const housed = {
    name: "room-without-floor",
    from: { path: source, pathNot: source + pattern(floors.flat()) },
    to: {},
  };
  const downwards = floors.flatMap((rooms, level) =>
    rooms.map((room) => ({
      name: "import-from-higher-floor",
      from: { path: source + pattern([room]) },
      to: { path: source, pathNot: source + pattern([room, ...floors.slice(level + 1).flat()]) },
    })),
  );
  return [housed, ...downwards];
});

module.exports = {
  forbidden: [
    ...packageRules,
    ...floorRules,
    { name: "cycle-of-folders", scope: "folder", from: {}, to: { circular: true } },
    {
      name: "import-past-entry",
      from: { path: "^packages/([^/]+)/" },
      to: { path: "^packages/(?!$1/)", dependencyTypes: ["local"], dependencyTypesNot: ["aliased"] },
    },
  ].map((rule) => ({ severity: "error", ...rule })),
  options: {
    includeOnly: "^packages/[^/]+/src/",
    exclude: "[.]test[.]ts$",
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
  },
};
