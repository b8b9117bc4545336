import { execFileSync } from "node:child_process";
import { appendFileSync, copyFileSync, mkdtempSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { cell, choose, seat, toggle } from "../page/game.js";
import { expect, test } from "../support/fixtures.js";
import { ROOT, SITE } from "../support/host.js";

export function siteFile(folderPrefix, name) {
  const folder = readdirSync(SITE).find((entry) => entry.startsWith(`${folderPrefix}-`));
  return join(SITE, folder, name);
}

/**
 * Puts the compiled programs through the build's own hook again, as a release whose page
 * and worker each set `globalThis.tag`.
 */
export function buildRelease(tag, workerTag = tag) {
  const folder = mkdtempSync(test.info().outputPath("release-"));
  copyFileSync(join(ROOT, "index.html"), join(folder, "index.html"));
  for (const name of [
    "page.js",
    "page_bg.wasm",
    "worker.js",
    "worker_bg.wasm",
    "worker_loader.js",
  ]) {
    copyFileSync(siteFile(name.split(/[._]/)[0], name), join(folder, name));
  }
  appendFileSync(join(folder, "page.js"), `\nglobalThis.tag = "${tag}";`);
  appendFileSync(join(folder, "worker.js"), `\nglobalThis.tag = "${workerTag}";`);
  execFileSync(join(ROOT, "scripts/assemble.sh"), {
    env: { ...process.env, TRUNK_STAGING_DIR: folder, TRUNK_PROFILE: "debug" },
  });
  return folder;
}

export async function openAndStore(page, url = "./") {
  await page.goto(url);
  await expect(cell(page, "11")).toBeVisible();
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

/** On a Classic board where X holds the centre alone, a corner draws and an edge loses. */
export async function expectHintsAfterCentre(page) {
  await toggle(page, "Hints").check();
  await expect(cell(page, "11")).toContainText("D8");
  await expect(cell(page, "12")).toContainText("L6");
}

/** Starts a game of Ultimate, and sees the computer reply and hints arrive. */
export async function playTheComputer(page) {
  await choose(page, "Ultimate");
  await seat(page, "O", "easy");
  await toggle(page, "Hints").check();
  await cell(page, "55").click();
  await expect(page.locator('[data-cell][data-mark="o"]')).toHaveCount(1);
  await expect(page.locator("[data-cell]", { hasText: /\d+%/ }).first()).toBeVisible();
}
