import { type InitOptions, type InitResult, initProfile } from "@grimoire/standard";
import { BOOTSTRAP } from "@grimoire/standard/internal";
import { scaffoldTask } from "./tasks/scaffold.ts";

export type EnrolOptions = InitOptions;

/** `initProfile`, and all that a project needs besides to pass its first gate. */
export async function enrolProject(options: EnrolOptions = {}): Promise<InitResult> {
  const result = await initProfile(options);
  if (options.dryRun) return result;
  const { written } = await scaffoldTask({ ...options, root: result.project_root, taskId: BOOTSTRAP });
  return { ...result, written: [...result.written, ...written] };
}
