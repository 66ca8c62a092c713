import { entriesAt, isTable, valueAt } from "./files/values.ts";
import type { Config, Survey } from "./survey.ts";

/** One of several files that a host merges. The switches of a `doubtful` one may not be loaded. */
export type Layer = Config & { doubtful?: boolean };

/** Records the servers of merged files, given in rising precedence: the last `enabled` wins. */
export function addLayers(survey: Survey, layers: Layer[], key: string, isBarred = (_name: string) => false): void {
  for (const layer of layers) {
    const isOff = (name: string) => {
      const switches = layers.map((other) => {
        const enabled = valueAt(other.data, key, name, "enabled");
        return other.doubtful && other !== layer && enabled === false ? undefined : enabled;
      });
      return switches.findLast((enabled) => enabled !== undefined) === false || isBarred(name);
    };
    survey.add(layer, withoutBareSwitches(layer.data?.[key]), isOff);
  }
}

/** A lone `enabled = false` turns off a server of another file, and defines none. */
function withoutBareSwitches(servers: unknown): unknown {
  const isBare = (server: unknown) => entriesAt(server).length === 1 && valueAt(server, "enabled") === false;
  return isTable(servers) ? Object.fromEntries(entriesAt(servers).filter(([, server]) => !isBare(server))) : servers;
}
