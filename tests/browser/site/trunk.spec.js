// Trunk's own commands, run in a copy of the project that shares what is already compiled.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { connect } from "node:net";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expectCentre, playCentre, playTheComputer } from "../steps/basics.js";
import { exchange, meet } from "../steps/live.js";
import {
  cutNetwork,
  expectToPlayWithoutSlash,
  openAndStore,
  registrations,
} from "../steps/site.js";
import { test as base, expect } from "../support/fixtures.js";
import { ROOT } from "../support/host.js";
import { freePort } from "../support/port.js";

const run = promisify(execFile);
const BUILD_MS = 1_200_000;
const COPIED = ["assets", "index.html", "Makefile", "scripts", "styles", "Trunk.toml"];
const env = {
  ...process.env,
  CARGO_TARGET_DIR: resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target"),
};

const read = (file) => readFileSync(join(ROOT, file), "utf8");

/** What a server prints, up to `text`. */
function outputUntil(server, text) {
  let output = "";
  return new Promise((resolve, reject) => {
    for (const stream of [server.stdout, server.stderr]) {
      stream.setEncoding("utf8").on("data", (more) => {
        output += more;
        if (output.includes(text)) resolve(output);
      });
    }
    server.on("exit", () => reject(new Error(output)));
  });
}

class Project {
  #server;

  constructor(folder, port) {
    Object.assign(this, { folder, port, dist: join(folder, "dist") });
    // It only puts Trunk and its tools on PATH.
    this.trunk = join(folder, "scripts/trunk.sh");
    mkdirSync(folder, { recursive: true });
    for (const name of readdirSync(ROOT).filter((name) => !/^(\.git|dist|target)$/.test(name))) {
      const [from, to] = [join(ROOT, name), join(folder, name)];
      if (COPIED.includes(name)) cpSync(from, to, { recursive: true, preserveTimestamps: true });
      else symlinkSync(from, to);
    }
  }

  /** The tools in the folder `tools` come before any others. */
  build(options, tools) {
    const PATH = tools ? `${tools}:${env.PATH}` : env.PATH;
    return run(this.trunk, ["build", ...options], { env: { ...env, PATH } });
  }

  async serve(...options) {
    await this.stop();
    this.#server = spawn(this.trunk, ["serve", "--port", this.port, ...options], { env });
    expect(await outputUntil(this.#server, "server listening at")).not.toContain("ERROR");
  }

  async stop() {
    if (this.#server?.kill()) await once(this.#server, "exit");
  }
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  project: async ({}, use, testInfo) => {
    const project = new Project(testInfo.outputPath("project"), await freePort());
    await use(project);
    await project.stop();
  },
});

// One at a time, since they share Trunk's files under target/.
test.describe.configure({ mode: "default", timeout: BUILD_MS });
test.use({ serviceWorkers: "allow" });

test.describe("`trunk serve`", () => {
  test.use({ baseURL: ({ project }, use) => use(`http://127.0.0.1:${project.port}/`) });

  test("takes over from `make serve`, plays, and reloads on a change", async ({
    page,
    project,
  }) => {
    await project.serve("--no-autoreload");
    await openAndStore(page);
    await playCentre(page);

    await project.serve();
    await page.reload({ waitUntil: "commit" });
    await expect(page.locator("script:not([src])")).toBeAttached();
    await expectCentre(page);

    appendFileSync(join(project.folder, "styles/main.css"), "body { cursor: help }");
    await expect(page.locator("body")).toHaveCSS("cursor", "help", { timeout: BUILD_MS });
    await playTheComputer(page);
    expect(await registrations(page)).toBe(0);
  });
});

test("`trunk build --release`, with the oldest binaryen allowed, makes a site that plays offline", async ({
  page,
  host,
  project,
}) => {
  const tools = process.env.OLDEST_BINARYEN;
  const [, version] = (await run(join(tools, "wasm-opt"), ["--version"])).stdout.match(/(\d+)/);
  expect(read("docs/development.md")).toContain(`binaryen ${version} or later`);
  await project.build(["--release"], tools);
  host.publish(project.dist);
  await openAndStore(page);
  cutNetwork(host);
  await page.reload();
  await playTheComputer(page);
});

test("a site built for its address plays without the slash", async ({ page, host, project }) => {
  await project.build(["--public-url", `${host.origin}/noughts/`]);
  const html = readFileSync(join(project.dist, "index.html"), "utf8");
  expect(html).toContain(`"og:image" content="${host.origin}/noughts/preview.png"`);
  host.publish(project.dist, "/noughts/");
  await expectToPlayWithoutSlash(page, host, "/noughts");
});

test("`make live` serves a live game, and Ctrl-C stops both servers", async ({
  project,
  browser,
}) => {
  const ports = { PORT: project.port, RELAY_PORT: await freePort() };
  const settings = Object.entries({ HOST: "127.0.0.1", ...ports }).map((pair) => pair.join("="));
  const make = spawn("make", ["live", ...settings], { cwd: project.folder, env, detached: true });
  const ended = once(make, "close");
  try {
    const output = await outputUntil(make, "Ctrl-C stops it");
    expect(output).toContain("█");
    const [site] = output.match(/http:\S+/);
    const players = [await browser.newPage(), await browser.newPage()];
    await meet(...players, { site });
    await exchange(players, "22 11");
    for (const page of players) await page.close();
  } finally {
    if (make.exitCode === null) process.kill(-make.pid, "SIGINT");
    await ended;
  }
  for (const port of Object.values(ports)) {
    await expect(once(connect(port, "127.0.0.1"), "connect")).rejects.toThrow("ECONNREFUSED");
  }
});

test("the README gives Trunk's port, which is not the one that other projects use", () => {
  const [, port] = read("Trunk.toml").match(/^\[serve\].*^port = (\d+)$/ms);
  expect(port).not.toBe("8080");
  expect(read("README.md")).toContain(`127.0.0.1:${port}`);
});
