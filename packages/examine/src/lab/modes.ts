// The ways to start tests in a sandbox, and the order in which to try them. Pure.

export interface Mode {
  /** The runners alone, as they were seen starting, or the project's command, which may build first. */
  start: "runners" | "command";
  /** Whether the tree has the ignored builds of the checkout. They were made from the new source. */
  builds: "shown" | "hidden";
  network: "own" | "machine";
}

/** What a trial changes: the source, some files of tests, or what all tests depend on. */
export type Varies = "source" | "tests" | "suite";

/** What there is to choose from. */
export interface Means {
  hasLaunches: boolean;
  /** Builds that may be shown. */
  hasBuilds: boolean;
  /** Whether the sandbox can give a trial a network of its own. */
  hasOwnNetwork: boolean;
  /** Whether the command may do more than start its runners, such as make the hidden builds again. */
  mayBuild: boolean;
}

const ORDERS: Record<Varies, [Mode["start"], Mode["builds"]][]> = {
  source: [
    ["runners", "hidden"],
    ["command", "hidden"],
    ["runners", "shown"],
  ],
  tests: [
    ["runners", "shown"],
    ["command", "hidden"],
  ],
  suite: [
    ["command", "hidden"],
    ["command", "shown"],
  ],
};

/** For a command that would miss the hidden builds just as its runners do. */
const WITHOUT_BUILDING: (typeof ORDERS)["source"] = [
  ["runners", "hidden"],
  ["runners", "shown"],
  ["command", "hidden"],
];

/** From the cheapest that can be believed. The machine's network comes last. A test moves on while its control fails. */
export function modesFor(varies: Varies, { hasLaunches, hasBuilds, hasOwnNetwork, mayBuild }: Means): Mode[] {
  const order = varies === "source" && !mayBuild ? WITHOUT_BUILDING : ORDERS[varies];
  const networks = hasOwnNetwork ? (["own", "machine"] as const) : (["machine"] as const);
  const modes = networks.flatMap((network) =>
    order.map(
      ([start, builds]): Mode => ({
        start: hasLaunches ? start : "command",
        builds: hasBuilds ? builds : "hidden",
        network,
      }),
    ),
  );
  return [...new Map(modes.map((mode) => [keyOf(mode), mode])).values()];
}

export const keyOf = ({ start, builds, network }: Mode): string => `${start} ${builds} ${network}`;
