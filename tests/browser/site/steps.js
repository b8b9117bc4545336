import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "../support/fixtures.js";
import { ROOT, SITE } from "../support/host.js";
import { expectBoard } from "./controls.js";

/** Only the release build has the page in two parts. */
export const IS_SPLIT = readdirSync(SITE).some((entry) => entry.startsWith("rest-"));

export function siteFile(folderPrefix, name) {
  const folder = readdirSync(SITE).find((entry) => entry.startsWith(`${folderPrefix}-`));
  return join(SITE, folder, name);
}

/**
 * Puts the compiled programs through the build's own hook again, as a release whose page
 * and worker each set `globalThis.tag`, and whose data file sample.tsv holds a tag too.
 */
export function buildRelease(tag, { workerTag = tag, dataTag = tag } = {}) {
  const sources = mkdtempSync(test.info().outputPath("release-"));
  for (const name of ["assets", "scripts", "styles"]) {
    cpSync(join(ROOT, name), join(sources, name), { recursive: true });
  }
  writeFileSync(join(sources, "assets/sample.tsv"), `tag\n${dataTag}\n`);
  const folder = join(sources, "dist");
  cpSync(join(ROOT, "index.html"), join(folder, "index.html"));
  for (const name of [
    "page.js",
    "page_bg.wasm",
    "worker.js",
    "worker_bg.wasm",
    "worker_loader.js",
  ]) {
    cpSync(siteFile(name.split(/[._]/)[0], name), join(folder, name));
  }
  if (IS_SPLIT) cpSync(siteFile("rest", "rest.wasm"), join(folder, "rest.wasm"));
  appendFileSync(join(folder, "page.js"), `\nglobalThis.tag = "${tag}";`);
  appendFileSync(join(folder, "worker.js"), `\nglobalThis.tag = "${workerTag}";`);
  execFileSync(join(sources, "scripts/assemble.sh"), {
    env: { ...process.env, TRUNK_STAGING_DIR: folder, TRUNK_PROFILE: "debug" },
  });
  return folder;
}

export async function openAndStore(page, url = "./") {
  await page.goto(url);
  await expectBoard(page);
  await page.waitForFunction(
    () =>
      navigator.serviceWorker.controller?.scriptURL === new URL("service-worker.js", location).href,
  );
}

export function cutNetwork(host) {
  host.override = (_, response) => response.destroy();
}

export function cacheNames(page) {
  return page.evaluate(() => caches.keys());
}

/** Looks for an update as the browser does, and gives the state in which it ends. */
export function update(page) {
  return page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker.state;
  });
}
