/** The actions that a workflow of ours may use, each by its commit, which nobody can move. */
const PINS = {
  "actions/checkout": "3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1",
  "actions/setup-go": "b7ad1dad31e06c5925ef5d2fc7ad053ef454303e # v7.0.0",
  "actions/setup-java": "b6effb05e454b25005698d916606bdc6ffcbf961 # v5.7.0",
  "actions/setup-node": "820762786026740c76f36085b0efc47a31fe5020 # v7.0.0",
  "actions/setup-python": "5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0",
  "actions/upload-artifact": "bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0",
  "denoland/setup-deno": "667a34cdef165d8d2b2e98dde39547c9daac7282 # v2.0.4",
  "oven-sh/setup-bun": "0c5077e51419868618aeaa5fe8019c62421857d6 # v2.2.0",
  "ruby/setup-ruby": "0dafeac902942906541bc140009cdbf32665b601 # v1.315.0",
};

export type PinnedAction = keyof typeof PINS;

export const pinned = (name: PinnedAction): string => `${name}@${PINS[name]}`;
