// The browsers other than Chromium, as the system ships them. Their drivers have no locators.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { test as base, expect } from "@playwright/test";
import { startGame } from "../steps/basics.js";
import { shortest, X_WINS } from "../steps/game.js";
import { cutNetwork, PAGE_WASM } from "../steps/site.js";
import { inFirefox } from "../support/firefox.js";
import { Host, SITE } from "../support/host.js";
import { publishRelease, RELEASES } from "../support/release.js";
import { inWebKit } from "../support/webkit.js";

const PLACES = ["Analyse", "Puzzles", "Learn", "Games", "Play"];

const test = base.extend({
  engine: ["Firefox", { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await Host.start();
    await use(host);
    host.stop();
  },
  tab: async ({ engine, host }, use, testInfo) => {
    const useTab = async (page) => {
      const tab = new Tab(page, host);
      await use(tab);
      await tab.expectNoErrors();
    };
    if (engine === "Firefox") return inFirefox(useTab);
    const driver = process.env.WEBKIT_DRIVER;
    test.skip(!driver, "WebKitGTK's driver or xvfb-run is not installed");
    await inWebKit(driver, testInfo.outputPath("home"), useTab);
  },
});

/** Runs in the page. WebDriver has no event for uncaught errors. */
function collectErrors() {
  globalThis.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.effectiveDirective));
}

class Tab {
  constructor(page, host) {
    Object.assign(this, { page, host });
  }

  async open() {
    await this.expectNoErrors();
    await this.page.goto(this.host.url);
    await this.#started();
  }

  async reload() {
    await this.expectNoErrors();
    await this.page.reload();
    await this.#started();
  }

  async #started() {
    await this.page.evaluate(collectErrors);
    await expect.poll(() => this.texts("[data-cell]")).not.toHaveLength(0);
  }

  async expectNoErrors() {
    expect(await this.page.evaluate(() => globalThis.errors ?? [])).toEqual([]);
  }

  texts(selector) {
    return this.page.evaluate(
      (selector) => [...document.querySelectorAll(selector)].map((it) => it.textContent),
      selector,
    );
  }

  expectText(selector, pattern) {
    return expect.poll(async () => (await this.texts(selector)).join("\n")).toMatch(pattern);
  }

  expectMarks(count) {
    return expect.poll(() => this.texts("[data-mark]")).toHaveLength(count);
  }

  /** Presses the link or button with this text. */
  async press(name) {
    const click = (name) => {
      const controls = [...document.querySelectorAll("a, button")];
      const control = controls.find((it) => it.textContent === name);
      control?.click();
      return Boolean(control);
    };
    await expect.poll(() => this.page.evaluate(click, name)).toBe(true);
  }

  async play(moves) {
    for (const name of moves.split(" ")) await this.page.click(`[data-cell="${name}"]`);
  }

  /** Plays a cell that has an estimate, and sees the computer reply. */
  async playRound() {
    const hinted = () =>
      this.page.evaluate(
        () =>
          [...document.querySelectorAll("[data-cell]")].find((it) => /\d%/.test(it.textContent))
            ?.dataset.cell ?? "",
      );
    const before = (await this.texts("[data-mark]")).length;
    await expect.poll(hinted).not.toBe("");
    await this.play(await hinted());
    await this.expectMarks(before + 2);
  }

  expectStored() {
    const state = () => this.page.evaluate(() => navigator.serviceWorker.controller?.state);
    return expect.poll(state).toBe("activated");
  }
}

for (const engine of ["Firefox", "WebKit"]) {
  test.describe(engine, () => {
    test.use({ engine });

    test("plays against the computer with hints, then again offline", async ({ tab, host }) => {
      await tab.open();
      await tab.page.evaluate(startGame, { variant: "Ultimate", levels: ["Medium"] });
      for (let round = 0; round < 3; round++) await tab.playRound();

      await tab.expectStored();
      // The service worker fetches its own copy, since this host allows no HTTP caching.
      const firstLoad = host.requests.slice(
        0,
        host.requests.findIndex((path) => path.endsWith("service-worker.js")),
      );
      expect(firstLoad.filter((path) => PAGE_WASM.test(path))).toHaveLength(1);

      cutNetwork(host);
      await tab.reload();
      await tab.expectMarks(6);
      await tab.playRound();
    });

    test("starts when a style sheet arrives after the scripts", async ({ tab, host }) => {
      host.override = (path) => /\/main-\w+\.css$/.test(path) && sleep(3000);
      await tab.open();
      await tab.play("22");
      await tab.expectMarks(1);
    });

    test("two people play each variant to its end, and the games are kept", async ({ tab }) => {
      await tab.open();
      const games = [
        { variant: "Classic", moves: X_WINS },
        { variant: "Nested", moves: shortest("nested", "x").moves },
        { variant: "Ultimate", moves: shortest("ultimate", "x").moves },
        { variant: "Ultimate", countGrids: true, moves: shortest("ultimate-count", "x").moves },
      ];
      for (const { moves, ...game } of games) {
        await tab.page.evaluate(startGame, { ...game, levels: [], hints: false });
        await tab.expectMarks(0);
        const [[starter]] = await tab.texts("[role=status]");
        await tab.play(moves);
        await tab.expectText("[role=status]", RegExp(`^${starter} wins`));
        expect(await tab.texts("[data-winning-line]")).not.toHaveLength(0);
      }
      await tab.reload();
      await tab.press("Games");
      await tab.expectText("main", /([XO] won.*){4}/s);
    });

    test("every place opens, and fits the narrowest phone", async ({ tab, host }) => {
      // A desktop's window cannot be made so narrow, and a frame can.
      host.override = (path, response) =>
        path === "/" &&
        response
          .writeHead(200, { "content-type": "text/html" })
          .end(`<iframe src="${host.url}" width="320" height="568"></iframe>`);
      await tab.page.goto(`${host.origin}/`);
      const overflowAt = (name) => {
        const { document } = frames[0];
        const link = [...document.querySelectorAll("nav a")].find((it) => it.textContent === name);
        if (!link?.hasAttribute("aria-current")) return void link?.click();
        const { scrollWidth, clientWidth } = document.documentElement;
        return scrollWidth - clientWidth;
      };
      for (const name of PLACES) {
        await expect.poll(() => tab.page.evaluate(overflowAt, name)).toBe(0);
      }
    });

    for (const release of RELEASES) {
      test(`a visitor of release ${release} gets this one, with the game`, async ({
        tab,
        host,
      }) => {
        publishRelease(host, release);
        // In WebKit the earlier releases do not start if a style sheet comes after their scripts.
        await expect(() => tab.open()).toPass({ timeout: 100_000 });
        await tab.play("22");
        await tab.expectMarks(1);
        await tab.expectStored();

        host.publish(SITE);
        const [, latest] = readFileSync(join(SITE, "index.html"), "utf8").match(
          /"ninefold-release" content="(\w+)"/,
        );
        const shown = () => document.querySelector("meta[name=ninefold-release]").content;
        await expect(async () => {
          await tab.reload();
          expect(await tab.page.evaluate(shown)).toBe(latest);
        }).toPass({ intervals: [4000], timeout: 90_000 });
        cutNetwork(host);
        await tab.reload();
        await tab.expectMarks(1);
      });
    }
  });
}
