// The position as a file, and on paper.
import { readFile } from "node:fs/promises";
import { button, go, link, push } from "../steps/game.js";
import { press } from "../steps/gestures.js";
import { expect, test } from "../support/fixtures.js";

test.beforeEach(async ({ page }) => {
  await page.goto(link("ultimate", "55 46"));
  await go(page, "Analyse");
  await push(page, "Share");
});

async function save(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(button(page, label))]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** Runs in a blank page. The picture in `bytes`, as 48 by 48 pixels. */
async function thumbnail([bytes, type]) {
  const image = new Image();
  image.src = `data:${type};base64,${bytes}`;
  await image.decode();
  const whole = new OffscreenCanvas(1296, 1296);
  whole.getContext("2d").drawImage(image, 0, 0, 1296, 1296);
  const pen = new OffscreenCanvas(48, 48).getContext("2d");
  pen.imageSmoothingQuality = "high";
  pen.drawImage(whole, 0, 0, 48, 48);
  return [...pen.getImageData(0, 0, 48, 48).data];
}

test("the saved SVG and PNG are one picture", async ({ page, browser }) => {
  const [svg, png] = [await save(page, "Save SVG"), await save(page, "Save PNG")];
  expect([svg.name, png.name]).toEqual(["ninefold.svg", "ninefold.png"]);
  expect([png.bytes.readUInt32BE(16), png.bytes.readUInt32BE(20)]).toEqual([1296, 1296]);

  const viewer = await browser.newPage();
  const look = (file, type) => viewer.evaluate(thumbnail, [file.bytes.toString("base64"), type]);
  const [drawn, photographed] = [await look(svg, "image/svg+xml"), await look(png, "image/png")];
  await viewer.close();
  expect(new Set(drawn).size).toBeGreaterThan(50);
  const gaps = drawn.map((value, index) => Math.abs(value - photographed[index]));
  expect(Math.max(...gaps)).toBeLessThan(8);
});

test("a position prints as a picture, on one page", async ({ page }) => {
  await page.evaluate(() => {
    const note = () => {
      window.printed ??= document.querySelector(".printout svg")?.outerHTML;
    };
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  const preview = await page.locator(".preview svg").evaluate((it) => it.outerHTML);
  const pdf = await page.pdf({ format: "A4" });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  expect(await page.evaluate(() => window.printed)).toBe(preview);
});
