import { createHash } from "node:crypto";
import { appendFileSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures.js";
import { SITE } from "../support/host.js";
import { rebuildSite, rename } from "../support/rebuild.js";
import { expectBoard, expectCentre, playTheComputer } from "./basics.js";

export const PAGE_SCRIPT = /page-[0-9a-f]+\.js$/;
export const PAGE_WASM = /page-[0-9a-f]+_bg\.wasm$/;

/** The name at the top of the site that matches `pattern`. */
export const nameInSite = (pattern) => readdirSync(SITE).find((name) => pattern.test(name));

/**
 * Puts a copy of the site through the build's own hook again, as a release whose page
 * and worker each set `globalThis.tag`, and whose data file sample.tsv holds a tag too.
 */
export function buildRelease(tag, { workerTag = tag, dataTag = tag } = {}) {
  const folder = mkdtempSync(test.info().outputPath("release-"));
  const script = `page-${createHash("sha256").update(tag).digest("hex").slice(0, 16)}.js`;
  const change = () => {
    rename(folder, nameInSite(PAGE_SCRIPT), script);
    appendFileSync(join(folder, script), `\nglobalThis.tag = "${tag}";`);
    appendFileSync(join(folder, "worker/worker.js"), `\nglobalThis.tag = "${workerTag}";`);
    writeFileSync(join(folder, "data/sample.tsv"), `tag\n${dataTag}\n`);
  };
  return rebuildSite(folder, { change });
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

/** Has the host drop the slash after `path`. The site must open a link there, and work offline. */
export async function expectToPlayWithoutSlash(page, host, path) {
  host.dropsSlashes = true;
  await page.goto(`${path}#variant=classic&moves=22`);
  await expectCentre(page);
  await page.goto("about:blank");
  await page.goto(host.origin + path);
  await playTheComputer(page);
  await expect(async () => {
    await page.reload();
    await expectBoard(page);
    expect(await page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  }).toPass({ timeout: 60_000 });
  cutNetwork(host);
  await page.reload();
  await expectBoard(page);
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

export function registrations(page) {
  return page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
}
