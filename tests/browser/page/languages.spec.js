import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, serialize, Transformer } from "@fluent/syntax";
import { cell, link, marks, play, SMALL_PHONE, status, toast, X_WINS } from "../steps/game.js";
import { press } from "../steps/gestures.js";
import { tour } from "../steps/tour.js";
import { expect, expectAccessible, expectFits, test } from "../support/fixtures.js";
import { ROOT } from "../support/host.js";

const root = (page) => page.locator("html");
const languagesAsked = (host) => host.requests.flatMap((path) => path.match(/[\w-]+\.ftl$/) ?? []);

async function chooseLanguage(page, label) {
  await press(page.locator(".masthead button"));
  const list = page.getByRole("dialog").getByRole("combobox");
  await list.focus();
  await list.selectOption({ label });
  return list;
}

/** English, with each letter of its sentences in its full-width form. */
function pseudoLanguage() {
  class Widen extends Transformer {
    visitTextElement(element) {
      const widen = (letter) => String.fromCodePoint(letter.codePointAt(0) + 0xfee0);
      element.value = element.value.replace(/[a-z]/gi, widen);
      return element;
    }
  }
  const folder = join(ROOT, "locales/en");
  const files = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  return serialize(new Widen().visit(parse(files.join("\n"), {})), {});
}

/** Runs in the page. All that is shown or spoken, but for what is marked as the same everywhere. */
function wordsInPage() {
  const texts = [document.title];
  for (const element of document.querySelectorAll("#app *")) {
    for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"]) {
      texts.push(element.getAttribute(name) ?? "");
    }
    // A picture's title is its position in notation.
    if (element.closest("[translate=no], textarea, svg > title")) continue;
    const own = [...element.childNodes].filter((node) => node instanceof Text);
    texts.push(...own.map((node) => node.data));
  }
  return texts;
}

test.describe("in a pseudo-language", () => {
  test.use({ locale: "zh-CN" });

  test("no text bypasses Fluent", async ({ page, host }) => {
    test.slow();
    host.override = (path, response) => path.endsWith(".ftl") && response.end(pseudoLanguage());
    const untranslated = new Set();
    await tour(page, async () => {
      const texts = await page.evaluate(wordsInPage);
      expect(texts.join()).toMatch(/[ａ-ｚ]/);
      const isEnglish = (text) => /[a-z]{2}/i.test(text.replace("zh-Hans", ""));
      for (const text of texts.filter(isEnglish)) untranslated.add(text);
    });
    const ownNames = ["English", "Español", "Português", "Français", "Deutsch"];
    expect([...untranslated]).toEqual(ownNames);
  });
});

for (const [locale, viewport] of [
  ["de-DE", SMALL_PHONE],
  ["de-DE", { width: 1280, height: 800 }],
  ["es-MX", SMALL_PHONE],
  ["pt-BR", SMALL_PHONE],
  ["fr-FR", SMALL_PHONE],
  ["ru-RU", SMALL_PHONE],
  ["zh-CN", SMALL_PHONE],
  ["ar-EG", SMALL_PHONE],
]) {
  test.describe(`${locale} at ${viewport.width} px`, () => {
    test.use({ locale, viewport, reducedMotion: "reduce" });

    test("every screen and sheet holds its words", async ({ page, host }) => {
      test.slow();
      await tour(page, (name) => test.step(name, () => expectFits(page)));
      await expect(root(page)).toHaveAttribute("lang", new RegExp(`^${locale.slice(0, 2)}`));
      expect(new Set(languagesAsked(host)).size).toBe(1);
    });
  });
}

test("an English visitor downloads no other language", async ({ page, host }) => {
  await page.goto("./");
  await expect(status(page)).toHaveText("X's turn");
  expect(languagesAsked(host)).toEqual([]);
});

test("a language chosen in Settings is spoken at once, and after a reload", async ({ page }) => {
  await page.goto("./");
  await play(page, "22");
  const list = await chooseLanguage(page, "Deutsch");
  await expect(root(page)).toHaveAttribute("lang", "de");
  await expect(list).toBeFocused();
  await expect(page.getByRole("dialog")).toContainText("locales/de");
  await expect(page.getByRole("dialog")).not.toContainText(/ the /);
  await page.keyboard.press("Escape");
  await expect(status(page)).toHaveText("O ist am Zug");
  await page.reload();
  await expect(status(page)).toHaveText("O ist am Zug");
  await expect(marks(page)).toHaveCount(1);
});

test("a language that cannot be downloaded is owned up to, and the game goes on", async ({
  page,
  host,
}) => {
  host.override = (path, response) => path.endsWith(".ftl") && response.writeHead(503).end();
  await page.goto("./");
  await chooseLanguage(page, "Français");
  await expect(toast(page)).toContainText("Français could not be downloaded");
  await page.reload();
  await expect(root(page)).toHaveAttribute("lang", "en");
  await expect(status(page)).toHaveText("X's turn");
});

test.describe("in Arabic", () => {
  test.use({ locale: "ar-EG" });

  test("the page runs from the right, but the board is not mirrored", async ({ page }) => {
    await page.goto(link("ultimate", "55", "&hints=on"));
    await expect(root(page)).toHaveAttribute("dir", "rtl");
    const left = async (target) => (await target.boundingBox()).x;
    const tabs = page.getByRole("navigation").getByRole("link");
    expect(await left(tabs.first())).toBeGreaterThan(await left(tabs.last()));
    expect(await left(cell(page, 11))).toBeLessThan(await left(cell(page, 19)));
    await expect(cell(page, 44)).toHaveText(/^\d+%$/);
    await cell(page, 44).press("ArrowRight");
    await expect(cell(page, 45)).toBeFocused();
    await expectAccessible(page);
  });
});

for (const [locale, label, date] of [
  ["en-US", "English", "3/14/2031"],
  ["en-GB", "English", "14/03/2031"],
  ["en-US", "Deutsch", "14.3.2031"],
]) {
  test.describe(`${label} in a browser set to ${locale}`, () => {
    test.use({ locale, timezoneId: "UTC" });

    test(`a game's date is ${date}`, async ({ page }) => {
      await page.clock.setFixedTime("2031-03-14T12:00:00Z");
      await page.goto("./");
      await play(page, X_WINS);
      await press(page.locator('nav a[href="#games"]'));
      await chooseLanguage(page, label);
      await expect(page.locator(".games")).toContainText(date);
    });
  });
}
