// A walk through every screen and sheet that reads no word, and so serves for any language.

import { expect } from "../support/fixtures.js";
import { cell, LOST_AT_ONCE, link, marks, message, play, shortest } from "./game.js";
import { press } from "./gestures.js";
import { backupOf, report } from "./storage.js";

const OPENER = "[aria-haspopup=dialog]:visible:not([aria-disabled])";

const sheet = (page) => page.getByRole("dialog");
const controls = (page) => page.locator(".controls .button");

/** Each leads to one view, in a browser that has been to those before it. */
const STOPS = {
  start: (page) => page.goto("./"),
  async clock(page) {
    await press(page.getByRole("main").locator(OPENER).first());
    await sheet(page).getByRole("combobox").last().selectOption({ index: 1 });
    await page.keyboard.press("Escape");
    await play(page, "22");
    await expect(page.getByRole("timer")).toHaveCount(2);
  },
  async hints(page) {
    await page.goto(link("ultimate", "55 44 11", "&hints=on"));
    await expect(page.locator(".best-moves .line span").first()).toBeAttached();
  },
  async why(page) {
    await cell(page, 22).press("w");
    await expect(page.locator(".cell.ghost").first()).toBeVisible();
  },
  async won(page) {
    await page.goto(link("ultimate-count", shortest("ultimate-count").moves));
    await expect(page.locator(".cover .solid").first()).toBeAttached();
  },
  async friend(page) {
    await page.goto("./#friend=new&variant=ultimate");
    await play(page, "55");
    await expect(page.locator("[data-send-link]")).toBeVisible();
  },
  "bad link": (page) => page.goto("./#variant=classic&moves=11-11"),
  lessons: (page) => page.goto("./#learn"),
  async lesson(page) {
    await page.goto("./#learn=forks");
    await expect(marks(page).first()).toBeVisible();
  },
  async puzzle(page) {
    await page.goto("./#puzzle=daily");
    await expect(marks(page).first()).toBeAttached();
  },
  async worksheet(page) {
    await page.goto("./#worksheet=t0b7r-2cvqa");
    await expect(page.getByRole("figure")).toHaveCount(2);
  },
  async analyse(page) {
    await page.goto(link("classic", LOST_AT_ONCE));
    await expect(marks(page)).toHaveCount(7);
    await press(page.locator('nav a[href="#analyse"]'));
    await expect(controls(page).first()).toBeVisible();
  },
  async review(page) {
    await page.goto(link("classic", LOST_AT_ONCE));
    await press(page.locator(".controls .button:not(.primary)").last());
    await expect(page.getByRole("slider")).toBeVisible();
    await expect(message(page)).not.toBeEmpty();
  },
  editor: (page) => page.goto("./#edit"),
  progress: (page) => page.goto("./#progress"),
  async games(page) {
    await page.goto("./#games");
    const buffer = backupOf([
      ["daily.9", "time=1&zone=0"],
      ["game.2.1", "damaged"],
    ]);
    const file = { name: "backup.json", mimeType: "application/json", buffer };
    await page.locator("input[type=file]").setInputFiles(file);
    await expect(report(page)).toHaveCount(2);
  },
};

/** Calls `check` with a name at each stop, and in each sheet that opens from it. */
export async function tour(page, check) {
  for (const [name, go] of Object.entries(STOPS)) {
    await go(page);
    await expect(page.getByRole("navigation")).toBeVisible();
    await check(name);
    const scope = name === "start" ? page : page.getByRole("main");
    const openers = scope.locator(OPENER);
    for (const [index, opener] of (await openers.all()).entries()) {
      await opener.press("Enter");
      await expect(sheet(page)).toBeVisible();
      await check(`${name}, sheet ${index + 1}`);
      const onward = sheet(page).locator(OPENER);
      if (name === "start" && (await onward.count())) {
        const title = await sheet(page).getByRole("heading").first().textContent();
        await onward.first().press("Enter");
        await expect(sheet(page).getByRole("heading").first()).not.toHaveText(title);
        await check(`${name}, after sheet ${index + 1}`);
      }
      await page.keyboard.press("Escape");
      await expect(sheet(page)).toBeHidden();
    }
  }
}
