import ipaddr from "ipaddr.js";

const METADATA_NAMES = new Set(["metadata", "metadata.google.internal", "metadata.goog", "instance-data"]);
/** Azure's platform endpoint is the one metadata service that has a public address. */
const METADATA_ADDRESSES = new Set(["169.254.169.254", "168.63.129.16", "100.100.100.200", "fd00:ec2::254"]);
const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR("2000::/3");
const RANGE_NAMES: Record<string, string> = {
  loopback: "loopback",
  private: "private",
  uniqueLocal: "private",
  carrierGradeNat: "private",
  linkLocal: "link-local",
  multicast: "multicast",
  unspecified: "unspecified",
};

/** The kind of an address that is not on the public internet, such as `loopback`; nothing for a public one. */
export function restrictionOfAddress(text: string): string | undefined {
  if (!ipaddr.isValid(text)) return "malformed";
  const address = ipaddr.parse(text);
  if (METADATA_ADDRESSES.has(address.toString())) return "cloud metadata";
  const range = address.range();
  if (address instanceof ipaddr.IPv6) {
    // Mapped and NAT64 addresses lead to the IPv4 address in their last four bytes.
    const isNat64 = address.toNormalizedString().startsWith("64:ff9b:0:0:0:0:");
    if (range === "ipv4Mapped" || isNat64) return restrictionOfAddress(address.toByteArray().slice(12).join("."));
    if (range === "unicast" && !address.match(GLOBAL_UNICAST)) return "reserved";
  }
  return range === "unicast" ? undefined : (RANGE_NAMES[range] ?? "reserved");
}

/** The kind of a name that is refused whatever it resolves to, since a proxy may resolve it differently. */
export function restrictionOfName(host: string): string | undefined {
  if (host === "localhost" || host.endsWith(".localhost")) return "loopback";
  return METADATA_NAMES.has(host) ? "cloud metadata" : undefined;
}
