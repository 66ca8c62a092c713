import { type InitOptions, initProfile } from "../packages/standard/src/enrol/init.ts";
import { type Files, sandbox } from "./sandbox.ts";

/** A sandbox whose project is a git repository, enrolled on a profile. */
export async function enrolled(profile = "starter", files: Files = {}, options: InitOptions = {}) {
  const project = sandbox(files, { git: true });
  await initProfile({ ...project.options, profile, ...options });
  return project;
}
