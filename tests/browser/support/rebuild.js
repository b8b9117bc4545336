import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, SITE } from "./host.js";

/**
 * Copies the site as it was before the build's hook, lets `change` alter it, and runs the hook.
 * @param {string} folder
 * @param {{ relay?: string, change?: () => void }} options
 */
export function rebuildSite(folder, { relay = "", change }) {
  cpSync(SITE, folder, { recursive: true });
  cpSync(join(ROOT, "assets/service-worker.js"), join(folder, "service-worker.js"));
  for (const name of readdirSync(folder).filter((name) => /^(worker|data)-/.test(name))) {
    rename(folder, name, name.split("-")[0]);
  }
  editIndex(folder, (html) =>
    html
      .replace(/(ninefold-(?:release|relay)" content=")[^"]*/g, "$1")
      .replace(/(connect-src 'self')[^;]*/, "$1"),
  );
  change?.();
  execFileSync(join(ROOT, "scripts/finish-site.sh"), {
    env: { ...process.env, RELAY: relay, TRUNK_SOURCE_DIR: ROOT, TRUNK_STAGING_DIR: folder },
    stdio: "pipe",
  });
  return folder;
}

/**
 * Renames a file or folder of a site, in index.html too.
 * @param {string} site
 * @param {string} name
 * @param {string} newName
 */
export function rename(site, name, newName) {
  renameSync(join(site, name), join(site, newName));
  editIndex(site, (html) => html.replaceAll(name, newName));
}

/**
 * @param {string} site
 * @param {(html: string) => string} edit
 */
function editIndex(site, edit) {
  const path = join(site, "index.html");
  writeFileSync(path, edit(readFileSync(path, "utf8")));
}
