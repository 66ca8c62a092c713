import { failure, UnreadableFile } from "@grimoire/base";
import { declaredServers, type PinnedTool } from "@grimoire/mediation";
import { type Document, isMap, isNode, isSeq, type YAMLMap } from "yaml";
import { type EntryOf, isFilled, outside, RISK_LEVELS } from "../checks/fields.ts";
import { term } from "../files/terms.ts";
import { appendEntry, editYaml, parseYaml } from "../files/yaml.ts";
import { ARTIFACT_SCHEMAS, type ToolRegistry } from "../generated/artifacts.ts";
import { readYamlArtifact, soundData } from "../project/artifact.ts";

const REACHES = ["project", "user", "system", "account"];
const TIMEOUT_S = 30;
const LOGGING = { requests: true, errors: true, secrets_masked: true };

export interface ServerTerms {
  /** Its name in the host's configuration. */
  server: string;
  /** `low`, `medium`, `high` or `critical`. A new entry needs it and `scopes`, or else `outOfScope`. */
  risk?: string | undefined;
  /** What agents may do through it, such as `read` and `write`. */
  scopes?: readonly string[] | undefined;
  /** Why it is left out of mediation. */
  outOfScope?: string | undefined;
  /** `project`, `user`, `system` or `account`. Default: where it is configured. */
  scope?: string | undefined;
  /** Default: git's user. */
  owner?: string | undefined;
  /** Default: 30. */
  timeoutS?: number | undefined;
  /** Whether its answers are outside content, for the prompt firewall's `after_untrusted`. */
  untrusted?: boolean | undefined;
  /** The only tools that agents may call, from `pinTools` of `@grimoire/mediation`. */
  pinnedTools?: readonly PinnedTool[] | undefined;
}

type Entry = EntryOf<ToolRegistry["mcp_servers"]>;
type Defaults = { owner: string; scope: string | undefined };

/** The registry's text with a complete entry for the server. */
export function declareIn(text: string, path: string, terms: ServerTerms, defaults: Defaults) {
  const artifact = readYamlArtifact({ text: () => text, parseYaml }, path, ARTIFACT_SCHEMAS.tool_registry);
  const registry = soundData(artifact) ?? {};
  const entries = registry.mcp_servers ?? [];
  const known = declaredServers(entries).get(terms.server);
  refuseBadTerms(terms, known?.entry, registry);
  const id = known ? (known.entry.id ?? terms.server) : nextId(entries);

  const edited = editYaml(text, path, (document) => {
    const list = document.get("mcp_servers");
    if (!known && (isSeq(list) || entries.length === 0))
      appendEntry(document, "mcp_servers", { id, server: terms.server });
    const node = document.getIn(["mcp_servers", known?.index ?? entries.length]);
    if (!isMap(node)) {
      throw new UnreadableFile(
        path,
        artifact.at("mcp_servers").line,
        "An entry reached through an alias cannot be edited.",
      );
    }
    const risk = terms.risk && spelling(document, term(terms.risk));
    complete(document, node, known?.entry ?? {}, { ...terms, risk }, defaults);
  });
  return { text: edited, id, isNew: !known };
}

function refuseBadTerms(terms: ServerTerms, entry: Entry | undefined, { allowed }: ToolRegistry): void {
  const { server, risk, scopes, outOfScope, scope, owner, timeoutS } = terms;
  const refuse = (message: string, remedy: string) => {
    throw failure("invalid_declaration", message, remedy);
  };
  if (!server) refuse("The server has no name.", "Use a name that this lists: grimoire mcp list");
  const level = risk !== undefined && outside(term(risk), RISK_LEVELS, allowed?.risks);
  if (level) refuse(`"${risk}" is not a risk.`, `Use one of: ${level.allowed}.`);
  if (scopes && !isFilled(scopes)) refuse("The list of scopes is empty.", "Give at least one, as in --scopes read.");
  if (outOfScope !== undefined && !isFilled(outOfScope))
    refuse("Out of scope needs a reason.", "Say why no agent calls this server.");
  if (outOfScope !== undefined && (risk !== undefined || scopes))
    refuse(`${server} cannot be both in scope and out of it.`, "Give --risk and --scopes, or --out-of-scope alone.");
  if (scope !== undefined && !REACHES.includes(scope))
    refuse(`"${scope}" is not a scope.`, `Use one of: ${REACHES.join(", ")}.`);
  if (owner !== undefined && !isFilled(owner)) refuse("The owner is blank.", "Name a person or a team.");
  if (timeoutS !== undefined && !(Number.isFinite(timeoutS) && timeoutS > 0)) {
    refuse(`${timeoutS} is not a timeout.`, "Give a number of seconds above 0.");
  }
  const entersScope = !entry || (entry.out_of_scope && (risk || scopes));
  if (entersScope && !outOfScope && !(isFilled(risk ?? entry?.risk) && isFilled(scopes ?? entry?.scopes))) {
    refuse(`${server} needs a risk and scopes.`, 'Give --risk and --scopes, or --out-of-scope "<reason>".');
  }
}

function complete(document: Document, node: YAMLMap, entry: Entry, terms: ServerTerms, defaults: Defaults): void {
  const scopes = terms.scopes?.map((scope) => scope.trim()).filter(isFilled);
  const values = {
    owner: terms.owner ?? (isFilled(entry.owner) ? undefined : defaults.owner),
    risk: terms.risk,
    scopes,
    timeout_s: terms.timeoutS ?? (entry.timeout_s ? undefined : TIMEOUT_S),
    logging: Object.keys(entry.logging ?? {}).length > 0 ? undefined : LOGGING,
    scope: terms.scope ?? (entry.scope ? undefined : defaults.scope),
    untrusted: terms.untrusted,
    ...(terms.outOfScope && { out_of_scope: true, out_of_scope_reason: terms.outOfScope }),
  };
  for (const [key, value] of Object.entries(values)) {
    if (value === undefined) continue;
    const [before, after] = [node.get(key, true), document.createNode(value, { flow: true })];
    if (isNode(before)) after.comment = before.comment;
    node.set(key, after);
  }
  if (terms.pinnedTools) {
    // One line a tool, so that a review shows which ones changed.
    const lines = terms.pinnedTools.map((tool) => document.createNode(tool, { flow: true }));
    node.set("pinned_tools", document.createNode(lines));
    node.flow = false;
  }
  if (entry.out_of_scope && !terms.outOfScope && (terms.risk || scopes)) {
    node.set("out_of_scope", false);
    node.delete("out_of_scope_reason");
  }
}

/** A risk as the file's own vocabulary spells it, so that a French registry stays French. */
function spelling(document: Document, risk: string): string {
  const list = document.getIn(["allowed", "risks"]);
  return (isSeq(list) ? list.toJSON().map(String) : []).find((word) => term(word) === risk) ?? risk;
}

function nextId(entries: readonly Entry[]): string {
  const highest = entries.reduce((max, { id = "" }) => Math.max(max, Number(/^MCP-(\d{1,9})$/.exec(id)?.[1] ?? 0)), 0);
  return `MCP-${String(highest + 1).padStart(3, "0")}`;
}
