import { isDeepStrictEqual as isSame } from "node:util";
import { isRecord, lineAt, parseJson, UnreadableFile } from "@grimoire/base";
import { HOOK_EVENTS, type HookEvent, type Host, type Payload } from "../../hooks/hosts/host.ts";
import { textAt } from "../../hooks/payload.ts";
import { readJson, removeIfBlank, removeValue, setValue } from "./json-edit.ts";

const SECONDS: Record<HookEvent, number> = {
  SessionStart: 30,
  PreToolUse: 10,
  PreMcpToolUse: 10,
  PostToolUse: 10,
  PostToolUseFailure: 10,
  Stop: 60,
};

/** Our executable, and the two commands that the Python kit installs. */
const OURS = /(?<![\w.-])grimoire(?:-hook(?:\.\w+)?|"? host hook|"? standard activation-context)(?![\w./\\-])/;

/** The entry that we want under each of the host's event names. */
export type Entries = ReadonlyMap<string, Payload>;

export function entriesFor(host: Host, local: boolean): Entries {
  return new Map(
    HOOK_EVENTS.flatMap((event) => {
      const { name, matcher } = host.events[event] ?? {};
      const call = `grimoire-hook --host ${host.name} --event ${event}`;
      return name && host.entry
        ? [[name, host.entry({ event, matcher, call, local, seconds: SECONDS[event] })] as const]
        : [];
    }),
  );
}

export interface Settings {
  fields: Payload;
  /** Each event's list. */
  lists: Map<string, unknown[]>;
}

/** Throws where the host itself would not understand the file. */
export function parseSettings(text: string, host: Host, path = host.settings.path): Settings {
  const parsed = readJson(text.trim() ? text : "{}", host.settings.allowsComments);
  if ("faultAt" in parsed) {
    throw new UnreadableFile(path, lineAt(text, parsed.faultAt), `${host.title} cannot read this as JSON.`);
  }
  const misshapen = (reason: string) => new UnreadableFile(path, 1, reason);
  if (!isRecord(parsed.value)) throw misshapen("The file must hold an object.");
  const { hooks = {} } = parsed.value;
  if (!isRecord(hooks)) throw misshapen('"hooks" must be an object.');

  const lists = new Map<string, unknown[]>();
  for (const [event, list] of Object.entries(hooks)) {
    if (Array.isArray(list)) lists.set(event, list);
    else if (Object.values(host.events).some(({ name }) => name === event))
      throw misshapen(`"${event}" must be a list.`);
  }
  return { fields: parsed.value, lists };
}

export interface OwnHandler {
  event: string;
  /** The item of the event's list that is, or holds, the handler. */
  entry: unknown;
  handler: unknown;
  command: string;
  /** What to remove: the whole entry, unless it holds another handler too. */
  place: (string | number)[];
}

export function ownHandlers(lists: Settings["lists"]): OwnHandler[] {
  const key = process.platform === "win32" ? "commandWindows" : "bash";
  return [...lists].flatMap(([event, list]) =>
    list.flatMap((entry, index) => {
      const handlers: unknown[] = isRecord(entry) && Array.isArray(entry.hooks) ? entry.hooks : [entry];
      return handlers.flatMap((handler, inner) => {
        const command = isRecord(handler) ? textAt(handler, key, "command", "bash", "powershell") : undefined;
        const place = ["hooks", event, index, ...(handlers.length > 1 ? ["hooks", inner] : [])];
        return command && OURS.test(command) ? [{ event, entry, handler, command, place }] : [];
      });
    }),
  );
}

/** The text with exactly these entries of ours. Undefined when nothing at all is left in it. */
export function withEntries(
  before: string,
  host: Host,
  wanted: Entries,
  path = host.settings.path,
): string | undefined {
  let text = before.trim() ? before : "{}\n";
  const read = () => parseSettings(text, host, path);
  const unwanted = () =>
    ownHandlers(read().lists).findLast(
      ({ event, entry }, index, all) =>
        !isSame(entry, wanted.get(event)) || all.findIndex((one) => one.event === event) < index,
    );
  // Of two equal keys, a host reads the last and an edit finds the first.
  const edit = (after: string) => {
    const { fields } = read();
    text = after;
    if (isSame(read().fields, fields)) throw new UnreadableFile(path, 1, "A key appears twice.");
  };

  for (let handler = unwanted(); handler; handler = unwanted()) {
    edit(removeValue(text, handler.place));
    // An event that gets a new entry keeps its place.
    if (!wanted.has(handler.event)) text = removeIfBlank(text, ["hooks", handler.event]);
  }
  const { header = {} } = host.settings;
  if (wanted.size === 0) {
    text = removeIfBlank(text, ["hooks"]);
    return [{}, header].some((rest) => isSame(parseJson(text), rest)) ? undefined : text;
  }

  for (const [key, value] of Object.entries(header)) if (!(key in read().fields)) edit(setValue(text, [key], value));
  const present = ownHandlers(read().lists).map(({ event }) => event);
  for (const [event, entry] of wanted) if (!present.includes(event)) edit(setValue(text, ["hooks", event, -1], entry));
  return text;
}
