import { gitText, pathFrom, repositoryTop } from "@grimoire/base";
import type { Project } from "@grimoire/standard/internal/project";

/** `host/owner/name` for any way of writing a remote, and without its credentials. Undefined for a path. */
export function remoteName(url: string): string | undefined {
  const [, host, path] =
    /^[a-z+]+:\/\/(?:.*@)?([^/:]+)(?::\d+)?\/([^?#]+)/i.exec(url) ??
    /^(?:[^/]*@)?([^/:\\]{2,}):(?!\/\/)(.+)/.exec(url) ??
    [];
  return host && path && `${host.toLowerCase()}/${path.replace(/^\/+|(?:\.git)?\/*$/g, "")}`;
}

/** What tells a project from every other, wherever it is cloned: its origin, then its folder there. */
export async function repositoryOf(project: Project): Promise<string | null> {
  const top = repositoryTop(project.root);
  const remote = top && remoteName((await gitText(project, "config", "remote.origin.url")) ?? "");
  if (!remote) return null;
  return top === project.root ? remote : `${remote}/${pathFrom(top, project.root)}`;
}
