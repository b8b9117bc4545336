import { cpSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { expectBoard, playTheComputer } from "../steps/basics.js";
import { expectToPlayWithoutSlash, openAndStore } from "../steps/site.js";
import { expect, test } from "../support/fixtures.js";
import { ROOT, SITE } from "../support/host.js";

test.use({ serviceWorkers: "allow" });

for (const path of ["/", "/some/deep/folder%20name/"]) {
  test(`a copy of the site plays from ${path}`, async ({ page, host }, testInfo) => {
    const copy = testInfo.outputPath("copy");
    cpSync(SITE, copy, { recursive: true });
    host.folders.clear();
    host.publish(copy, path);
    await openAndStore(page, path);
    await playTheComputer(page);
    expect(host.requests.filter((request) => !request.startsWith(path))).toEqual([]);
  });
}

test("served as /ninefold, without its slash, the site plays, and then offline", async ({
  page,
  host,
}) => {
  host.folders.clear();
  host.publish(SITE, "/ninefold/");
  await expectToPlayWithoutSlash(page, host, "/ninefold");
});

test("without its slash under a name that it cannot know, the site names the cause", async ({
  page,
  host,
}) => {
  host.publish(SITE, "/noughts/");
  host.dropsSlashes = true;
  await page.goto("/noughts");
  await expect(page.getByText("does not end in a slash")).toBeVisible();
  await expect(page.getByText("Loading")).toBeHidden();
});

test("the site plays from a host that does not know the type of .wasm", async ({ page, host }) => {
  host.override = (path, response) =>
    path.endsWith(".wasm") &&
    response
      .writeHead(200, { "content-type": "application/octet-stream" })
      .end(readFileSync(join(SITE, path.slice(new URL(host.url).pathname.length))));
  await page.goto("./");
  await playTheComputer(page);
});

test("the page has a title, and icons of the sizes its manifest gives", async ({ page }) => {
  await openAndStore(page);
  await expect(page).toHaveTitle(/Ninefold/);
  const icons = await page.evaluate(async () => {
    const manifest = await (await fetch(document.querySelector("[rel=manifest]").href)).json();
    const linked = [...document.querySelectorAll("link[rel$=icon]")].map(({ href }) => ({
      src: href,
    }));
    const measure = async ({ src, sizes }) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return { stated: sizes, actual: `${image.width}x${image.height}` };
    };
    await Promise.all(linked.map(measure));
    return Promise.all(manifest.icons.map(measure));
  });
  expect(icons.map(({ actual }) => actual)).toEqual(icons.map(({ stated }) => stated));
  expect(icons.map(({ actual }) => actual)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
});

test("a link's preview has a picture of the size that it states", async ({ page, host }) => {
  await openAndStore(page);
  expect(host.requests.join()).not.toContain("preview.png");
  const stated = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await stated("title")).toBe(await page.title());
  const size = await page.evaluate(
    async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return [image.width, image.height].map(String);
    },
    await stated("image"),
  );
  expect(size).toEqual([await stated("image:width"), await stated("image:height")]);
});

test("Chromium reads the manifest and keeps the app to its sub-path", async ({
  page,
  host,
  context,
}) => {
  await openAndStore(page);
  const devtools = await context.newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "Ninefold", startUrl: host.url, scope: host.url });
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's browser context counts as a private window, where nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test.describe("the content security policy", () => {
  test.use({ expectedFault: /Content.Security.Policy|other origin/i });

  test("refuses inline scripts, inline styles and other origins", async ({
    page,
    host,
    faults,
  }) => {
    await page.goto("./");
    await expectBoard(page);
    await page.evaluate(
      (elsewhere) => {
        globalThis.refused = [];
        addEventListener("securitypolicyviolation", (event) =>
          refused.push(event.effectiveDirective),
        );
        document.body.append(
          Object.assign(document.createElement("script"), { text: "ran = true" }),
        );
        document.body.setAttribute("style", "display: none");
        new Image().src = elsewhere;
        fetch(elsewhere).catch(() => {});
      },
      host.url.replace("127.0.0.1", "localhost"),
    );
    await expect
      .poll(() => page.evaluate(() => refused.toSorted()))
      .toEqual(["connect-src", "img-src", "script-src-elem", "style-src-attr"]);
    expect(await page.evaluate(() => globalThis.ran)).toBeUndefined();
    expect(faults.join()).toContain("Content Security Policy");
    await expectBoard(page);
  });
});

test("the site plays with the headers that docs/hosting.md suggests", async ({ page, host }) => {
  const manual = readFileSync(join(ROOT, "docs/hosting.md"), "utf8");
  const [, policy] = manual.match(/^Content-Security-Policy: (.*)$/m);
  host.override = (_, response) => {
    response.setHeader("content-security-policy", policy);
    response.setHeader("x-content-type-options", "nosniff");
  };
  await openAndStore(page);
  await page.reload();
  await playTheComputer(page);
  const inPage = await page.locator("meta[http-equiv]").getAttribute("content");
  expect(policy).toBe(inPage);
});

test("no file names a folder of the machine that built it", () => {
  const files = readdirSync(SITE, { recursive: true }).filter((name) =>
    basename(name).includes("."),
  );
  const folders = [ROOT, `${homedir()}/`, "/registry/src/", "/toolchains/"];
  // A checkout in a folder such as /app or /src has a path that the sources' own paths contain.
  const telling = folders.filter((folder) => folder.split("/").length > 3 || folder !== ROOT);
  const found = files.flatMap((name) => {
    // The sources' own relative paths are harmless, and src/app/root/ looks like root's home.
    const text = readFileSync(join(SITE, name), "latin1").replaceAll(/src\/[\w/]+\.rs/g, "");
    return telling.filter((folder) => text.includes(folder)).map((folder) => `${name}: ${folder}`);
  });
  expect(files.filter((name) => name.endsWith(".wasm"))).toHaveLength(2);
  expect(found).toEqual([]);
});

test("index.html has no inline script, and links one style sheet that holds all the styles", () => {
  const html = readFileSync(join(SITE, "index.html"), "utf8");
  expect(html).not.toMatch(/<script(?![^>]* src=)|nonce|unsafe-inline/);
  const linked = [...html.matchAll(/"stylesheet" href="\.\/([\w-]+\.css)"/g)];
  expect(linked).toHaveLength(1);
  const joined = readFileSync(join(SITE, linked[0][1]), "utf8");
  const isMissing = (name) => !joined.includes(readFileSync(join(ROOT, "styles", name), "utf8"));
  expect(readdirSync(join(ROOT, "styles")).filter(isMissing)).toEqual([]);
});
