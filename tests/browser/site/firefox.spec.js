// Playwright drives only its own build of Firefox; Puppeteer drives the stock one.
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { Host } from "../support/host.js";
import { cutNetwork } from "./steps.js";

const LOOPBACK_ONLY = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "app.normandy.enabled": false,
};

let host;
let firefox;

test.beforeAll(async () => {
  host = await Host.start();
  firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    extraPrefsFirefox: LOOPBACK_ONLY,
    defaultViewport: { width: 1280, height: 800 },
    timeout: 120_000,
  });
});

test.afterAll(async () => {
  await firefox?.close();
  host.stop();
});

test("Firefox plays against the computer with hints, then again offline", async () => {
  const page = await firefox.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const cells = () =>
    page.$$eval("[data-cell]", (all) =>
      all.map(({ dataset, textContent }) => ({ ...dataset, textContent })),
    );
  const hinted = async () => (await cells()).filter(({ textContent }) => /\d+%/.test(textContent));
  const marks = async () => (await cells()).filter(({ mark }) => mark).length;

  async function playOneRound() {
    const before = await marks();
    await expect.poll(hinted).not.toHaveLength(0);
    await page.click(`[data-cell="${(await hinted())[0].cell}"]`);
    await expect.poll(marks).toBe(before + 2);
  }

  await page.goto(`${host.url}#variant=ultimate&hints=on`);
  await expect.poll(cells).toHaveLength(81);
  await (await page.$$("select"))[1].select("medium");
  for (let round = 0; round < 3; round++) await playOneRound();

  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");
  cutNetwork(host);
  await page.reload();
  await expect.poll(marks).toBe(6);
  await playOneRound();
  expect(errors).toEqual([]);
});
