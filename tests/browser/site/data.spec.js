import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { appendFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { buildRelease, cutNetwork, openAndStore, PAGE_WASM, update } from "../steps/site.js";
import { expect, test } from "../support/fixtures.js";
import { ROOT } from "../support/host.js";

test.use({ serviceWorkers: "allow" });

/** Fetches a data file as the page does. */
const sample = (page) =>
  page.evaluate(async () => {
    const { content } = document.querySelector("meta[name=ninefold-data]");
    return (await fetch(`${content}sample.tsv`)).text();
  });

test("data files are there offline, and an open page keeps its own", async ({ page, host }) => {
  host.publish(buildRelease("old"));
  await openAndStore(page);
  host.publish(buildRelease("new"));
  expect(await update(page)).toBe("activated");
  cutNetwork(host);
  expect(await sample(page)).toBe("tag\nold\n");
  await page.reload();
  expect(await sample(page)).toBe("tag\nnew\n");
});

test("the size check counts data in the whole site only", () => {
  test.skip(Boolean(process.env.SITE), "only the release build is within the limits");
  const tooLarge = (fileIn, kilobytes) => {
    const site = buildRelease("a");
    appendFileSync(join(site, fileIn(readdirSync(site))), randomBytes(kilobytes * 1000));
    const { status, stdout } = spawnSync(join(ROOT, "scripts/size.sh"), [site]);
    expect(status).toBe(1);
    return String(stdout).match(/^\w+(?=.*TOO LARGE)/gm);
  };
  const page = (names) => names.find((name) => PAGE_WASM.test(name));
  const data = (names) => `${names.find((name) => name.startsWith("data-"))}/sample.tsv`;
  expect(tooLarge(page, 600)).toContain("before");
  expect(tooLarge(data, 1500)).toEqual(["all"]);
});
