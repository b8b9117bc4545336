import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expectCentre, expectHintsAfterCentre, playCentre } from "../steps/basics.js";
import { buildRelease, cacheNames, cutNetwork, openAndStore, update } from "../steps/site.js";
import { expect, test } from "../support/fixtures.js";

test.use({ serviceWorkers: "allow" });

/** The releases that the page and its engine come from, once the engine has answered. */
async function runningTags(page) {
  await expectHintsAfterCentre(page);
  const tags = [page, ...page.workers()].map((scope) => scope.evaluate(() => globalThis.tag));
  return Promise.all(tags);
}

async function reload(page) {
  await page.reload();
  await expectCentre(page);
}

test.beforeEach(async ({ page, host }) => {
  host.publish(buildRelease("old"));
  await openAndStore(page);
  await playCentre(page);
});

test("reloading picks up a new release whole, and keeps the game", async ({ page, host }) => {
  const [oldCache] = await cacheNames(page);
  host.publish(buildRelease("new"));
  await expect(async () => {
    await reload(page);
    expect(await page.evaluate(() => globalThis.tag)).toBe("new");
  }).toPass({ intervals: [4000], timeout: 90_000 });
  expect(await runningTags(page)).toEqual(["new", "new"]);
  await expect.poll(() => cacheNames(page)).not.toContain(oldCache);

  cutNetwork(host);
  await reload(page);
  expect(await runningTags(page)).toEqual(["new", "new"]);
});

test("a page left open keeps its own engine through two releases", async ({
  page,
  host,
  context,
}) => {
  const other = await context.newPage();
  for (const tag of ["new", "newer"]) {
    host.publish(buildRelease(tag));
    expect(await update(page)).toBe("activated");
    await other.goto("./");
    await expect.poll(() => other.evaluate(() => globalThis.tag)).toBe(tag);
  }
  await page.bringToFront();
  expect(await runningTags(page)).toEqual(["old", "old"]);
  // What restarting the engine would load. The host no longer has it.
  const loaded = await page.evaluate(async () => {
    const { content } = document.querySelector('meta[name="ninefold-worker"]');
    const worker = new Worker(content, { type: "module" });
    return new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(JSON.parse(data));
      worker.onerror = () => resolve("failed");
    });
  });
  expect(loaded).toBe("Ready");

  await page.close();
  await other.reload();
  await expect.poll(() => cacheNames(other)).toHaveLength(1);
});

const halfUploaded = {
  "lacks the engine": (path, response) =>
    path.endsWith("worker_bg.wasm") && response.writeHead(404).end(),
  "has only the start of the engine": (path, response) =>
    path.endsWith("worker_bg.wasm") &&
    response
      .writeHead(200, { "content-type": "application/wasm", "cache-control": "max-age=31536000" })
      .end("\0asm\x01\0\0\0"),
  "has only the start of a data file": (path, response) =>
    path.endsWith("sample.tsv") && response.end("tag\n"),
  "answers for the engine with a page": (path, response) =>
    path.endsWith("/worker.js") &&
    response.writeHead(200, { "content-type": "text/html" }).end("<p>Lost?"),
  "still has the old index.html": (path, response) =>
    path.endsWith("index.html") &&
    response.end(readFileSync(join(buildRelease("old"), "index.html"))),
};

for (const [fault, override] of Object.entries(halfUploaded)) {
  test(`the old release stays while the host ${fault}`, async ({ page, host }) => {
    host.publish(buildRelease("new"));
    host.override = override;
    expect(await update(page)).toBe("redundant");
    cutNetwork(host);
    await reload(page);
    expect(await runningTags(page)).toEqual(["old", "old"]);

    host.override = () => false;
    expect(await update(page)).toBe("activated");
    await reload(page);
    expect(await runningTags(page)).toEqual(["new", "new"]);
  });
}

test("going back to an earlier release works too", async ({ page, host }) => {
  for (const release of [buildRelease("new"), buildRelease("old")]) {
    host.publish(release);
    expect(await update(page)).toBe("activated");
  }
  cutNetwork(host);
  await reload(page);
  expect(await runningTags(page)).toEqual(["old", "old"]);
});

test("a name changes exactly when its contents do", () => {
  const before = readdirSync(buildRelease("a"));
  const renamed = (...tags) =>
    readdirSync(buildRelease(...tags))
      .filter((name) => !before.includes(name))
      .map((name) => name.split("-")[0]);
  expect(renamed("a", { workerTag: "b" })).toEqual(["worker"]);
  expect(renamed("a", { dataTag: "b" })).toEqual(["data"]);
  expect(renamed("b", { workerTag: "a", dataTag: "a" })).toEqual(["page"]);
});
