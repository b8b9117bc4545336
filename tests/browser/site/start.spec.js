import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expectBoard, expectCentre, playCentre } from "../steps/basics.js";
import { nameInSite, PAGE_SCRIPT, PAGE_WASM } from "../steps/site.js";
import { expect, expectAccessible, test } from "../support/fixtures.js";
import { SITE } from "../support/host.js";

const missing = (pattern) => (path, response) =>
  pattern.test(path) && response.writeHead(404).end();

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

const oldBrowsers = {
  "cannot compile the page": () => {
    WebAssembly.Module = function Module() {
      throw new WebAssembly.CompileError();
    };
  },
  "lacks container units": () => {
    CSS.supports = (condition) => !condition.includes("cqw");
  },
  "lacks small viewport units": () => {
    CSS.supports = (condition) => !condition.includes("svh");
  },
};

for (const [fault, age] of Object.entries(oldBrowsers)) {
  test(`a browser that ${fault} is told that it is too old`, async ({ page }) => {
    await page.addInitScript(age);
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("This browser is too old");
  });
}

test.describe("a browser that does not know 'wasm-unsafe-eval'", () => {
  test.use({ expectedFault: /Content.Security.Policy/i });

  test("is told that it is too old", async ({ page, host }) => {
    const html = readFileSync(join(SITE, "index.html"), "utf8").replace("'wasm-unsafe-eval'", "");
    host.override = (path, response) =>
      path.endsWith("/") && response.writeHead(200, { "content-type": "text/html" }).end(html);
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("This browser is too old");
    await expect(page.getByRole("alert")).toContainText("Safari 16");
  });
});

const failedDownloads = {
  "the WebAssembly is missing": missing(PAGE_WASM),
  "its script is missing": missing(PAGE_SCRIPT),
  "a style sheet is missing": missing(/\/main-\w+\.css$/),
  "every style sheet's connection drops": (path, response) =>
    path.endsWith(".css") && response.destroy(),
  "the connection drops": (path, response) => PAGE_WASM.test(path) && response.destroy(),
  "the WebAssembly is cut short": (path, response) =>
    PAGE_WASM.test(path) &&
    response
      .writeHead(200, { "content-type": "application/wasm" })
      .end(readFileSync(join(SITE, nameInSite(PAGE_WASM))).subarray(0, 50_000)),
};

for (const [fault, override] of Object.entries(failedDownloads)) {
  test(`when ${fault}, the page says so and can be reloaded`, async ({ page, host }) => {
    host.override = override;
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    host.override = () => false;
    await page.getByRole("button", { name: "Reload" }).click();
    await expectBoard(page);
    await expect(page.locator(".boot")).toHaveCount(0);
  });
}

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`when no script arrives, the page says so in time (motion: ${reducedMotion})`, async ({
    page,
    host,
  }) => {
    host.override = missing(/\.js$/);
    await page.emulateMedia({ reducedMotion });
    await page.goto("./");
    await expect(page.getByText("the download failed")).toBeVisible();
    await expect(page.getByText("were not found")).toBeHidden();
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
    await playCentre(page);
    await page.addScriptTag({ url: "trap.js" });
    await expect(page.getByRole("alert")).toContainText("stopped");
    await page.getByRole("button", { name: "Reload" }).click();
    await expectCentre(page);
    expect(faults).toHaveLength(1);
  });
});

test("the board is playable with only the files that the size check counts", async ({
  page,
  host,
}) => {
  host.override = (path) => /\/(worker|data)-|\.png$/.test(path);
  await page.goto("./", { waitUntil: "commit" });
  await playCentre(page);
  expect(host.requests.filter((path) => PAGE_WASM.test(path))).toHaveLength(1);
});
