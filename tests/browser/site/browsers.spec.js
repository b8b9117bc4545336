// The browsers other than Chromium, as the system ships them.
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { Host } from "../support/host.js";
import { inWebKit } from "../support/webkit.js";
import { startGame } from "./controls.js";
import { cutNetwork } from "./steps.js";

const FIREFOX_ON_LOOPBACK = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "app.normandy.enabled": false,
};

let host;

test.beforeEach(async () => {
  host = await Host.start();
});

test.afterEach(() => host.stop());

/** Runs in the page. WebDriver has no event for uncaught errors. */
function collectErrors() {
  globalThis.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.effectiveDirective));
}

async function playOnlineThenOffline(page) {
  const cells = () =>
    page.evaluate(() =>
      [...document.querySelectorAll("[data-cell]")].map(({ dataset, textContent }) => ({
        ...dataset,
        textContent,
      })),
    );
  const hinted = async () => (await cells()).filter(({ textContent }) => /\d+%/.test(textContent));
  const marks = async () => (await cells()).filter(({ mark }) => mark).length;

  async function playRounds(rounds) {
    for (let round = 0; round < rounds; round++) {
      const before = await marks();
      await expect.poll(hinted).not.toHaveLength(0);
      await page.click(`[data-cell="${(await hinted())[0].cell}"]`);
      await expect.poll(marks).toBe(before + 2);
    }
    expect(await page.evaluate(() => errors)).toEqual([]);
  }

  await page.goto(host.url);
  await page.evaluate(collectErrors);
  await expect.poll(cells).not.toHaveLength(0);
  await page.evaluate(startGame, { variant: "Ultimate", levels: ["Medium"] });
  await playRounds(3);

  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");
  // The service worker fetches its own copy, since this host allows no HTTP caching.
  const firstLoad = host.requests.slice(
    0,
    host.requests.findIndex((path) => path.endsWith("service-worker.js")),
  );
  expect(firstLoad.filter((path) => path.endsWith("page_bg.wasm"))).toHaveLength(1);

  cutNetwork(host);
  await page.reload();
  await page.evaluate(collectErrors);
  await expect.poll(marks).toBe(6);
  await playRounds(1);
}

// Playwright drives only its own build of Firefox; Puppeteer drives the stock one.
test("Firefox plays against the computer with hints, then again offline", async () => {
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    extraPrefsFirefox: FIREFOX_ON_LOOPBACK,
    defaultViewport: { width: 1280, height: 800 },
    timeout: 120_000,
  });
  try {
    const page = await firefox.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await playOnlineThenOffline(page);
    expect(errors).toEqual([]);
  } finally {
    await firefox.close();
  }
});

test("WebKit plays against the computer with hints, then again offline", async () => {
  const driver = process.env.WEBKIT_DRIVER;
  test.skip(!driver, "WebKitGTK's driver or xvfb-run is not installed");
  await inWebKit(driver, test.info().outputPath("home"), playOnlineThenOffline);
});
