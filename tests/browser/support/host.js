import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** The built site under test. */
export const SITE = resolve(ROOT, process.env.SITE ?? "dist");

const SUB_PATH = "/games/ninefold/";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".ftl": "text/plain; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".tsv": "text/tab-separated-values",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** @typedef {(path: string, response: import("node:http").ServerResponse) => unknown} Override */

/** A plain static host on a free loopback port, with the site under a sub-path. */
export class Host {
  /** The folder served under each path. */
  folders = new Map([[SUB_PATH, SITE]]);
  /** Every path asked for. @type {string[]} */
  requests = [];
  /** Sees each request first, and returns a true value if it has answered. @type {Override} */
  override = () => false;
  compresses = false;
  /** Serves /folder/ as /folder and redirects the first to the second, as Vercel can. */
  dropsSlashes = false;
  origin = "";
  #server = createServer((request, response) => this.#answer(request.url ?? "/", response));

  static async start() {
    const host = new Host();
    await once(host.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (host.#server.address());
    host.origin = `http://127.0.0.1:${port}`;
    return host;
  }

  get url() {
    return this.origin + SUB_PATH;
  }

  /**
   * @param {string} folder
   * @param {string} path
   */
  publish(folder, path = SUB_PATH) {
    this.folders.set(path, folder);
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /**
   * @param {string} target
   * @param {import("node:http").ServerResponse} response
   */
  async #answer(target, response) {
    const path = new URL(target, this.origin).pathname;
    this.requests.push(path);
    if (await this.override(path, response)) return;
    if (this.dropsSlashes && this.folders.has(path)) {
      response.writeHead(308, { location: path.slice(0, -1) }).end();
      return;
    }
    const named = this.dropsSlashes && this.folders.has(`${path}/`) ? `${path}/` : path;
    const file = named.endsWith("/") ? `${named}index.html` : named;
    for (const [prefix, folder] of this.folders) {
      if (!file.startsWith(prefix)) continue;
      const body = await readFile(join(folder, file.slice(prefix.length))).catch(() => undefined);
      if (!body) continue;
      // With no HTTP cache, what works offline is the service worker's doing.
      response.setHeader("cache-control", "no-store");
      if (this.compresses) response.setHeader("content-encoding", "gzip");
      response.writeHead(200, { "content-type": TYPES[extname(file)] });
      response.end(this.compresses ? gzipSync(body) : body);
      return;
    }
    response.writeHead(404).end();
  }
}
