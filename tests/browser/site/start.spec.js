import { readFileSync } from "node:fs";
import { cell } from "../page/game.js";
import { expect, expectAccessible, test } from "../support/fixtures.js";
import { siteFile } from "./steps.js";

const missing = (name) => (path, response) => path.endsWith(name) && response.writeHead(404).end();

test.describe("with no JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says that it needs it", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("noscript p")).toBeVisible();
    expect(await page.locator("noscript p").innerText()).toContain("needs JavaScript");
    await expect(page.getByText("Loading")).toBeHidden();
  });
});

test("with no WebAssembly the page says that it needs it", async ({ page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
});

test("a browser that cannot compile the page is told to update", async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
    WebAssembly.instantiateStreaming = () => Promise.reject(new WebAssembly.CompileError());
  });
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("Update it");
});

const failedDownloads = {
  "the WebAssembly is missing": missing("page_bg.wasm"),
  "its script is missing": missing("page.js"),
  "the style sheet is missing": missing("styles.css"),
  "the connection drops": (path, response) => path.endsWith("page_bg.wasm") && response.destroy(),
  "the WebAssembly is cut short": (path, response) =>
    path.endsWith("page_bg.wasm") &&
    response
      .writeHead(200, { "content-type": "application/wasm" })
      .end(readFileSync(siteFile("page", "page_bg.wasm")).subarray(0, 50_000)),
};

for (const [fault, override] of Object.entries(failedDownloads)) {
  test(`when ${fault}, the page says so and can be reloaded`, async ({ page, host }) => {
    host.override = override;
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    host.override = () => false;
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(cell(page, "11")).toBeVisible();
    await expect(page.locator(".boot")).toHaveCount(0);
  });
}

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`when no script arrives, the page says so in time (motion: ${reducedMotion})`, async ({
    page,
    host,
  }) => {
    host.override = missing(".js");
    await page.emulateMedia({ reducedMotion });
    await page.goto("./");
    await expect(page.getByText("the download failed")).toBeVisible();
  });
}

test.describe("after a trap", () => {
  test.use({ expectedFault: /unreachable/ });

  test("the page offers a reload, which brings the game back", async ({ page, host, faults }) => {
    // (module (func unreachable) (start 0))
    const trap = Buffer.from(
      "0061736d01000000010401600000030201000801000a05010300000b",
      "hex",
    ).join();
    host.override = (path, response) =>
      path.endsWith("trap.js") &&
      response
        .writeHead(200, { "content-type": "text/javascript" })
        .end(`new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.of(${trap})))`);
    await page.goto("./");
    await cell(page, "22").click();
    await expect(cell(page, "22")).toHaveAttribute("data-mark", "x");
    await page.addScriptTag({ url: "trap.js" });
    await expect(page.getByRole("alert")).toContainText("stopped");
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(cell(page, "22")).toHaveAttribute("data-mark", "x");
    expect(faults).toHaveLength(1);
  });
});

test("the board is playable with only the files that the size check counts", async ({
  page,
  host,
}) => {
  const counted = /\/(page-\w+\/.*|icon\.svg|manifest\.webmanifest)?$/;
  host.override = (path) => !counted.test(path);
  await page.goto("./", { waitUntil: "commit" });
  await cell(page, "22").click();
  await expect(cell(page, "22")).toHaveAttribute("data-mark", "x");
  expect(host.requests.filter((path) => path.endsWith("page_bg.wasm"))).toHaveLength(1);
});
