import { playCentre } from "../steps/basics.js";
import { expect, test } from "../support/fixtures.js";

test("Chromium's forced dark mode leaves the Light theme as it is", async ({ page, context }) => {
  // A browser that forces dark colours also says that it prefers them.
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await page.goto("./");
  await playCentre(page);
  await page.evaluate(() => document.documentElement.setAttribute("data-theme", "light"));
  const centre = () => page.locator('[data-cell="22"]').screenshot();
  const unforced = await centre();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect(unforced.equals(await centre())).toBe(true);
});
