import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";
import { fetchUntrusted } from "../src/index.ts";

/** A server on loopback that records its requests and closes when the test ends. */
export async function serve(handler) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push({ url: request.url, headers: request.headers });
    handler(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const { port } = server.address();
  const host = `127.0.0.1:${port}`;
  const url = `http://${host}/`;
  const fetch = (options = {}, path = "") => fetchUntrusted(url + path, { allowHosts: [host], env: {}, ...options });
  return { server, port, host, url, requests, fetch };
}

export const reply =
  (body, type = "text/plain", headers = {}, status = 200) =>
  (_request, response) =>
    response.writeHead(status, { ...(type && { "content-type": type }), ...headers }).end(body);

export const redirect = (location) => reply("", "text/plain", { location }, 302);

/** Serves one response and fetches it. */
export async function fetched(body, type, headers = {}, options = {}) {
  return (await serve(reply(body, type, headers))).fetch(options);
}
