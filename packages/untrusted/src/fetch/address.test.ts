import { expect, test } from "vitest";
import { withoutCredentials } from "../envelope/address.ts";
import { restrictionOfAddress, restrictionOfName } from "./address.ts";
import { hostOf, namesHost, parseHostRule } from "./host-rule.ts";
import { proxyFor } from "./proxy.ts";

// Pure functions only: nothing here connects or resolves.
const ADDRESSES = {
  loopback: "127.0.0.1 127.1 2130706433 0x7f000001 0177.0.0.1 ①②⑦.0.0.1 [::1] [::ffff:127.0.0.1] [64:ff9b::7f00:1]",
  private: "10.0.0.1 172.16.0.1 172.31.255.255 192.168.1.1 100.64.0.1 [fc00::1] [::ffff:a00:1]",
  "link-local": "169.254.0.1 [fe80::1]",
  "cloud metadata": "169.254.169.254 2852039166 [::ffff:a9fe:a9fe] [fd00:ec2::254] 168.63.129.16",
  unspecified: "0 0.0.0.0 [::]",
  multicast: "224.0.0.1 [ff02::1]",
  reserved:
    "255.255.255.255 240.0.0.1 192.0.0.192 198.18.0.1 [::7f00:1] [2002:7f00:1::] [2001::1] [64:ff9b:1::1] [fec0::1]",
  public: "8.8.8.8 172.32.0.1 [2606:4700::1] [::ffff:8.8.8.8] [64:ff9b::808:808]",
};

test.each(Object.entries(ADDRESSES).flatMap(([kind, hosts]) => hosts.split(" ").map((host) => [host, kind])))(
  "%s is %s",
  (host, kind) => {
    expect(restrictionOfAddress(hostOf(new URL(`http://${host}/`))) ?? "public").toBe(kind);
  },
);

test.each([
  ["LOCALHOST.", "loopback"],
  ["app.localhost", "loopback"],
  ["metadata.google.internal", "cloud metadata"],
  ["localhost.example.test", undefined],
])("the name %s is %s", (host, kind) => {
  expect(restrictionOfName(hostOf(new URL(`http://${host}/`)))).toBe(kind);
});

test.each([
  ["Docs.Test", "http://docs.test:81/", true],
  ["docs.test:443", "https://docs.test./", true],
  ["docs.test:80", "https://docs.test/", false],
  ["docs.test", "http://a.docs.test/", false],
  ["::1", "http://[::1]:81/", true],
  ["[::1]:81", "http://[::1]:82/", false],
])("the rule %s for %s is %s", (rule, url, expected) => {
  expect(namesHost(parseHostRule(rule), new URL(url))).toBe(expected);
});

test.each([
  ["https://docs.test/", { HTTPS_PROXY: "upper.test:1", https_proxy: "lower.test:1" }, "lower.test:1"],
  ["https://docs.test/", { http_proxy: "p.test" }, undefined],
  ["http://docs.test/", { ALL_PROXY: "http://p.test" }, "p.test"],
  ["http://a.docs.test/", { http_proxy: "p.test", NO_PROXY: "x.test, .docs.test" }, undefined],
  ["http://mydocs.test/", { http_proxy: "p.test", no_proxy: "docs.test,mydocs.test:81" }, "p.test"],
  ["http://10.1.2.3/", { http_proxy: "p.test", no_proxy: "fc00::/7,10.0.0.0/8" }, undefined],
  ["http://docs.test/", { http_proxy: "p.test", no_proxy: "*" }, undefined],
])("the proxy of %s under %j is %s", (url, env, host) => {
  expect(proxyFor(new URL(url), env)?.host).toBe(host);
});

test.each([
  [
    "https://u:p@docs.test/a@b?access_token=s&q=1#id_token=s",
    "https://docs.test/a@b?access_token=[masked]&q=1#id_token=[masked]",
  ],
  ["https://u:p/w@docs.test:bad/", "https://docs.test:bad/"],
  ["u:p@docs.test/a", "docs.test/a"],
])("%s is recorded as %s", (url, shown) => {
  expect(withoutCredentials(url)).toBe(shown);
});
