import { resolveInside, statusOf } from "@grimoire/base";

/** Where a path that a registry names really leads. */
export function whereIs(root: string, path: string): "present" | "absent" | "outside" {
  const target = resolveInside(root, path.trim());
  if (target === undefined) return "outside";
  return statusOf(target) ? "present" : "absent";
}
