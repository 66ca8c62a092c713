import { once } from "node:events";
import { describe, expect, onTestFinished, test } from "vitest";
import { redirect, reply, serve } from "../../test/server.ts";
import { fetchUntrusted, wrapHtml, wrapUntrusted } from "../index.ts";

const failed = (code, exit_code = 1) => ({ exit_code, error: { code } });
const toLoopback = async () => ["127.0.0.1"];

describe("the guard", () => {
  test.each(["127.0.0.1", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]", "localhost", "docs.test"])(
    "refuses our own server as %s",
    async (host) => {
      const site = await serve(reply("secret"));
      const page = await fetchUntrusted(`http://${host}:${site.port}/`, { resolve: toLoopback, env: {} });
      expect(page).toMatchObject(failed("fetch.address_refused"));
      expect(page.render()).toContain(`:${site.port}.\n<<<GRIMOIRE-UNTRUSTED`);
      expect(site.requests).toEqual([]);
    },
  );

  test("connects to the address that it checked, and resolves once", async () => {
    const site = await serve(reply("hello"));
    const asked = [];
    const resolve = async (name) => asked.push(name) && ["127.0.0.1"];
    const page = await fetchUntrusted(`http://docs.test:${site.port}/`, { allowHosts: ["docs.test"], resolve });
    expect(page).toMatchObject({ body: "hello", exit_code: 0, status: 200, error: null });
    expect(asked).toEqual(["docs.test"]);
    expect(site.requests[0].headers.host).toBe(`docs.test:${site.port}`);
  });

  test.each([async () => [], async () => ["not an address"], () => Promise.reject(new Error("none"))])(
    "refuses a name that gives no address (%#)",
    async (resolve) => {
      expect(await fetchUntrusted("http://docs.test/", { resolve })).toMatchObject(failed("fetch.unresolvable"));
    },
  );

  test.each(["data:text/plain,a", "about:blank", "no url", ""])("refuses %j, also as a redirect", async (url) => {
    expect(await fetchUntrusted(url)).toMatchObject(failed("fetch.url_refused"));
    if (!url.includes(":")) return;
    expect(await (await serve(redirect(url))).fetch()).toMatchObject(failed("fetch.url_refused"));
  });
});

test("a Bun that would not pin the address is told so, and sends nothing", async () => {
  const site = await serve(reply("a"));
  process.versions.bun = "1.1.45";
  onTestFinished(() => delete process.versions.bun);
  expect([(await site.fetch()).error.remedy, site.requests]).toEqual(["Use Bun 1.4 or later, or Node.", []]);
});

describe("redirects", () => {
  test("to a server that is not allowed send it no request", async () => {
    const second = await serve(reply("secret"));
    const first = await serve(redirect(second.url));
    expect(await first.fetch()).toMatchObject(failed("fetch.address_refused"));
    expect([first.requests.length, second.requests.length]).toEqual([1, 0]);
  });

  test("keep credentials within their origin, and out of the record", async () => {
    const second = await serve(reply("done"));
    const first = await serve((request, response) =>
      redirect(request.url === "/next" ? second.url : "/next")(request, response),
    );
    const page = await fetchUntrusted(`http://test-user:hunter%402@${first.host}/?token=hunter`, {
      allowHosts: [first.host, second.host],
      headers: { "X-Api-Key": "hunter" },
    });
    expect(first.requests[1].headers).toMatchObject({
      authorization: `Basic ${btoa("test-user:hunter@2")}`,
      "x-api-key": "hunter",
    });
    expect(Object.keys(second.requests[0].headers).join()).not.toMatch(/authorization|key/);
    expect(page).toMatchObject({ source: `${first.url}?token=[masked]`, final_url: second.url, body: "done" });
    expect(page.render() + JSON.stringify(page)).not.toContain("hunter");
  });

  test.each([
    ...["secret_key", "code", "sessionid", "subscription-key"].map((name) => `?${name}=hunter`),
    `?next=${encodeURIComponent("/back?token=hunter")}`,
  ])("mask the secret in %s, as every envelope does", async (query) => {
    const site = await serve((request, response) =>
      (request.url.startsWith("/end")
        ? reply("<a href='#a'>No</a> <a href=''>page</a>", "text/html", {}, 404)
        : redirect(`/end${query}`))(request, response),
    );
    const source = site.url + query;
    const pages = [
      await site.fetch({}, query),
      await fetchUntrusted(source, { env: {} }),
      await wrapHtml("a", { source }),
      wrapUntrusted("a", { source }),
    ];
    for (const page of pages) expect(page.render() + JSON.stringify(page)).not.toContain("hunter");
    expect(site.requests.map(({ url }) => url)).toEqual([`/${query}`, `/end${query}`]);
  });

  test("end after ten", async () => {
    const site = await serve(redirect("/"));
    expect(await site.fetch()).toMatchObject(failed("fetch.too_many_redirects"));
    expect(site.requests).toHaveLength(11);
  });
});

