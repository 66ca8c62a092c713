import { resolveInside } from "@grimoire/base";
import { fault } from "../findings/finding.ts";
import type { YamlChecks } from "./check.ts";

const lacking = (needed: string[], listed: string[] = []) =>
  needed.filter((word) => !listed.includes(word)).join(" and ");

/** What the schemas of the optional artifacts cannot say. */
export const PATTERN_ARTIFACT_CHECKS: YamlChecks = {
  *blast_radius_policy({ defaults = {}, limits = [] }, at, { root }) {
    const bounds = [
      { ...defaults, id: "The default", keys: ["defaults"] },
      ...limits.map((limit, index) => ({ ...limit, id: limit.id ?? "This limit", keys: ["limits", index] })),
    ];
    for (const { id, keys, network, network_allowlist = [], production_touch, writable_paths = [] } of bounds) {
      if (network === "allowlist" && network_allowlist.length === 0) {
        yield fault("tools.blast_radius_allowlist_empty", at(...keys, "network"), { id });
      }
      if (production_touch === "allow") {
        yield fault("tools.blast_radius_production_allow", at(...keys, "production_touch"), { id });
      }
      for (const [index, writable] of writable_paths.entries()) {
        if (writable.startsWith("~") || resolveInside(root, writable) === undefined) {
          yield fault("tools.blast_radius_writable_outside_root", at(...keys, "writable_paths", index), {
            id,
            writable,
          });
        }
      }
    }
  },

  *cost_registry({ pricing = [] }, at) {
    if (pricing.length === 0) yield fault("cost.no_pricing", at("pricing"));
  },

  *visual_evidence({ required_artifact_kinds }, at) {
    const kinds = lacking(["screenshot", "dom"], required_artifact_kinds);
    if (kinds) yield fault("visual.missing_artifact_kinds", at("required_artifact_kinds"), { kinds });
  },

  *environment_policy({ environments: { production } = {} }, at) {
    if (production && !production.dry_run && !production.approval) {
      yield fault("env.production_unguarded", at("environments", "production"));
    }
  },

  *prompt_version_log({ track }, at) {
    const kinds = lacking(["prompt", "provider"], track);
    if (kinds) yield fault("promptver.tracking_incomplete", at("track"), { kinds });
  },

  *workflow_state_manifest({ states = [], initial_state, transitions = [] }, at) {
    if (states.length === 0) return;
    const declared = new Set(states);
    if (initial_state && !declared.has(initial_state)) {
      yield fault("wsm.initial_undeclared", at("initial_state"), { state: initial_state });
    }
    for (const [index, transition] of transitions.entries()) {
      for (const end of ["from", "to"] as const) {
        const state = transition[end];
        if (state && !declared.has(state))
          yield fault("wsm.transition_invalid", at("transitions", index, end), { state });
      }
    }
  },
};
