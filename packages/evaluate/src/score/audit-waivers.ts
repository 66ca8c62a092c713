import { maskSecrets } from "@grimoire/base";
import type { AuditReport } from "@grimoire/standard";
import type { Project } from "@grimoire/standard/internal/project";

/** Every dated waiver that is not revoked. One for a finding of the gate alone shows on no finding of an audit. */
export function auditWaivers(project: Project): NonNullable<AuditReport["waivers"]> {
  return (project.yaml("waivers").data?.waivers ?? []).flatMap((waiver, index) => {
    const { status = "active", check_id, expires_at, reason = "" } = waiver;
    if (status !== "active" || !check_id || !expires_at) return [];
    return {
      waiver_id: waiver.waiver_id?.trim() || `waivers[${index}]`,
      check_id: check_id.trim(),
      approved_by: waiver.approved_by || waiver.owner || "",
      reason: maskSecrets(reason, project),
      expires_at,
    };
  });
}