describe("failures come back wrapped", () => {
  test("an HTTP error, with the server's explanation", async () => {
    const page = await (await serve(reply("<p>No such page", "text/html", {}, 404))).fetch();
    expect(page).toMatchObject({ ...failed("fetch.http_status"), status: 404 });
    expect(page.body).toMatch(/HTTP 404 Not Found.*No such page/s);
  });

  test("a connection that breaks in the body", async () => {
    const site = await serve((_, response) => response.write("half", () => response.destroy()));
    expect(await site.fetch()).toMatchObject(failed("fetch.network"));
  });

  test("https to a server that does not speak it", async () => {
    const site = await serve(reply("plain"));
    const page = await fetchUntrusted(`https://${site.host}/`, { allowHosts: [site.host] });
    expect(page).toMatchObject(failed("fetch.network"));
  });

  test.each([
    ["silence", () => {}],
    [
      "a slow drip",
      (_, response) => {
        const drip = setInterval(() => response.write("."), 10);
        response.on("close", () => clearInterval(drip));
      },
    ],
    ["slow redirects", (request, response) => setTimeout(redirect("/"), 100, request, response)],
  ])("%s, at the one deadline", async (_, handler) => {
    expect(await (await serve(handler)).fetch({ timeoutMs: 300 })).toMatchObject(failed("fetch.timeout", 124));
  });

  test("a resolver that never answers", async () => {
    const page = await fetchUntrusted("http://docs.test/", { timeoutMs: 50, resolve: () => new Promise(() => {}) });
    expect(page).toMatchObject(failed("fetch.timeout", 124));
  });
});

test("a signal rejects with its reason and closes the connection", async () => {
  const controller = new AbortController();
  const reason = new Error("stop");
  let closed = Promise.resolve();
  const site = await serve((_, response) => {
    closed = once(response, "close");
    controller.abort(reason);
  });
  await expect(site.fetch({ signal: controller.signal })).rejects.toBe(reason);
  await closed;
  await expect(site.fetch({ signal: controller.signal })).rejects.toBe(reason);
  expect(site.requests).toHaveLength(1);
});

