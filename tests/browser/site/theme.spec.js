import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "../support/fixtures.js";

const KEY = "ninefold.2.pref.theme";
const format1 = (theme) => ({ ninefold: JSON.stringify({ version: 1, settings: { theme } }) });

/** Runs in the page: notes the scheme of the first frame that has anything to paint. */
function watchFirstPaint() {
  const look = () => {
    if (document.body) globalThis.firstPaint = getComputedStyle(document.body).colorScheme;
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
}

const bars = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("meta[name=theme-color]")]
      .filter(({ media }) => matchMedia(media).matches)
      .map(({ id }) => id),
  );

test.beforeEach(async ({ page, host }) => {
  // With no WebAssembly and slow scripts, only a script that holds back the paint can pass.
  host.override = async (path) => {
    if (path.endsWith(".js")) await sleep(200);
    return path.endsWith(".wasm");
  };
  await page.addInitScript(watchFirstPaint);
});

async function expectFirstPaint(page, scheme) {
  await page.goto("./", { waitUntil: "commit" });
  await expect.poll(() => page.evaluate(() => globalThis.firstPaint)).toMatch(RegExp(`^${scheme}`));
  expect(await bars(page)).toEqual([`${scheme}-bars`]);
}

for (const [saved, items, system, scheme] of [
  ["Dark", { [KEY]: '"dark"' }, "light", "dark"],
  ["Light", { [KEY]: '"light"' }, "dark", "light"],
  ["nothing", {}, "dark", "dark"],
  ["Dark in format 1", format1("dark"), "light", "dark"],
  ["System over format 1's Dark", { [KEY]: '"system"', ...format1("dark") }, "light", "light"],
  ["damaged text over format 1's Dark", { [KEY]: '"li', ...format1("dark") }, "light", "dark"],
  ["an unknown theme", { [KEY]: '"sepia"', ninefold: "null" }, "dark", "dark"],
]) {
  test(`with ${saved} saved, a ${system} system paints ${scheme} first`, async ({ page }) => {
    await page.emulateMedia({ colorScheme: system });
    await page.addInitScript((items) => Object.assign(localStorage, items), items);
    await expectFirstPaint(page, scheme);
  });
}

test("with storage blocked, the system's theme paints first", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  await expectFirstPaint(page, "dark");
});

test("the browser's bars follow a change of theme", async ({ page }) => {
  await expectFirstPaint(page, "light");
  for (const [theme, scheme] of [
    ["dark", "dark"],
    ["system", "light"],
  ]) {
    await page.evaluate((name) => document.documentElement.setAttribute("data-theme", name), theme);
    expect(await bars(page)).toEqual([`${scheme}-bars`]);
  }
});
