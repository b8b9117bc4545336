// Reading and preparing the browser's storage.

import { readFile } from "node:fs/promises";
import { button } from "./game.js";
import { press } from "./gestures.js";

export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** Opens the page with `fill` having run on its storage first. */
export async function openAfter(page, fill, argument) {
  await page.goto("./icon.svg");
  await page.evaluate(fill, argument);
  await page.goto("./");
}

/** Opens the page at `fragment` with these items in storage, each a key and a text. */
export async function openWith(page, items, fragment = "") {
  await page.goto("./icon.svg");
  await page.evaluate((items) => {
    for (const [key, text] of items) localStorage.setItem(`ninefold.2.${key}`, text);
  }, items);
  await page.goto(`./${fragment}`);
  await page.getByRole("navigation").waitFor();
}

/** Runs in the page. Stores `items`, and then leaves no room for more. */
export function fillToQuota(items = {}) {
  Object.assign(localStorage, items);
  for (let size = 1 << 22, key = 0; size >= 1; key++) {
    try {
      localStorage.setItem(`filler${key}`, "f".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

/** Presses the button in `scope` that saves the backup file, and gives the file's bytes. */
export async function saveBackup(scope) {
  const save = button(scope, "Save a backup file");
  const [download] = await Promise.all([save.page().waitForEvent("download"), press(save)]);
  return readFile(await download.path());
}

export const backupOf = (items) => Buffer.from(JSON.stringify({ ninefold: 2, items }));

/** The sentences that say what came of a restore. */
export const report = (page) => page.locator(".restore-report p");

export const restoreBackup = (page, buffer) =>
  page
    .getByLabel("Restore a backup")
    .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