describe("a proxy", () => {
  test("carries http requests, with its own credentials", async () => {
    const proxy = await serve(reply("proxied"));
    const env = { HTTP_PROXY: `http://test-user:pass@${proxy.host}` };
    expect((await fetchUntrusted("http://docs.test/a", { allowHosts: ["docs.test"], env })).body).toBe("proxied");
    expect(proxy.requests).toMatchObject([
      { url: "http://docs.test/a", headers: { "proxy-authorization": `Basic ${btoa("test-user:pass")}` } },
    ]);
  });

  test("is asked for a tunnel for https", async () => {
    const proxy = await serve(reply(""));
    const tunnels = [];
    proxy.server.on("connect", (request, socket) => {
      tunnels.push(request.url);
      socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    });
    const env = { https_proxy: proxy.url };
    const page = await fetchUntrusted("https://docs.test/", { allowHosts: ["docs.test"], env });
    expect(page).toMatchObject(failed("fetch.network"));
    expect(tunnels).toEqual(["docs.test:443"]);
  });

  test("does not lift the guard, and is skipped under no_proxy", async () => {
    const [proxy, site] = [await serve(reply("proxied")), await serve(reply("direct"))];
    const env = { http_proxy: proxy.url };
    const page = await fetchUntrusted(`http://docs.test:${site.port}/`, { env, resolve: toLoopback });
    expect(page).toMatchObject(failed("fetch.address_refused"));
    expect((await site.fetch({ env: { ...env, no_proxy: "127.0.0.1" } })).body).toBe("direct");
    expect(proxy.requests).toEqual([]);
  });

  test("that is trusted gets names that nothing here resolves, but no private address", async () => {
    const proxy = await serve(reply("proxied"));
    const resolve = () => Promise.reject(new Error("none"));
    const env = { http_proxy: proxy.url };
    const untrusted = await fetchUntrusted("http://docs.test/", { env, resolve });
    expect(untrusted.error.remedy).toContain("GRIMOIRE_TRUST_PROXY=1");

    const trusting = { env: { ...env, GRIMOIRE_TRUST_PROXY: "1" }, resolve };
    expect((await fetchUntrusted("http://docs.test/", trusting)).body).toBe("proxied");
    for (const host of ["127.0.0.1", "2130706433", "[::1]", "localhost"]) {
      expect(await fetchUntrusted(`http://${host}:${proxy.port}/`, trusting)).toMatchObject(
        failed("fetch.address_refused"),
      );
    }
    expect(proxy.requests).toHaveLength(1);
  });

  test("that is trusted lifts no check on a connection that passes it by", async () => {
    const site = await serve(reply("secret"));
    const env = { http_proxy: site.url, no_proxy: "docs.test", GRIMOIRE_TRUST_PROXY: "1" };
    const page = await fetchUntrusted(`http://docs.test:${site.port}/`, { env, resolve: toLoopback });
    expect([page.error.code, site.requests]).toEqual(["fetch.address_refused", []]);
  });

  test.each(["http", "https"])("that answers 407 for %s is blamed for it", async (scheme) => {
    const proxy = await serve(reply("", "text/plain", {}, 407));
    proxy.server.on("connect", (_, socket) => socket.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n"));
    const env = { all_proxy: proxy.url, GRIMOIRE_TRUST_PROXY: "1" };
    const { error } = await fetchUntrusted(`${scheme}://docs.test/`, { env });
    expect(`${error.message} ${error.remedy}`).toMatch(/^The proxy .*407.* The proxy wants its own credentials/);
  });

  test("that cannot be used is not bypassed", async () => {
    const site = await serve(reply("direct"));
    const page = await site.fetch({ env: { http_proxy: `ftp://u:hunter@${site.host}` } });
    expect(page).toMatchObject(failed("fetch.proxy_invalid"));
    expect(page.render()).not.toContain("hunter");
    expect(site.requests).toEqual([]);
  });
});

test.each([
  { timeoutMs: 0 },
  { timeoutMs: Number.NaN },
  { timeoutMs: 2 ** 31 },
  { maxBytes: -1 },
  { maxChars: 0 },
  { offset: 1.5 },
  { allowHosts: "docs.test" },
  { allowHosts: ["http://docs.test"] },
  { allowHosts: ["*.test"] },
  { allowHosts: ["docs.test:99999"] },
  { headers: { a: "b\r\nc: d" } },
  { selector: "p[" },
])("%j is refused before any request", async (options) => {
  const site = await serve(reply(""));
  await expect(site.fetch(options)).rejects.toMatchObject({ code: "untrusted.invalid_argument" });
  expect(site.requests).toEqual([]);
});
